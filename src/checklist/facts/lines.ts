import type { ChangedFile } from "../../change/types.js";
import type { DiffLine } from "../../diff/types.js";

/** Every pattern in this folder sees at most this much of a line, which bounds its backtracking. */
const LONGEST_LINE = 300;
const COMMENT = /^(\/\/|\/\*|\*(\s|\/|$)|#(?![[a-z])|--\s|<!--)/;

export interface NumberedLine {
  line: number;
  text: string;
}

export function headOfLine(text: string): string {
  return text.length > LONGEST_LINE ? text.slice(0, LONGEST_LINE) : text;
}

export function isComment(text: string): boolean {
  return COMMENT.test(text.trimStart());
}

export function isCode(text: string): boolean {
  return text.trim() !== "" && !isComment(text);
}

/** One version of the file: whole, or else as the pieces of it that the hunks show. */
export function versionPieces(file: ChangedFile, side: "old" | "new"): NumberedLine[][] {
  const whole = side === "old" ? file.oldText : file.newText;
  if (whole !== null && file.text === "whole") return [numberLines(whole)];
  return file.hunks.map((hunk) =>
    hunk.lines.flatMap(({ oldLine, newLine, text }) => {
      const line = side === "old" ? oldLine : newLine;
      return line === null ? [] : [{ line, text: headOfLine(text) }];
    }),
  );
}

export function numberLines(text: string): NumberedLine[] {
  return text.split("\n").map((line, index) => ({ line: index + 1, text: headOfLine(line) }));
}

export interface Edit extends NumberedLine {
  kind: DiffLine["kind"];
}

/** Numbers every line in the new file: a removed one takes the number of the line that now follows it. */
export function numberInNewFile(lines: readonly DiffLine[], start: number): Edit[] {
  let next = Math.max(start, 1);
  const last = lines.findLast((line) => line.newLine !== null)?.newLine ?? next;
  return lines.map(({ kind, newLine, text }) => {
    if (newLine !== null) next = newLine + 1;
    return { kind, line: newLine ?? Math.min(next, last), text: headOfLine(text) };
  });
}

export interface CodeEdits {
  added: Edit[];
  removed: Edit[];
}

/** The changed lines that can alter behaviour: no blanks, no comments, and no run that was only re-wrapped. */
export function codeEdits(file: ChangedFile, isCodeLine: (line: DiffLine) => boolean): CodeEdits {
  const edits: CodeEdits = { added: [], removed: [] };
  for (const hunk of file.hunks) {
    const lines = numberInNewFile(hunk.lines.filter(isCodeLine), hunk.newStart);
    const before = lines.filter(({ kind }) => kind !== "added");
    const after = lines.filter(({ kind }) => kind !== "removed");
    const isRewrite = before.length < lines.length && after.length < lines.length;
    if (isRewrite && squeeze(before, file.path) === squeeze(after, file.path)) continue;
    for (const line of lines) if (line.kind !== "context") edits[line.kind].push(line);
  }
  return edits;
}

/** Tells this file's lines of code from its blanks, comments and docstrings. */
export function codeLineTest({ path, oldText, newText }: ChangedFile): (line: DiffLine) => boolean {
  const [oldDocs, newDocs] = [docstringLines(path, oldText), docstringLines(path, newText)];
  return (line) =>
    isCode(line.text) && !(line.kind === "removed" ? oldDocs.has(line.oldLine) : newDocs.has(line.newLine));
}

/** A Python docstring is a comment in all but syntax. It opens a file, or follows a line that ends in a colon. */
function docstringLines(path: string, text: string | null): Set<number> {
  const numbers = new Set<number>();
  if (text === null || !path.endsWith(".py")) return numbers;
  let isInside = false;
  let mayOpen = true;
  for (const [index, line] of text.split("\n").entries()) {
    const code = line.trim();
    if (isInside || (mayOpen && /^r?"""/.test(code))) {
      numbers.add(index + 1);
      if (code.split('"""').length % 2 === 0) isInside = !isInside;
    }
    if (isCode(code)) mayOpen = !isInside && code.endsWith(":");
  }
  return numbers;
}

function squeeze(lines: readonly Edit[], path: string): string {
  const indentationMatters = /\.(py|ya?ml)$/.test(path);
  const text = lines.map((line) => line.text).join("\n");
  return (indentationMatters ? text : text.replace(/[\s;]+|,(?=\s*[)\]}])/g, "")).replaceAll("'", '"');
}
