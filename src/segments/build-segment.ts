import { isChange } from "../diff/hunks.js";
import type { DiffLine, LineRange, Side } from "../diff/types.js";
import type { Layout } from "./assign-lines.js";
import type { Group } from "./group-declarations.js";
import type { UnitPair } from "./pair-units.js";
import type { Segment, SegmentStatus } from "./types.js";
import { isBlank, listed, type Naming, nameOf, parentsOf, type Unit } from "./unit.js";
import { lineOn, rangeOn } from "./whole-diff.js";

function changedLines(lines: readonly DiffLine[]): Pick<Segment, "addedLines" | "removedLines"> {
  return {
    addedLines: lines.flatMap((line) => (line.kind === "added" ? line.newLine : [])),
    removedLines: lines.flatMap((line) => (line.kind === "removed" ? line.oldLine : [])),
  };
}

function statusOf(oldRange: LineRange | null, newRange: LineRange | null): SegmentStatus {
  if (oldRange === null) return "added";
  return newRange === null ? "removed" : "modified";
}

/** A segment for lines that lie in no unit. It is named after the lines that changed. */
export function hunkSegment(lines: DiffLine[]): Segment {
  const changes = lines.filter(isChange);
  const { start, end } = rangeOn("new", changes) ?? rangeOn("old", changes) ?? { start: 1, end: 1 };
  const oldRange = rangeOn("old", lines);
  const newRange = rangeOn("new", lines);
  return {
    name: start === end ? `Line ${start}` : `Lines ${start}-${end}`,
    symbol: null,
    parents: [],
    type: "other",
    status: statusOf(oldRange, newRange),
    oldRange,
    newRange,
    ...changedLines(changes),
    lines,
    enclosingHeader: null,
  };
}

/** The rows at these indexes, in order, without unchanged blanks that only border on what is left out. */
export function rowsAt({ diff }: Layout, indexes: Iterable<number>): DiffLine[] {
  const rows: DiffLine[] = [];
  const isFiller = (row: DiffLine | undefined) => row?.kind === "context" && isBlank(row.text);
  let previous = Number.NEGATIVE_INFINITY;
  for (const index of [...new Set(indexes)].sort((a, b) => a - b)) {
    const row = diff.rows[index];
    if (row === undefined || (isFiller(row) && index !== previous + 1)) continue;
    rows.push(row);
    previous = index;
  }
  while (isFiller(rows.at(-1))) rows.pop();
  return rows;
}

/** The unchanged rows that show `unit`: not those of its members, nor of nested units with a segment. */
function contextRows(layout: Layout, unit: Unit, side: Side, withSegment: ReadonlySet<Unit>): number[] {
  const isShown = (owner: Unit | undefined) => {
    for (let inner = owner ?? null; inner !== unit && inner !== null; inner = inner.parent) {
      if (unit.header !== null || withSegment.has(inner)) return false;
    }
    return true;
  };
  const rows: number[] = [];
  for (let line = unit.range.start; line <= unit.range.end; line++) {
    const index = layout.diff[side].rowOf[line] ?? -1;
    if (layout.diff.rows[index]?.kind === "context" && isShown(layout.owners[side][line])) rows.push(index);
  }
  return rows;
}

function span(units: readonly (Unit | null)[]): LineRange | null {
  return units.reduce<LineRange | null>((range, unit) => {
    if (unit === null || range === null) return unit?.range ?? range;
    return { start: Math.min(range.start, unit.range.start), end: Math.max(range.end, unit.range.end) };
  }, null);
}

/** The names that a unit contributes: those of its entries on changed lines, or else all that it has. */
function namesIn({ diff }: Layout, pair: UnitPair): string[] {
  const changed = (["new", "old"] as const).flatMap((side) => {
    const entries = pair[side]?.entries ?? [];
    return entries.filter(({ line }) => isChange(diff.rows[diff[side].rowOf[line] ?? -1]));
  });
  const unit = pair.new ?? pair.old;
  const entries = unit?.entries ?? [];
  if (entries.length <= 1) return [unit?.title ?? ""];
  return (changed.length > 0 ? changed : entries).map(({ name }) => name);
}

function namingOf(layout: Layout, { pairs }: Group, first: Unit): Naming {
  if (first.title === null || (pairs.length === 1 && first.entries === undefined)) return first;
  return listed(first.type, first.label, [...new Set(pairs.flatMap((pair) => namesIn(layout, pair)))]);
}

function enclosingHeader({ pairs }: Layout, unit: Unit, side: Side): LineRange | null {
  for (let parent = unit.parent; parent !== null; parent = parent.parent) {
    if (parent.header !== null) return (side === "new" ? parent : pairs.get(parent)?.new)?.header ?? null;
  }
  return null;
}

/** Whether the line that names a unit is in the other version too, though in a region that does not parse. */
function isUnparsedElsewhere({ diff, owners }: Layout, unit: Unit, side: Side): boolean {
  const other = side === "old" ? "new" : "old";
  const line = lineOn(other, diff.rows[diff[side].rowOf[unit.line] ?? -1]);
  return line !== null && owners[other][line]?.line !== line;
}

export function unitSegment(layout: Layout, group: Group, withSegment: ReadonlySet<Unit>): Segment[] {
  const shown = group.pairs.flatMap((pair) => {
    const side: Side = pair.new === null ? "old" : "new";
    const unit = pair[side];
    return unit === null ? [] : { unit, side };
  });
  const [first] = shown;
  if (first === undefined) return [];
  const context = shown.flatMap(({ unit, side }) => contextRows(layout, unit, side, withSegment));
  const lines = rowsAt(layout, [...group.rows, ...context]);
  // A run of imports or statements that was split or joined has no partner, yet it is not new.
  const isInBoth =
    first.unit.title === null
      ? lines.some((line) => line.kind === "context" && !isBlank(line.text))
      : shown.some(({ unit, side }) => isUnparsedElsewhere(layout, unit, side));
  const rangeOf = (side: Side) =>
    span(group.pairs.map((pair) => pair[side])) ?? (isInBoth ? rangeOn(side, lines) : null);
  const [oldRange, newRange] = [rangeOf("old"), rangeOf("new")];
  const naming = namingOf(layout, group, first.unit);
  return [
    {
      name: nameOf(naming),
      symbol: naming.symbol,
      parents: parentsOf(first.unit),
      type: naming.type,
      status: statusOf(oldRange, newRange),
      oldRange,
      newRange,
      ...changedLines(lines),
      lines,
      enclosingHeader: enclosingHeader(layout, first.unit, first.side),
    },
  ];
}
