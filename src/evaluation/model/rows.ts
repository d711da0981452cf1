import { isChange } from "../../diff/hunks.js";
import type { DiffLine } from "../../diff/types.js";
import type { Segment } from "../../segments/types.js";
import type { Violation } from "../types.js";
import { BYTES_PER_TOKEN, estimateTokens } from "./tokens.js";

/** One line of code as the model is shown it. A very long line takes several rows. */
export interface Row {
  segment: Segment;
  line: DiffLine;
  text: string;
  /** How many unchanged rows were left out just above it. */
  foldedAbove?: number;
}

const MAX_ROW_LENGTH = 1000;
const ROW_OVERLAP = 100;
const WINDOW_OVERLAP = 0.15;
/** The number and marker in front of a row. */
const ROW_LABEL_TOKENS = Math.ceil(10 / BYTES_PER_TOKEN);
const MARKERS = { added: "+", removed: "-", context: " " };

export function rowsOf(segment: Segment): Row[] {
  return segment.lines.flatMap((line) => pieces(line.text).map((text) => ({ segment, line, text })));
}

function pieces(text: string): string[] {
  if (text.length <= MAX_ROW_LENGTH) return [text];
  const result = [];
  for (let start = 0; start + ROW_OVERLAP < text.length; start += MAX_ROW_LENGTH - ROW_OVERLAP) {
    // A surrogate pair cut in two is invalid JSON to some providers; the overlap holds it whole.
    result.push(text.slice(start, start + MAX_ROW_LENGTH).replace(/\p{Surrogate}/gu, ""));
  }
  return result;
}

/** The row of a pattern's hit, or the nearest one when the hit is on a line that is not shown. */
export function rowOfHit(hit: Violation, rows: readonly Row[]): Row | undefined {
  const distance = ({ line }: Row) =>
    Math.abs(((hit.side === "old" ? line.oldLine : line.newLine) ?? Infinity) - hit.line);
  let nearest = rows[0];
  for (const row of rows) if (nearest && distance(row) < distance(nearest)) nearest = row;
  return nearest;
}

export function isChanged(row: Row): boolean {
  return isChange(row.line);
}

export function positionOf({ line }: Row): Pick<Violation, "side" | "line"> {
  return line.kind === "removed" ? { side: "old", line: line.oldLine } : { side: "new", line: line.newLine };
}

/** `42`, or `old 41` for a removed line. */
export function labelOf(row: Row): string {
  const { side, line } = positionOf(row);
  return side === "old" ? `old ${line}` : String(line);
}

export function markedText(row: Row): string {
  return MARKERS[row.line.kind] + row.text;
}

function sizesOf(rows: readonly Row[]): number[] {
  return rows.map((row, index) => {
    const heading = row.segment === rows[index - 1]?.segment ? 0 : estimateTokens(row.segment.name) + 20;
    return heading + ROW_LABEL_TOKENS * (row.foldedAbove ? 3 : 1) + estimateTokens(row.text);
  });
}

export function sizeOfRows(rows: readonly Row[]): number {
  return sizesOf(rows).reduce((sum, size) => sum + size, 0);
}

/** Cuts rows into overlapping runs of at most `budget` tokens. Each row is in at least one. */
export function windowsOf(rows: readonly Row[], budget: number): Row[][] {
  const sizes = sizesOf(rows);
  const size = (index: number) => sizes[index] ?? 0;
  const windows: Row[][] = [];
  for (let start = 0; start < rows.length; ) {
    let end = start + 1;
    for (let used = size(start); end < rows.length && used + size(end) <= budget; end++) used += size(end);
    windows.push(rows.slice(start, end));
    if (end === rows.length) break;
    let next = end;
    for (let shared = 0; next > start + 1 && shared + size(next - 1) <= budget * WINDOW_OVERLAP; next--) {
      shared += size(next - 1);
    }
    start = next;
  }
  return windows;
}
