import { DiffruleError } from "../errors.js";
import { isChange, linesAbove } from "./hunks.js";
import type { DiffLine, Hunk, ListedFile } from "./types.js";

/** A line that some patch showed, or a number of lines in a row that none did. */
type Row = { kind: DiffLine["kind"]; text: string } | number;

/** Patches in order, as `git format-patch` writes them, joined into one entry for each file. */
export function joinSeries(patches: readonly ListedFile[]): ListedFile[] {
  const files = new Map<string, ListedFile>();
  for (const patch of patches) {
    const from = patch.status === "renamed" ? (patch.previousPath ?? patch.path) : patch.path;
    const earlier = files.get(from);
    files.delete(from);
    const file = earlier ? joinPatches(earlier, patch) : patch;
    if (file && files.has(file.path)) throw outOfOrder(file.path);
    if (file) files.set(file.path, file);
  }
  return [...files.values()];
}

function joinPatches(first: ListedFile, second: ListedFile): ListedFile | null {
  if ((first.status === "removed") !== (second.status === "added")) throw outOfOrder(second.path);
  if ((first.status === "added" || first.status === "copied") && second.status === "removed") return null;
  const origin = first.previousPath ?? first.path;
  const removed = second.status === "removed";
  const moved = first.status !== "added" && !removed && origin !== second.path;
  const patched = [first, second].every((file) => file.hunks.length > 0 || file.sameContent);
  const rows = patched ? applyPatch(applyPatch([], first), second) : [];
  const hunks = hunksOfRows(rows);
  const renamed = first.status === "copied" ? "copied" : "renamed";
  const kept = first.status === "added" ? "added" : moved ? renamed : "modified";
  return {
    ...second,
    path: removed ? origin : second.path,
    previousPath: moved ? origin : null,
    status: removed ? "removed" : kept,
    kind: first.kind === "binary" ? "binary" : second.kind,
    oldMode: first.oldMode,
    oldBlob: (first.sameContent ? second.oldBlob : first.oldBlob) ?? null,
    newBlob: (second.sameContent ? first.newBlob : second.newBlob) ?? null,
    sameContent: patched && hunks.length === 0,
    hunks,
  };
}

function applyPatch(rows: Row[], patch: ListedFile): Row[] {
  const waiting = rows.toReversed();
  const done: Row[] = [];
  /** The next line of the current version, or up to `most` unseen ones. */
  const take = (most: number): Row => {
    let row = waiting.pop() ?? most;
    for (; typeof row !== "number" && row.kind === "removed"; row = waiting.pop() ?? most) done.push(row);
    if (typeof row !== "number" || row <= most) return row;
    waiting.push(row - most);
    return most;
  };
  let position = 0;
  for (const hunk of patch.hunks) {
    for (const above = linesAbove(hunk).old; position < above; ) {
      const row = take(above - position);
      position += typeof row === "number" ? row : 1;
      done.push(row);
    }
    for (const { kind, text } of hunk.lines) {
      const row = kind === "added" ? 0 : take(1);
      if (typeof row !== "number" && row.text !== text) throw outOfOrder(patch.path);
      const wasAdded = typeof row !== "number" && row.kind === "added";
      if (!wasAdded) done.push({ kind, text });
      else if (kind === "context") done.push(row);
    }
    position += hunk.oldLength;
  }
  return done.concat(waiting.reverse());
}

function hunksOfRows(rows: Row[]): Hunk[] {
  const hunks: Hunk[] = [];
  let [oldLine, newLine] = [0, 0];
  let hunk: Hunk | null = null;
  for (const row of rows) {
    if (typeof row === "number") {
      [oldLine, newLine, hunk] = [oldLine + row, newLine + row, null];
      continue;
    }
    if (!hunk) {
      hunk = { oldStart: oldLine, oldLength: 0, newStart: newLine, newLength: 0, lines: [] };
      hunks.push(hunk);
    }
    const { kind, text } = row;
    if (kind !== "added" && hunk.oldLength++ === 0) hunk.oldStart++;
    if (kind !== "removed" && hunk.newLength++ === 0) hunk.newStart++;
    if (kind === "added") hunk.lines.push({ kind, text, oldLine: null, newLine: ++newLine });
    else if (kind === "removed") hunk.lines.push({ kind, text, oldLine: ++oldLine, newLine: null });
    else hunk.lines.push({ kind, text, oldLine: ++oldLine, newLine: ++newLine });
  }
  return hunks.filter(({ lines }) => lines.some(isChange));
}

function outOfOrder(path: string): DiffruleError {
  return new DiffruleError(
    "E_DIFF_INVALID",
    `The diff changes ${path} more than once, and the later patch does not fit the earlier one.`,
    "Put the patches oldest first (`git log -p --reverse`), or save one diff with `git diff A...B`.",
  );
}
