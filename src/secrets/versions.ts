import type { ChangedFile } from "../change/types.js";
import { isChange } from "../diff/hunks.js";
import type { DiffLine, Side } from "../diff/types.js";
import type { Secret } from "./secret.js";

/** What is known of one version of a file: all of its lines, or those of the hunks. */
export interface KnownLines {
  texts: string[];
  /** The number of each of those lines. */
  numbers: number[];
  /** The numbers of those that the change adds or removes. */
  changed: Set<number>;
}

export interface Versions {
  before: KnownLines;
  after: KnownLines;
  /** Null for an added line. */
  oldLineOf(newLine: number): number | null;
}

function versionOf(text: string | null, lines: readonly DiffLine[], side: Side): KnownLines {
  const numberOf = (line: DiffLine) => (side === "old" ? line.oldLine : line.newLine) ?? 0;
  const own = lines.filter((line) => numberOf(line) > 0);
  const changed = new Set(own.filter(isChange).map(numberOf));
  if (text === null) return { texts: own.map((line) => line.text), numbers: own.map(numberOf), changed };
  const texts = text.split("\n");
  return { texts, numbers: texts.map((_, index) => index + 1), changed };
}

export function versionsOf({ oldText, newText, hunks }: ChangedFile): Versions {
  const lines = hunks.flatMap((hunk) => hunk.lines);
  const [before, after] = [versionOf(oldText, lines, "old"), versionOf(newText, lines, "new")];
  const unchanged = ({ numbers, changed }: KnownLines) => numbers.filter((line) => !changed.has(line));
  // The unchanged lines are the same in both versions, so they pair up in order.
  const pairUp = () => {
    const oldLines = unchanged(before);
    return new Map(unchanged(after).map((line, index) => [line, oldLines[index] ?? null]));
  };
  let oldLines: Map<number, number | null> | undefined;
  const oldLineOf = (newLine: number) => {
    oldLines ??= pairUp();
    return oldLines.get(newLine) ?? null;
  };
  return { before, after, oldLineOf };
}

export function lineNumbersOf({ index, lastIndex = index }: Secret, { numbers }: KnownLines): number[] {
  return numbers.slice(index, lastIndex + 1);
}
