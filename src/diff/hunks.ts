import parseValidHunk from "parse-diff";
import { DiffLines } from "./diff-lines.js";
import type { DiffLine, Hunk } from "./types.js";

const HUNK_HEADER = /^@@ -(\d{1,10})(?:,(\d{1,10}))? \+(\d{1,10})(?:,(\d{1,10}))? @@/;
const MAIL_SEPARATOR = /^(-- ?|---)$/;
const MARKERS = { added: "+", removed: "-", context: " " } as const;

/** A hunk and its lines as the diff wrote them, from the `@@` line on. */
export interface WrittenHunk {
  hunk: Hunk;
  written: string[];
}

/** Hunks with no file header, as in the `patch` of GitHub's file list. */
export function parseHunks(patch: string): Hunk[] {
  const lines = new DiffLines(patch);
  const hunks = readHunks(lines).map(({ hunk }) => hunk);
  while (!lines.done && lines.peek() === "") lines.take();
  if (!lines.done) throw lines.malformed("a hunk's `@@` line was expected");
  return hunks;
}

/** Unified hunks, with no final newline. */
export function formatHunks(hunks: readonly Hunk[]): string {
  return hunks
    .flatMap((hunk) => [
      `@@ -${hunk.oldStart},${hunk.oldLength} +${hunk.newStart},${hunk.newLength} @@`,
      ...hunk.lines.map((line) => MARKERS[line.kind] + line.text),
    ])
    .join("\n");
}

export function isChange(row: DiffLine | undefined): boolean {
  return row !== undefined && row.kind !== "context";
}

/** How many lines of each version lie above the hunk. An empty side names the line before it. */
export function linesAbove(hunk: Omit<Hunk, "lines">): { old: number; new: number } {
  return {
    old: hunk.oldLength === 0 ? hunk.oldStart : hunk.oldStart - 1,
    new: hunk.newLength === 0 ? hunk.newStart : hunk.newStart - 1,
  };
}

/** Reads the run of hunks that comes next. The package trusts its input, so each is checked first. */
export function readHunks(lines: DiffLines): WrittenHunk[] {
  const hunks: WrittenHunk[] = [];
  let end = { old: 0, new: 0 };
  while (lines.peek().startsWith("@@")) {
    const ranges = readRanges(lines);
    const above = linesAbove(ranges);
    if (above.old < end.old || above.new < end.new) {
      throw lines.malformed("the hunk's line numbers are out of order");
    }
    end = { old: above.old + ranges.oldLength, new: above.new + ranges.newLength };
    const written = takeHunk(lines, ranges);
    hunks.push({ hunk: { ...ranges, lines: numberLines(written) }, written });
    rejectSurplusLine(lines);
  }
  return hunks;
}

function readRanges(lines: DiffLines): Omit<Hunk, "lines"> {
  const match = HUNK_HEADER.exec(lines.peek());
  if (!match) throw lines.malformed("the hunk's `@@` line cannot be read");
  return {
    oldStart: Number(match[1]),
    oldLength: Number(match[2] ?? 1),
    newStart: Number(match[3]),
    newLength: Number(match[4] ?? 1),
  };
}

function takeHunk(lines: DiffLines, { oldLength, newLength }: Omit<Hunk, "lines">): string[] {
  if (oldLength + newLength === 0) throw lines.malformed("the hunk is empty");
  const written = [lines.take()];
  let oldLeft = oldLength;
  let newLeft = newLength;
  while (oldLeft > 0 || newLeft > 0 || lines.peek().startsWith("\\ ")) {
    // Editors and mail programs strip the lone space of an empty context line.
    const marker = lines.peek()[0] ?? " ";
    if (lines.done || !" +-\\".includes(marker)) {
      throw lines.malformed("a hunk has fewer lines than its `@@` line says");
    }
    if (marker === " " || marker === "-") oldLeft--;
    if (marker === " " || marker === "+") newLeft--;
    if (oldLeft < 0 || newLeft < 0) throw lines.malformed("a hunk's lines do not match its `@@` line");
    written.push(lines.take() || " ");
  }
  return written;
}

/** Taken for prose between files, such a line would go unreviewed. */
function rejectSurplusLine(lines: DiffLines): void {
  const line = lines.peek();
  if (/^([+-]| +\S)/.test(line) && !MAIL_SEPARATOR.test(line) && !lines.atFileNames()) {
    throw lines.malformed("a hunk has more lines than its `@@` line says");
  }
}

function numberLines([header = "", ...body]: string[]): DiffLine[] {
  // The package would look for file names in the header's tail, and count "\ No newline" as a line.
  const ranges = header.slice(0, header.indexOf(" @@") + 3);
  const text = [ranges, ...body.filter((line) => line[0] !== "\\")].join("\n");
  const changes = parseValidHunk(text)[0]?.chunks[0]?.changes ?? [];
  return changes.map((change) => {
    if (change.type === "add") {
      return { kind: "added", text: textOf(change.content, change.ln), oldLine: null, newLine: change.ln };
    }
    if (change.type === "del") {
      return { kind: "removed", text: textOf(change.content, change.ln), oldLine: change.ln, newLine: null };
    }
    const text = textOf(change.content, Math.min(change.ln1, change.ln2));
    return { kind: "context", text, oldLine: change.ln1, newLine: change.ln2 };
  });
}

function textOf(content: string, lineNumber: number): string {
  return content.slice(lineNumber === 1 && content[1] === "\uFEFF" ? 2 : 1);
}
