import * as z from "zod";
import { parseHunks } from "../diff/hunks.js";
import type { FileStatus, Hunk, ListedFile } from "../diff/types.js";
import { DiffruleError } from "../errors.js";
import { SYMLINK_MODE, type Tree, type TreeEntry } from "./trees.js";

/** One entry of GitHub's list of changed files. */
export const fileEntrySchema = z.object({
  filename: z.string(),
  previous_filename: z.string().nullish(),
  status: z.enum(["added", "removed", "modified", "renamed", "copied", "changed", "unchanged"]),
  patch: z.string().nullish(),
});
export type FileEntry = z.infer<typeof fileEntrySchema>;

/** The merge base and the head. */
export type Trees = Record<"old" | "new", Tree>;

/** The list has no modes, and a missing patch can mean anything, so the two trees fill in both. */
export async function describeEntries(entries: FileEntry[], trees: Trees): Promise<ListedFile[]> {
  const oldPath = (entry: FileEntry) => entry.previous_filename ?? entry.filename;
  const [before, after] = await Promise.all([
    trees.old.find(entries.map(oldPath)),
    trees.new.find(entries.map((entry) => entry.filename)),
  ]);
  return entries.map((entry) => {
    const oldEntry = entry.status === "added" ? undefined : before.get(oldPath(entry));
    const newEntry = entry.status === "removed" ? undefined : after.get(entry.filename);
    return {
      path: entry.filename,
      previousPath: entry.previous_filename ?? null,
      status: statusOf(entry),
      kind: kindOf(newEntry ?? oldEntry),
      oldMode: oldEntry?.mode ?? null,
      newMode: newEntry?.mode ?? null,
      hunks: hunksOf(entry),
      sameContent: oldEntry !== undefined && oldEntry.sha === newEntry?.sha,
    };
  });
}

function statusOf({ status }: FileEntry): FileStatus {
  return status === "changed" || status === "unchanged" ? "modified" : status;
}

function kindOf(entry: TreeEntry | undefined): ListedFile["kind"] {
  if (entry?.type === "commit") return "submodule";
  return entry?.mode === SYMLINK_MODE ? "symlink" : "text";
}

function hunksOf({ patch }: FileEntry): Hunk[] {
  try {
    return patch ? parseHunks(patch) : [];
  } catch (error) {
    // Like a missing patch, it is rebuilt from the two versions. A change of type has two patches in one.
    if (error instanceof DiffruleError) return [];
    throw error;
  }
}

/** What differs between the trees and is not among `listed`. Only a rename with no edit is seen as one. */
export async function unlistedEntries(listed: FileEntry[], trees: Trees): Promise<FileEntry[]> {
  const [before, after] = await Promise.all([trees.old.below(""), trees.new.below("")]);
  const covered = new Set(listed.map((entry) => entry.filename));
  const moved = new Set(
    listed.flatMap((entry) => (entry.status === "renamed" && entry.previous_filename) || []),
  );
  const gone = [...before.values()].filter(
    ({ path }) => !after.has(path) && !covered.has(path) && !moved.has(path),
  );
  const goneBySha = new Map(gone.map(({ sha, path }) => [sha, path]));

  const entries = [...after.values()].flatMap(({ path: filename, sha, mode }): FileEntry[] => {
    const old = before.get(filename);
    if (covered.has(filename) || (old?.sha === sha && old.mode === mode)) return [];
    if (old) return [{ filename, status: "modified" }];
    const previous_filename = goneBySha.get(sha);
    if (previous_filename === undefined) return [{ filename, status: "added" }];
    goneBySha.delete(sha);
    moved.add(previous_filename);
    return [{ filename, previous_filename, status: "renamed" }];
  });
  const removed = gone.filter(({ path }) => !moved.has(path));
  return [...entries, ...removed.map(({ path }): FileEntry => ({ filename: path, status: "removed" }))];
}
