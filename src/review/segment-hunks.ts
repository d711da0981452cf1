import type { DiffLine, Hunk } from "../diff/types.js";
import type { Segment } from "../segments/types.js";

const CONTEXT_LINES = 3;

/** A line of the diff, with how many lines of each version come before it. */
interface Position {
  line: DiffLine;
  hunk: Hunk;
  oldBefore: number;
  newBefore: number;
}

/** Cuts a file's hunks down to one segment's changed lines, and the unchanged ones next to them. */
export function createHunkCutter(hunks: readonly Hunk[]): (segment: Segment) => Hunk[] {
  const positions = hunks.flatMap(positionsOf);
  const added = new Map<number, number>();
  const removed = new Map<number, number>();
  for (const [index, { line }] of positions.entries()) {
    if (line.kind === "added") added.set(line.newLine, index);
    if (line.kind === "removed") removed.set(line.oldLine, index);
  }
  return ({ addedLines, removedLines }) => {
    const own = [
      ...addedLines.flatMap((line) => added.get(line) ?? []),
      ...removedLines.flatMap((line) => removed.get(line) ?? []),
    ];
    const shown = new Set(own);
    for (const index of own) {
      for (const step of [-1, 1]) {
        for (let distance = 1; distance <= CONTEXT_LINES; distance++) {
          const neighbour = positions[index + step * distance];
          if (neighbour?.line.kind !== "context" || neighbour.hunk !== positions[index]?.hunk) break;
          shown.add(index + step * distance);
        }
      }
    }
    return runsOf(
      [...shown].sort((left, right) => left - right).flatMap((index) => positions[index] ?? []),
    ).map(toHunk);
  };
}

function positionsOf(hunk: Hunk): Position[] {
  let oldBefore = hunk.oldLength === 0 ? hunk.oldStart : hunk.oldStart - 1;
  let newBefore = hunk.newLength === 0 ? hunk.newStart : hunk.newStart - 1;
  return hunk.lines.map((line) => {
    const position = { line, hunk, oldBefore, newBefore };
    oldBefore = line.oldLine ?? oldBefore;
    newBefore = line.newLine ?? newBefore;
    return position;
  });
}

interface Run {
  oldBefore: number;
  newBefore: number;
  lines: DiffLine[];
  oldLength: number;
  newLength: number;
}

/** A run goes on for as long as both versions' line numbers do. */
function runsOf(positions: readonly Position[]): Run[] {
  const runs: Run[] = [];
  for (const { line, oldBefore, newBefore } of positions) {
    let run = runs.at(-1);
    const continues = (length: number, before: number, number: number | null) =>
      number === null || length === 0 || before + length + 1 === number;
    if (
      !run ||
      !continues(run.oldLength, run.oldBefore, line.oldLine) ||
      !continues(run.newLength, run.newBefore, line.newLine)
    ) {
      run = { oldBefore, newBefore, lines: [], oldLength: 0, newLength: 0 };
      runs.push(run);
    }
    if (line.oldLine !== null && run.oldLength++ === 0) run.oldBefore = oldBefore;
    if (line.newLine !== null && run.newLength++ === 0) run.newBefore = newBefore;
    run.lines.push(line);
  }
  return runs;
}

function toHunk({ oldBefore, newBefore, oldLength, newLength, lines }: Run): Hunk {
  const oldStart = oldBefore + Math.min(oldLength, 1);
  return { oldStart, oldLength, newStart: newBefore + Math.min(newLength, 1), newLength, lines };
}
