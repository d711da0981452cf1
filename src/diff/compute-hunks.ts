import { diffArrays } from "diff";
import type { DiffLine, Hunk } from "./types.js";

const CONTEXT_LINES = 3;
/** The search is quadratic in the number of edits, so it stops here and the texts are cut into parts. */
const MAX_EDITS = 1000;
/** Cutting again and again could be quadratic too. */
const MAX_CUTS = 3;

type Run = [kind: DiffLine["kind"], count: number];

/** The hunks that turn one text into the other, as `git diff` would cut them. */
export function computeHunks(oldText: string, newText: string): Hunk[] {
  if (oldText === newText) return [];
  const [before, after] = [linesWithEndings(oldText), linesWithEndings(newText)];
  const oldLines = before.values();
  const newLines = after.values();
  const lines: DiffLine[] = [];
  let oldLine = 0;
  let newLine = 0;
  for (const [kind, count] of compare(before, after, MAX_CUTS)) {
    for (let step = 0; step < count; step++) {
      const removed = kind === "added" ? undefined : oldLines.next().value;
      const added = kind === "removed" ? undefined : newLines.next().value;
      const written = added ?? removed ?? "";
      const text = written.endsWith("\n") ? written.slice(0, -1) : written;
      if (kind === "added") lines.push({ kind, text, oldLine: null, newLine: ++newLine });
      else if (kind === "removed") lines.push({ kind, text, oldLine: ++oldLine, newLine: null });
      else lines.push({ kind, text, oldLine: ++oldLine, newLine: ++newLine });
    }
  }
  return groupIntoHunks(lines);
}

/** With their endings, a last line that gains or loses its newline counts as changed. */
function linesWithEndings(text: string): string[] {
  return text.match(/[^\n]+\n?|\n/g) ?? [];
}

function compare(before: string[], after: string[], cutsLeft: number): Run[] {
  const replaced: Run[] = [
    ["removed", before.length],
    ["added", after.length],
  ];
  if (before.length === 0 || after.length === 0) return replaced;
  const changes = diffArrays(before, after, { maxEditLength: MAX_EDITS });
  if (changes) {
    return changes.map(({ added, removed, count }) => [
      added ? "added" : removed ? "removed" : "context",
      count,
    ]);
  }
  const anchors = cutsLeft > 0 ? commonAnchors(before, after) : [];
  if (anchors.length === 0) return replaced;
  let from = { old: 0, new: 0 };
  return [...anchors, { old: before.length, new: after.length }].flatMap((anchor): Run[] => {
    const runs = compare(before.slice(from.old, anchor.old), after.slice(from.new, anchor.new), cutsLeft - 1);
    from = { old: anchor.old + 1, new: anchor.new + 1 };
    return anchor.old < before.length ? [...runs, ["context", 1]] : runs;
  });
}

interface Anchor {
  old: number;
  new: number;
  previous?: Anchor | undefined;
}

/** The longest chain, in order on both sides, of lines that each text holds once: patience diff's first step. */
function commonAnchors(before: string[], after: string[]): Anchor[] {
  const inAfter = uniquePositions(after);
  const chainEnds: Anchor[] = [];
  for (const [line, old] of uniquePositions(before)) {
    const position = inAfter.get(line) ?? -1;
    if (old < 0 || position < 0) continue;
    let [low, high] = [0, chainEnds.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((chainEnds[middle]?.new ?? 0) < position) low = middle + 1;
      else high = middle;
    }
    chainEnds[low] = { old, new: position, previous: chainEnds[low - 1] };
  }
  const chain: Anchor[] = [];
  for (let anchor = chainEnds.at(-1); anchor; anchor = anchor.previous) chain.push(anchor);
  return chain.reverse();
}

/** A repeated line has the position -1. */
function uniquePositions(lines: string[]): Map<string, number> {
  const positions = new Map<string, number>();
  for (const [index, line] of lines.entries()) positions.set(line, positions.has(line) ? -1 : index);
  return positions;
}

function groupIntoHunks(lines: DiffLine[]): Hunk[] {
  const spans: { start: number; end: number }[] = [];
  for (const [index, line] of lines.entries()) {
    if (line.kind === "context") continue;
    const last = spans.at(-1);
    const end = index + CONTEXT_LINES + 1;
    if (last && index - CONTEXT_LINES <= last.end) last.end = end;
    else spans.push({ start: Math.max(0, index - CONTEXT_LINES), end });
  }
  return spans.map(({ start, end }) => hunkOfLines(lines.slice(start, end)));
}

/** For lines with context around them, where a side can be empty only if its file is. */
export function hunkOfLines(lines: DiffLine[]): Hunk {
  const oldLines = lines.filter((line) => line.kind !== "added");
  const newLines = lines.filter((line) => line.kind !== "removed");
  return {
    oldStart: oldLines[0]?.oldLine ?? 0,
    oldLength: oldLines.length,
    newStart: newLines[0]?.newLine ?? 0,
    newLength: newLines.length,
    lines,
  };
}
