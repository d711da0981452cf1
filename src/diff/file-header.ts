import type { DiffLines } from "./diff-lines.js";
import { NO_FILE, nameOnLine, pathOfNames, splitNames, unquote } from "./file-names.js";
import type { FileDiff, FileStatus, ListedFile } from "./types.js";

const GIT_HEADER = "diff --git ";
const FIELD =
  /^(old mode|new mode|new file mode|deleted file mode|(?:rename|copy) (?:from|to)|(?:dis)?similarity index|index) (.+)$/s;
const INDEX = /^([\da-f]+)\.\.([\da-f]+)(?: (\d+))?/;
const BINARY_NOTICE = /^Binary files (.+) differ$/;
/** `diff -N` dates an absent file at the epoch, in local time. */
const ABSENT = /\s(1970-01-01|1969-12-31) \d\d:\d\d:00(\.0+)? [+-]\d{4}$|\t\(nonexistent\)$/;
const EMPTY_BLOBS = [
  "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391",
  "473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813",
];

export interface FileHeader {
  file: Omit<ListedFile, "hunks">;
  written: string[];
}

/** Reads the file header that comes next, or nothing when the next line starts none. */
export function readFileHeader(lines: DiffLines): FileHeader | null {
  if (lines.peek().startsWith(GIT_HEADER)) return readGitHeader(lines);
  if (lines.atFileNames()) return readPlainHeader(lines);
  return readBinaryNotice(lines);
}

function readGitHeader(lines: DiffLines): FileHeader {
  const first = lines.take();
  // A path may end in a space, but the line after this one never does unless all were padded.
  const unpad = lines.peek().endsWith(" ") ? (text: string) => text.trimEnd() : (text: string) => text;
  const written = [first];
  const fields = new Map<string, string>();
  for (let field = FIELD.exec(lines.peek()); field; field = FIELD.exec(lines.peek())) {
    fields.set(field[1] ?? "", unpad(field[2] ?? ""));
    written.push(lines.take());
  }
  const binary = BINARY_NOTICE.test(lines.peek()) || lines.peek() === "GIT binary patch";
  if (binary) written.push(lines.take());
  const names = !binary && lines.peek().startsWith("--- ") ? takeFileNames(lines) : [];
  written.push(...names);

  const file = describeGitFile(unpad(first.slice(GIT_HEADER.length)), fields, names.map(nameOnLine));
  if (binary) return { file: { ...file, kind: "binary" }, written };
  if (lines.peek().startsWith("@@")) return { file, written };
  const sameContent = hasSameContent(fields, file);
  if (!sameContent && (!lines.peek().startsWith(GIT_HEADER) || fields.size === 0)) {
    throw lines.malformed("a file's header has no hunk below it");
  }
  return { file: { ...file, sameContent }, written };
}

function describeGitFile(
  bothNames: string,
  fields: Map<string, string>,
  names: string[],
): FileHeader["file"] {
  const [oldName = NO_FILE, newName = NO_FILE] = names;
  const [, oldBlob, newBlob, mode] = INDEX.exec(fields.get("index") ?? "") ?? [];
  const from = fields.get("rename from") ?? fields.get("copy from");
  const to = fields.get("rename to") ?? fields.get("copy to");
  const oldMode = (fields.get("old mode") ?? fields.get("deleted file mode") ?? mode)?.trim() ?? null;
  const newMode = (fields.get("new mode") ?? fields.get("new file mode") ?? mode)?.trim() ?? null;
  const [left, right] =
    oldName === NO_FILE || newName === NO_FILE ? splitNames(bothNames) : [oldName, newName];
  return {
    path: to === undefined ? pathOfNames(left, right) : unquote(to),
    previousPath: from === undefined ? null : unquote(from),
    status: gitStatus(fields, names),
    kind: kindOfMode(newMode ?? oldMode),
    oldMode,
    newMode,
    oldBlob: blobId(oldBlob),
    newBlob: blobId(newBlob),
  };
}

function gitStatus(fields: Map<string, string>, [oldName, newName]: string[]): FileStatus {
  if (fields.has("new file mode") || oldName === NO_FILE) return "added";
  if (fields.has("deleted file mode") || newName === NO_FILE) return "removed";
  if (fields.has("rename from")) return "renamed";
  return fields.has("copy from") ? "copied" : "modified";
}

function kindOfMode(mode: string | null): FileDiff["kind"] {
  if (mode === "120000") return "symlink";
  return mode === "160000" ? "submodule" : "text";
}

function blobId(id: string | undefined): string | null {
  return id === undefined || /^0+$/.test(id) ? null : id;
}

function hasSameContent(fields: Map<string, string>, file: FileHeader["file"]): boolean {
  if (fields.has("index")) {
    if (!INDEX.test(fields.get("index") ?? "") || (file.status !== "added" && file.status !== "removed"))
      return false;
    return [file.oldBlob, file.newBlob].every(
      (id) => !id || EMPTY_BLOBS.some((empty) => empty.startsWith(id)),
    );
  }
  if (file.previousPath === null) return fields.has("new mode");
  const named = fields.has("rename to") || fields.has("copy to");
  return named && (fields.get("similarity index") ?? "100%").startsWith("100%");
}

function takeFileNames(lines: DiffLines): [string, string] {
  if (!lines.atFileNames()) throw lines.malformed("a `---` line has no `+++` line below it");
  const names: [string, string] = [lines.take(), lines.take()];
  if (!lines.peek().startsWith("@@")) throw lines.malformed("a file's header has no hunk below it");
  return names;
}

function readPlainHeader(lines: DiffLines): FileHeader {
  const written = takeFileNames(lines);
  const [oldLine, newLine] = written;
  const file = plainFile(nameOnLine(oldLine), nameOnLine(newLine), "text");
  if (ABSENT.test(oldLine) && lines.peek().startsWith("@@ -0,0 ")) file.status = "added";
  if (ABSENT.test(newLine) && lines.peek().includes(" +0,0 @@")) file.status = "removed";
  return { file, written };
}

/** All that `diff -r` says of a binary file. */
function readBinaryNotice(lines: DiffLines): FileHeader | null {
  const names = BINARY_NOTICE.exec(lines.peek())?.[1]?.split(" and ") ?? [];
  if (names.length < 2) return null;
  const middle = Math.floor(names.length / 2);
  const oldName = unquote(names.slice(0, middle).join(" and "));
  const newName = unquote(names.slice(middle).join(" and "));
  return { file: plainFile(oldName, newName, "binary"), written: [lines.take()] };
}

function plainFile(oldName: string, newName: string, kind: FileDiff["kind"]): FileHeader["file"] {
  return {
    path: pathOfNames(oldName, newName),
    previousPath: null,
    status: gitStatus(new Map(), [oldName, newName]),
    kind,
    oldMode: null,
    newMode: null,
  };
}
