import type { ChangedFile } from "../change/types.js";
import type { Segment } from "../segments/types.js";

/** A line that starts this many runs tells nothing, and trying them all would be quadratic. */
const MOST_CANDIDATES = 50;

const codeOf = (texts: readonly string[]) =>
  texts.filter((text) => /\w/.test(text)).map((text) => text.trim());

/** Whether these lines stand, in this order and together, among the change's lines of one kind. */
function createRunFinder(files: readonly ChangedFile[], kind: "added" | "removed") {
  const lines = files
    .filter(({ skipped }) => skipped === null)
    .flatMap(({ hunks }) =>
      hunks.flatMap((hunk) => codeOf(hunk.lines.flatMap((line) => (line.kind === kind ? line.text : [])))),
    );
  const starts = new Map<string, number[]>();
  for (const [index, line] of lines.entries()) {
    const known = starts.get(line) ?? [];
    if (known.length < MOST_CANDIDATES) starts.set(line, [...known, index]);
  }
  return (run: readonly string[]) =>
    (starts.get(run[0] ?? "") ?? []).some((start) =>
      run.every((line, offset) => lines[start + offset] === line),
    );
}

/**
 * Whether a whole unit was only carried from one place in the change to another. Part of a unit never counts,
 * since a line can do something else in a new place. It reads only hunks, so every shard answers alike.
 */
export function createMoveFinder(files: readonly ChangedFile[]): (segment: Segment) => boolean {
  const wasRemoved = createRunFinder(files, "removed");
  const wasAdded = createRunFinder(files, "added");
  return ({ status, lines }) => {
    const code = codeOf(lines.map(({ text }) => text));
    return status !== "modified" && (status === "added" ? wasRemoved(code) : wasAdded(code));
  };
}
