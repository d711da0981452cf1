import type { LineRange } from "../../diff/types.js";
import type { FileVersion } from "./file-version.js";

/** A word or one mark of punctuation. Semicolons and commas are left out, since formatters move them. */
export interface Token {
  text: string;
  /** In the tree's text. */
  offset: number;
}

// Unbounded, the repeat overflows the stack on a word of several megabytes.
const TOKEN = /[\p{L}\p{N}_$]{1,1000}|[^\s;,]/gu;

export const isWord = (text: string) => /^[\p{L}\p{N}_$]/u.test(text);

function commentsIn(version: FileVersion, start: number, end: number): { start: number; end: number }[] {
  const { root } = version.tree;
  const overlaps = (span: { start: number; end: number }) => span.start < end && span.end > start;
  if (root.children.length === 0)
    return version.lexicalSpans.filter((span) => span.kind === "comment" && overlaps(span));
  const around = version.tree.nodeAt(start, end);
  return [...around.walk((node) => !node.isComment && overlaps(node))].filter(
    (node) => node.isComment && overlaps(node),
  );
}

/** The tokens between two offsets of the tree's text, without those of comments. */
export function tokensBetween(version: FileVersion, start: number, end: number): Token[] {
  const tokens: Token[] = [];
  let from = start;
  for (const comment of [...commentsIn(version, start, end), { start: end, end }]) {
    for (const match of version.tree.text.slice(from, Math.max(from, comment.start)).matchAll(TOKEN)) {
      tokens.push({ text: match[0], offset: from + match.index });
    }
    from = comment.end;
  }
  return tokens;
}

export function tokensOn(version: FileVersion, range: LineRange | null): Token[] {
  const { lines } = version.tree;
  return range ? tokensBetween(version, lines.startOf(range.start), lines.endOf(range.end)) : [];
}

export function tokenise(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

/** The index of each place where `sequence` stands in `tokens`. */
export function placesOf(sequence: readonly string[], tokens: readonly Token[]): number[] {
  return tokens.flatMap((_, at) =>
    sequence.every((text, step) => tokens[at + step]?.text === text) ? at : [],
  );
}
