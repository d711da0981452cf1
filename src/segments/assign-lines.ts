import { isChange } from "../diff/hunks.js";
import type { Side } from "../diff/types.js";
import { isUntouched, type UnitPair } from "./pair-units.js";
import { isBlank, type Unit } from "./unit.js";
import { lineOn, type WholeDiff } from "./whole-diff.js";

/** The innermost unit on each line of both versions, by line number. */
export type Owners = Record<Side, (Unit | undefined)[]>;

/** Rows of one hunk that follow each other and lie in no unit. */
export interface Stretch {
  first: number;
  last: number;
}

export type Holder = UnitPair | Stretch;

export interface Layout {
  diff: WholeDiff;
  owners: Owners;
  pairs: Map<Unit, UnitPair>;
}

const ONLY_BRACKETS = /^[\s{}[\](),;]*$/;

export function ownerOfRow({ diff, owners }: Layout, index: number): Unit | undefined {
  const row = diff.rows[index];
  return row?.kind === "removed" ? owners.old[row.oldLine] : owners.new[row?.newLine ?? -1];
}

/** What each row lies in, going by position alone. */
function holdersByPosition(layout: Layout): (Holder | undefined)[] {
  const { rows, hunkOf } = layout.diff;
  let stretch: Stretch | undefined;
  return rows.map((_, index) => {
    const unit = ownerOfRow(layout, index);
    if (unit !== undefined) return layout.pairs.get(unit);
    if (hunkOf[index] === null) return undefined;
    if (stretch?.last === index - 1 && hunkOf[index - 1] === hunkOf[index]) stretch.last = index;
    else stretch = { first: index, last: index };
    return stretch;
  });
}

/** Changed rows between units that are blank or bare brackets, each with the code rows above and below it. */
function separators(layout: Layout, side: Side): Map<number, (number | undefined)[]> {
  const { lines, rowOf } = layout.diff[side];
  const owners = layout.owners[side];
  const found = new Map<number, (number | undefined)[]>();
  let above = 0;
  for (let below = 1; below <= lines.length; below++) {
    const isFiller = owners[below] ? isBlank(lines[below]) : ONLY_BRACKETS.test(lines[below] ?? "");
    if (below < lines.length && isFiller) continue;
    for (let line = above + 1; line < below; line++) {
      const index = rowOf[line] ?? -1;
      const owner = owners[line];
      const isInside = owner !== undefined && owner === owners[above] && owner === owners[below];
      if (!isInside && isChange(layout.diff.rows[index])) found.set(index, [rowOf[above], rowOf[below]]);
    }
    above = below;
  }
  return found;
}

/** For each row, the closest firm one in its hunk. One in the same run of changes, and of its kind, is closer. */
function closestFirmRows(diff: WholeDiff, isFirm: readonly boolean[]): (number | undefined)[] {
  const { rows, hunkOf } = diff;
  const closest = new Array<number | undefined>(rows.length);
  const distances = new Float64Array(rows.length).fill(Number.POSITIVE_INFINITY);
  for (const step of [1, -1]) {
    let firm: number | undefined;
    let distance = 0;
    for (let index = step > 0 ? 0 : rows.length - 1; index >= 0 && index < rows.length; index += step) {
      if (hunkOf[index] !== hunkOf[index - step]) firm = undefined;
      distance += rows[index]?.kind === rows[index - step]?.kind ? 1 : rows.length;
      if (isFirm[index]) [firm, distance] = [index, 0];
      if (firm === undefined || distance >= (distances[index] ?? 0)) continue;
      closest[index] = firm;
      distances[index] = distance;
    }
  }
  return closest;
}

/**
 * Gives each changed row one holder: the innermost unit, or else its stretch of the hunk. Two kinds of row are
 * loose, and join a changed neighbour: blank lines between units, and lines of a unit that did not change,
 * which a diff marks when it slides an insertion across a closing brace or a decorator that both units have.
 */
export function assignLines(layout: Layout): Map<Holder, number[]> {
  const { diff } = layout;
  const holders = holdersByPosition(layout);
  const untouched = new Set<Holder | undefined>(
    [...new Set(layout.pairs.values())].filter((pair) => isUntouched(diff, pair)),
  );
  const blanks = new Map([...separators(layout, "old"), ...separators(layout, "new")]);
  const isFirm = diff.rows.map(
    (row, index) => isChange(row) && !blanks.has(index) && !untouched.has(holders[index]),
  );
  const changed = new Set(holders.filter((_, index) => isFirm[index]));
  const closest = closestFirmRows(diff, isFirm);
  const changedNeighbour = (index: number) =>
    blanks.get(index)?.find((neighbour) => changed.has(holders[neighbour ?? -1]));

  const assigned = new Map<Holder, number[]>();
  diff.rows.forEach((row, index) => {
    if (!isChange(row)) return;
    const holder = holders[closest[index] ?? changedNeighbour(index) ?? index];
    if (holder === undefined) throw new Error(`Line ${lineOn("new", row) ?? row.oldLine} has no segment.`);
    const rows = assigned.get(holder);
    if (rows) rows.push(index);
    else assigned.set(holder, [index]);
  });
  return assigned;
}
