import { isChange } from "../../diff/hunks.js";
import { coversLine } from "../../diff/line-ranges.js";
import type { DiffLine } from "../../diff/types.js";
import type { OutlinedSegment } from "../../outline/types.js";
import { changesCode } from "../../same-code/segment-code.js";
import type { NumberedLine } from "./lines.js";
import type { OutlinedFile } from "./outlined-file.js";

/** A changed line without its comments, numbered in the new file. */
export interface Edit extends NumberedLine {
  /** Without the contents of strings either. */
  code: string;
  isImport: boolean;
}

export interface CodeEdits {
  added: Edit[];
  removed: Edit[];
}

/** The segments of which more changed than layout and comments. */
export function editedSegments(file: OutlinedFile): OutlinedSegment[] {
  return file.segments.filter((segment) => changesCode(segment.code) || hasMoved(segment, file));
}

/** The same code can do something else in another place, as `app.use(auth)` does below a route. */
function hasMoved(segment: OutlinedSegment, file: OutlinedFile): boolean {
  const { newRange } = segment;
  return changedLines(segment, file).some((line) => {
    const place = file.placeOf(line);
    return newRange !== null && (place < newRange.start - 1 || place > newRange.end + 1);
  });
}

/** Those that hold code. */
export function changedLines({ lines }: OutlinedSegment, file: OutlinedFile): DiffLine[] {
  return lines.filter((line) => isChange(line) && file.textOf(line) !== "");
}

export function codeEdits(segments: readonly OutlinedSegment[], file: OutlinedFile): CodeEdits {
  const edits: CodeEdits = { added: [], removed: [] };
  for (const line of segments.flatMap((segment) => changedLines(segment, file))) {
    const side = line.newLine === null ? "old" : "new";
    const number = line.newLine ?? line.oldLine ?? 0;
    edits[side === "old" ? "removed" : "added"].push({
      line: file.placeOf(line),
      text: file.textOf(line),
      code: file.versions[side].codeOn(number),
      isImport: coversLine(file.outlines[side].imports, number),
    });
  }
  for (const lines of [edits.added, edits.removed]) lines.sort((left, right) => left.line - right.line);
  return edits;
}
