import type { Node } from "web-tree-sitter";
import type { ChangedFile } from "../change/types.js";
import { isChange } from "../diff/hunks.js";
import type { Side } from "../diff/types.js";
import { hasGrammar, type LanguageId } from "../languages/index.js";
import { assignLines, type Layout, type Stretch } from "./assign-lines.js";
import { hunkSegment, rowsAt, unitSegment } from "./build-segment.js";
import { groupDeclarations } from "./group-declarations.js";
import { outlineTree } from "./outline-tree.js";
import { pairUnits, type UnitPair } from "./pair-units.js";
import { TABLES } from "./tables/index.js";
import { TEXT_OUTLINERS } from "./text/index.js";
import type { Segment } from "./types.js";
import { paintOwners, type Unit } from "./unit.js";
import { type Version, type WholeDiff, wholeDiff } from "./whole-diff.js";

/** Ends each unit where its fragment of a saved diff ends, because nobody knows what the gaps hold. */
function clipToFragments(units: readonly Unit[], { rowOf }: Version): void {
  for (const unit of units) {
    let [start, end] = [unit.line, unit.line];
    while (start > unit.range.start && rowOf[start - 1] !== undefined) start--;
    while (end < unit.range.end && rowOf[end + 1] !== undefined) end++;
    unit.range = { start, end };
  }
}

function outline(file: ChangedFile, language: LanguageId, root: Node | null, version: Version): Unit[] {
  const inFragments = file.text === "hunks";
  const units = !hasGrammar(language)
    ? TEXT_OUTLINERS[language](version.lines)
    : root &&
      outlineTree(
        root,
        { table: TABLES[language], version },
        { inFragments, isTestFile: file.profile.isTest },
      );
  if (units && inFragments) clipToFragments(units, version);
  return units ?? [];
}

function layOut(diff: WholeDiff, units: Record<Side, Unit[]>): Layout {
  const touched = (side: Side) =>
    units[side].filter(({ range }) => diff[side].touches(range.start, range.end));
  return {
    diff,
    owners: {
      old: paintOwners(units.old, diff.old.lines.length),
      new: paintOwners(units.new, diff.new.lines.length),
    },
    pairs: pairUnits(diff, { old: touched("old"), new: touched("new") }),
  };
}

function stretchSegment(layout: Layout, { first, last }: Stretch, changedRows: number[]): Segment {
  const rows = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  const context = rows.filter((index) => !isChange(layout.diff.rows[index]));
  return hunkSegment(rowsAt(layout, [...changedRows, ...context]));
}

function segmentsOf(layout: Layout): Segment[] {
  const stretches: Segment[] = [];
  const changed = new Map<UnitPair, number[]>();
  for (const [holder, rows] of assignLines(layout)) {
    if ("first" in holder) stretches.push(stretchSegment(layout, holder, rows));
    else changed.set(holder, rows);
  }
  const withSegment = new Set([...changed.keys()].flatMap((pair) => [pair.old ?? [], pair.new ?? []].flat()));
  const units = groupDeclarations(layout, changed).flatMap((group) =>
    unitSegment(layout, group, withSegment),
  );
  const position = ({ oldRange, newRange }: Segment) =>
    (newRange ? layout.diff.new.rowOf[newRange.start] : layout.diff.old.rowOf[oldRange?.start ?? 0]) ?? 0;
  return [...units, ...stretches].sort((a, b) => position(a) - position(b));
}

/**
 * Cuts a file's changes into segments. `trees` are the roots of both versions' code; without
 * them a file is cut by its text, or by hunk.
 */
export function segmentFile(
  file: ChangedFile,
  language: LanguageId | null,
  trees: Record<Side, Node | null>,
): { segments: Segment[]; units: Record<Side, Unit[]> } {
  const hunks = file.hunks.filter((hunk) => hunk.lines.some(isChange));
  const isUnparsed = hasGrammar(language) && trees.new === null && trees.old === null;
  if (hunks.length === 0 || language === null || file.text === "too-large" || isUnparsed) {
    return { segments: hunks.map((hunk) => hunkSegment(hunk.lines)), units: { old: [], new: [] } };
  }
  const diff = wholeDiff(file);
  const units = {
    old: outline(file, language, trees.old, diff.old),
    new: outline(file, language, trees.new, diff.new),
  };
  return { segments: segmentsOf(layOut(diff, units)), units };
}
