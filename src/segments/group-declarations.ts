import { type Layout, ownerOfRow } from "./assign-lines.js";
import type { UnitPair } from "./pair-units.js";
import { isBlank, type Unit } from "./unit.js";

/** The units that make one segment, and the changed rows that they hold. */
export interface Group {
  pairs: UnitPair[];
  rows: number[];
}

/** A longer declaration is worth reading by itself. */
const MAX_GROUPED_LINES = 4;

function isSmall(unit: Unit | null): boolean {
  if (unit === null || unit.title === null) return true;
  return unit.symbol !== null && unit.range.end - unit.line < MAX_GROUPED_LINES;
}

function canGroup(unit: Unit): boolean {
  return (
    unit.header === null && (unit.type === "properties" || unit.type === "constants" || unit.title === null)
  );
}

/** Makes one group of changed one-liners that follow each other, so that ten new fields are not ten segments. */
export function groupDeclarations(layout: Layout, changed: ReadonlyMap<UnitPair, number[]>): Group[] {
  const { diff, pairs } = layout;
  const groups = new Map<UnitPair, Group>();
  const parentOf = (unit: Unit) => unit.parent && pairs.get(unit.parent);
  let open: { group: Group; unit: Unit } | null = null;

  diff.rows.forEach((row, index) => {
    if (isBlank(row.text)) return;
    const unit = ownerOfRow(layout, index);
    const pair = unit && pairs.get(unit);
    const rows = pair && changed.get(pair);
    if (pair && groups.has(pair)) {
      if (groups.get(pair) !== open?.group) open = null;
      return;
    }
    const inOneHunk = rows && diff.hunkOf[rows[0] ?? -1] === diff.hunkOf[rows.at(-1) ?? -1];
    if (!unit || !pair || !inOneHunk || !canGroup(unit) || !isSmall(pair.old) || !isSmall(pair.new)) {
      open = null;
      return;
    }
    if (open?.unit.label !== unit.label || parentOf(open.unit) !== parentOf(unit)) {
      open = { group: { pairs: [], rows: [] }, unit };
    }
    open.group.pairs.push(pair);
    for (const changedRow of rows) open.group.rows.push(changedRow);
    groups.set(pair, open.group);
  });

  for (const [pair, rows] of changed) if (!groups.has(pair)) groups.set(pair, { pairs: [pair], rows });
  return [...new Set(groups.values())];
}
