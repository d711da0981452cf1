import type { ChangedFile } from "../change/types.js";
import { isChange, linesAbove } from "../diff/hunks.js";
import type { DiffLine, LineRange, Side } from "../diff/types.js";

export interface Version {
  /** Indexed by line number, so the first entry is unused. */
  lines: string[];
  /** Each line's place in `rows`. Missing for a line that a saved diff does not show. */
  rowOf: (number | undefined)[];
  /** Whether the lines hold a change or border on one. A unit that changed is touched in both versions. */
  touches(start: number, end: number): boolean;
}

/** A file's diff with unlimited context. */
export interface WholeDiff extends Record<Side, Version> {
  rows: DiffLine[];
  /** The index of each row's hunk; null between hunks. */
  hunkOf: (number | null)[];
}

export function lineOn(side: Side, row: DiffLine | undefined): number | null {
  return (side === "old" ? row?.oldLine : row?.newLine) ?? null;
}

/** The lines of `side` that the rows cover. */
export function rangeOn(side: Side, rows: readonly DiffLine[]): LineRange | null {
  const hasLine = (row: DiffLine) => lineOn(side, row) !== null;
  const start = lineOn(side, rows.find(hasLine));
  const end = lineOn(side, rows.findLast(hasLine));
  return start === null || end === null ? null : { start, end };
}

function numberedLines(text: string | null): string[] {
  const lines = [""].concat((text ?? "").split("\n"));
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

function version(side: Side, lines: string[], rows: readonly DiffLine[]): Version {
  const rowOf = new Array<number | undefined>(lines.length);
  const touchedThrough = new Int32Array(lines.length);
  rows.forEach((row, index) => {
    const line = lineOn(side, row);
    if (line === null || line >= lines.length) return;
    rowOf[line] = index;
    if (isChange(row) || isChange(rows[index - 1]) || isChange(rows[index + 1])) touchedThrough[line] = 1;
  });
  let total = 0;
  touchedThrough.forEach((touched, line) => {
    total += touched;
    touchedThrough[line] = total;
  });
  const through = (line: number) => touchedThrough[line] ?? total;
  return { lines, rowOf, touches: (start, end) => through(end) > through(start - 1) };
}

export function wholeDiff(file: ChangedFile): WholeDiff {
  const oldLines = numberedLines(file.oldText);
  const newLines = numberedLines(file.newText);
  const rows: DiffLine[] = [];
  const hunkOf: (number | null)[] = [];
  let oldLine = 1;
  let newLine = 1;

  function addUnchanged(until: number): void {
    if (file.text !== "whole") return;
    while (newLine < Math.min(until, newLines.length)) {
      rows.push({ kind: "context", text: newLines[newLine] ?? "", oldLine: oldLine++, newLine: newLine++ });
      hunkOf.push(null);
    }
  }

  file.hunks.forEach((hunk, index) => {
    addUnchanged(linesAbove(hunk).new + 1);
    for (const row of hunk.lines) {
      rows.push(row);
      hunkOf.push(index);
      if (row.oldLine !== null) oldLine = row.oldLine + 1;
      if (row.newLine !== null) newLine = row.newLine + 1;
    }
  });
  addUnchanged(newLines.length);
  return { rows, hunkOf, old: version("old", oldLines, rows), new: version("new", newLines, rows) };
}
