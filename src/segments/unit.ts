import type { LineRange } from "../diff/types.js";
import type { SegmentType } from "../rules/segment-types.js";
import { clip, listSome } from "../wording.js";

/** How a unit is called. `Method applyCoupon()` has the label `Method` and the title `applyCoupon()`. */
export interface Naming {
  type: SegmentType;
  label: string;
  title: string | null;
  symbol: string | null;
  /** The type that a method is declared outside of: a Go receiver, or `Cart` in `Cart::total`. */
  receiver?: string | undefined;
  /** What a block such as Go's `const ( … )` declares. Its segment is named after the entries that changed. */
  entries?: { name: string; line: number }[] | undefined;
}

/** A part of one version of a file that can become a segment. */
export interface Unit extends Naming {
  /** With its decorators and doc comment. */
  range: LineRange;
  /** The line that names it. */
  line: number;
  parent: Unit | null;
  /** Set for a unit whose members are all listed, as a class's are. */
  header: LineRange | null;
}

const MAX_NAME_LENGTH = 160;
const MAX_LISTED = 3;

/** Source text as a name, on one line. It is cut between words, because half a secret would not be masked. */
export function asName(text: string): string {
  const name = text.replace(/\s+/g, " ").trim();
  const space = name.length > MAX_NAME_LENGTH ? name.lastIndexOf(" ", MAX_NAME_LENGTH - 1) : -1;
  return space > 0 ? `${name.slice(0, space)}…` : clip(name, MAX_NAME_LENGTH);
}

export function nameless(type: SegmentType, label: string): Naming {
  return { type, label, title: null, symbol: null };
}

export function named(type: SegmentType, label: string, text: string): Naming {
  const symbol = asName(text);
  return symbol === "" ? nameless(type, label) : { type, label, title: symbol, symbol };
}

/** `Constant A` for one name, `Constants A, B, C and 2 more` for five. */
export function listed(type: SegmentType, label: string, names: readonly string[]): Naming {
  if (names.length <= 1) return named(type, label, names[0] ?? "");
  const plural = label === "Property" ? "Properties" : `${label}s`;
  return { type, label: plural, title: listSome(names.map(asName), MAX_LISTED), symbol: null };
}

export function nameOf({ label, title }: Naming): string {
  return title === null ? label : `${label} ${title}`;
}

/** The symbols of the units around this one, outermost first. */
export function parentsOf(unit: Unit): string[] {
  const parents = unit.receiver === undefined ? [] : [unit.receiver];
  for (let parent = unit.parent; parent !== null; parent = parent.parent) {
    if (parent.symbol !== null) parents.unshift(parent.symbol);
  }
  return parents;
}

export function isBlank(text: string | undefined): boolean {
  return text === undefined || !/\S/.test(text);
}

/** The innermost unit on each line. `units` must list a unit before those inside it. */
export function paintOwners(units: readonly Unit[], lineCount: number): (Unit | undefined)[] {
  const owners = new Array<Unit | undefined>(lineCount);
  for (const unit of units) owners.fill(unit, unit.range.start, unit.range.end + 1);
  return owners;
}
