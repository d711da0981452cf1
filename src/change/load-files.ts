import { hunkOfLines } from "../diff/compute-hunks.js";
import type { ListedFile } from "../diff/types.js";
import { listSome } from "../wording.js";
import { type Attributes, loadAttributes } from "./attributes.js";
import { hasGeneratedHeader, looksMinified } from "./file-content.js";
import {
  folderOf,
  hasBinaryName,
  hasSourceName,
  hintsAtGenerator,
  isDataWhenHuge,
  skipReasonOfName,
} from "./file-names.js";
import { type LoadedFile, loadVersions, MAX_SOURCE_BYTES, unreadFile } from "./load-versions.js";
import { ownOutputAmong } from "./own-output.js";
import { isWorkflowPath } from "./path-roles.js";
import type {
  BlobReader,
  BlobRequest,
  Change,
  ChangedFile,
  ChangeOptions,
  SkipReason,
  Snapshot,
} from "./types.js";

/** How much is read to rebuild a missing patch, so that text rules can still run on a huge file. */
export const MAX_REBUILD_BYTES = 25 * 1024 * 1024;
const NAMES_IN_A_NOTE = 5;

export interface LoadOptions extends ChangeOptions {
  /** Supplies `.gitattributes`. Never the head, whose attributes the change controls. */
  base: Snapshot | null;
  /** For a saved diff, whose files need not be at hand: that is then a note, not a gap. */
  versionsOptional?: boolean;
}

/** Reads the files that need it, in one batch, and settles which are reviewed. */
export async function loadChangedFiles(
  diffs: readonly ListedFile[],
  blobs: BlobReader,
  options: LoadOptions,
): Promise<Omit<Change, "target">> {
  const reports = ownOutputAmong(
    diffs.map(({ path }) => path),
    options.outputFolder ?? null,
  );
  const listed = joinTypeChanges(diffs).filter(({ path }) => !reports.has(path));
  const paths = listed.flatMap((file) => [file.path, file.previousPath ?? file.path]);
  const attributesOf = await loadAttributes(options.base, paths);
  const plans = listed.map((file) => {
    const skipped = skipReasonUnread(file, attributesOf, options);
    return { file, skipped, requests: requestsFor(file, skipped, options) };
  });
  const requests = plans.flatMap((plan) => plan.requests);
  const contents = (requests.length > 0 ? await blobs.read(requests) : []).values();
  const loaded = plans.map(({ file, skipped, requests }): LoadedFile => {
    if (requests.length === 0) return { file: unreadFile(file, skipped) };
    const versions = Object.fromEntries(requests.map(({ side }) => [side, contents.next().value ?? null]));
    return loadVersions(file, skipped, versions);
  });
  const { files, distrusted } = skipByContent(
    loaded.map(({ file }) => file),
    attributesOf,
  );
  const { gaps, notes } = describeProblems(loaded, distrusted, options);
  return { files, gaps, notes: [...notes, ...sentence("Left out as diffrule's own reports", [...reports])] };
}

/** Git writes a file that became a symlink, or the reverse, as a removal and an addition of one path. */
export function joinTypeChanges(diffs: readonly ListedFile[]): ListedFile[] {
  const joined: ListedFile[] = [];
  for (const file of diffs) {
    const last = joined.at(-1);
    if (last?.path !== file.path || last.status !== "removed" || file.status !== "added") {
      joined.push(file);
      continue;
    }
    const lines = [...last.hunks, ...file.hunks].flatMap((hunk) => hunk.lines);
    joined[joined.length - 1] = {
      ...file,
      status: "modified",
      oldMode: last.oldMode,
      oldBlob: last.oldBlob ?? null,
      sameContent: false,
      hunks: lines.length > 0 && file.kind !== "binary" ? [hunkOfLines(lines)] : [],
    };
  }
  return joined;
}

function skipReasonUnread(
  file: ListedFile,
  attributesOf: (path: string) => Attributes,
  options: ChangeOptions,
): SkipReason | null {
  if (file.kind === "symlink" || file.kind === "submodule") return file.kind;
  if (file.oldMode === null && file.newMode === null && isSubmodulePatch(file)) return "submodule";
  if (options.isIgnored(file.path)) return "ignored";
  if (file.hunks.length === 0 && hasBinaryName(file.path)) return "binary";
  const reasonOf = (path: string) => skipReasonOfPath(path, attributesOf(path));
  // Moving a source file under a skipped name must not hide the edits made on the way.
  const hidesEdits =
    file.status === "renamed" && !file.sameContent && !reasonOf(file.previousPath ?? file.path);
  return hidesEdits ? null : reasonOf(file.path);
}

