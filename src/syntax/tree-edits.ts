import { Edit } from "web-tree-sitter";
import { isChange, linesAbove } from "../diff/hunks.js";
import type { Hunk } from "../diff/types.js";
import { LineIndex } from "./line-index.js";

/** Each edit walks the tree, so past this many a fresh parse is quicker. */
const MAX_EDITS = 200;

/**
 * The edits that turn a tree of the new text into one of the old, last first. Null when the texts differ
 * outside the hunks too, as they do when a change alters what is blanked for the parser.
 */
export function editsBetween(newText: string, oldText: string, hunks: readonly Hunk[]): Edit[] | null {
  if (hunks.length > MAX_EDITS) return null;
  const [after, before] = [new LineIndex(newText), new LineIndex(oldText)];
  const edits: Edit[] = [];
  let [newAt, oldAt] = [0, 0];
  for (const hunk of hunks) {
    const above = linesAbove(hunk);
    const { leading, trailing } = contextOf(hunk);
    const newStart = after.startOf(above.new + leading + 1);
    const oldStart = before.startOf(above.old + leading + 1);
    if (newText.slice(newAt, newStart) !== oldText.slice(oldAt, oldStart)) return null;
    newAt = after.startOf(above.new + hunk.newLength - trailing + 1);
    oldAt = before.startOf(above.old + hunk.oldLength - trailing + 1);
    const start = pointAt(after, newStart);
    const oldEnd = pointAt(before, oldAt);
    edits.push(
      new Edit({
        startIndex: newStart,
        oldEndIndex: newAt,
        newEndIndex: newStart + oldAt - oldStart,
        startPosition: start,
        oldEndPosition: pointAt(after, newAt),
        newEndPosition: {
          row: start.row + oldEnd.row - pointAt(before, oldStart).row,
          column: oldEnd.column,
        },
      }),
    );
  }
  return newText.slice(newAt) === oldText.slice(oldAt) ? edits.reverse() : null;
}

/** How many unchanged lines a hunk starts and ends with. They need no second parse. */
function contextOf({ lines }: Hunk): { leading: number; trailing: number } {
  const [first, last] = [lines.findIndex(isChange), lines.findLastIndex(isChange)];
  return first === -1 ? { leading: 0, trailing: 0 } : { leading: first, trailing: lines.length - 1 - last };
}

function pointAt(lines: LineIndex, offset: number): { row: number; column: number } {
  const line = lines.lineAt(offset);
  return { row: line - 1, column: offset - lines.startOf(line) };
}