/** GitHub's file list gives no modes. */
function isSubmodulePatch({ hunks }: ListedFile): boolean {
  const lines = hunks.length === 1 ? (hunks[0]?.lines ?? []) : [];
  return lines.length > 0 && lines.every(({ text }) => /^Subproject commit [\da-f]{40,64}$/.test(text));
}

function skipReasonOfPath(path: string, attributes: Attributes): SkipReason | null {
  const byName = skipReasonOfName(path);
  if (attributes["linguist-generated"]) return byName ?? "generated";
  if (attributes["linguist-vendored"]) return byName ?? "vendored";
  if (attributes[byName === "vendored" ? "linguist-vendored" : "linguist-generated"] === false) return null;
  return byName ?? (attributes.diff === false ? "binary" : null);
}

function requestsFor(file: ListedFile, skipped: SkipReason | null, options: LoadOptions): BlobRequest[] {
  const hasPatch = file.hunks.length > 0;
  // Moving a workflow can switch it off, and only its text says whether it is the one that runs the review.
  const isMovedWorkflow =
    !options.versionsOptional && [file.path, file.previousPath ?? ""].some(isWorkflowPath);
  if ((file.sameContent && !isMovedWorkflow) || skipped === "symlink" || skipped === "submodule") return [];
  // A skipped file is read only to rebuild the patch that is scanned for secrets.
  if (skipped && (hasPatch || hasBinaryName(file.path))) return [];
  const mayBeSource =
    !skipped && !isDataWhenHuge(file.path) && (file.kind === "text" || hasSourceName(file.path));
  const maxBytes = !hasPatch && mayBeSource ? MAX_REBUILD_BYTES : MAX_SOURCE_BYTES;
  const requests: BlobRequest[] = [];
  if (file.status !== "added" && file.oldMode !== "160000") {
    requests.push({ side: "old", path: file.previousPath ?? file.path, id: file.oldBlob ?? null, maxBytes });
  }
  if (file.status !== "removed") {
    requests.push({ side: "new", path: file.path, id: file.newBlob ?? null, maxBytes });
  }
  return requests;
}

/**
 * A header or a minified look counts when the old version had it too. A new file's header is only the
 * change's own word, so its path or a neighbour that was already generated has to bear it out.
 */
function skipByContent(files: ChangedFile[], attributesOf: (path: string) => Attributes) {
  const wasGenerated = (file: ChangedFile) => hasGeneratedHeader(file.oldText ?? "");
  const generatedFolders = new Set(files.filter(wasGenerated).map((file) => folderOf(file.path)));
  const distrusted: string[] = [];
  const reasonOf = (file: ChangedFile): SkipReason | null => {
    const { path, oldText, newText } = file;
    if (file.skipped || attributesOf(path)["linguist-generated"] === false) return null;
    if (hasGeneratedHeader(newText ?? oldText ?? "")) {
      const borneOut =
        file.status === "added" && (hintsAtGenerator(path) || generatedFolders.has(folderOf(path)));
      if (wasGenerated(file) || borneOut) return "generated";
      distrusted.push(path);
    }
    return oldText !== null && looksMinified(path, oldText) && looksMinified(path, newText ?? oldText)
      ? "minified"
      : null;
  };
  const settled = files.map((file) => {
    const skipped = reasonOf(file);
    return skipped ? { ...file, skipped, oldText: null, newText: null } : file;
  });
  return { files: settled, distrusted };
}

function describeProblems(
  loaded: LoadedFile[],
  distrusted: string[],
  options: LoadOptions,
): Pick<Change, "gaps" | "notes"> {
  const pathsWith = (problem: LoadedFile["problem"]) =>
    loaded.filter((entry) => entry.problem === problem).map(({ file }) => file.path);
  const hunksOnly = sentence("Reviewed from the diff alone, without the whole file", pathsWith("hunks-only"));
  const gaps = [
    ...sentence(
      "Over the limit of 2 MB, so cut by hunks and checked by text rules only",
      pathsWith("too-large"),
    ),
    ...sentence(
      "Not reviewed, since there is no patch and the file is too large or absent",
      pathsWith("unread"),
    ),
    ...(options.versionsOptional ? [] : hunksOnly),
  ];
  const notes = [
    ...(options.versionsOptional ? hunksOnly : []),
    ...sentence("Not scanned for secrets, since there is no patch to scan", pathsWith("unscanned")),
    ...sentence(
      'Reviewed despite a new "generated" header (`linguist-generated` in the base\'s .gitattributes skips a file)',
      distrusted,
    ),
  ];
  return { gaps: gaps.map((details) => ({ reason: "limit", details })), notes };
}

function sentence(lead: string, paths: string[]): string[] {
  return paths.length === 0 ? [] : [`${lead}: ${listSome(paths, NAMES_IN_A_NOTE)}.`];
}
