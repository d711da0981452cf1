import * as z from "zod";
import type { FileProfile } from "../classify/profile.js";
import type { SkipReason } from "../classify/skip-reasons.js";
import type { FileDiff } from "../diff/types.js";
import type { LatinLine } from "./latin-lines.js";

const outdatedLabels = z
  .array(z.string())
  .nullish()
  .describe(
    "Labels set before the author last edited a description with dismissals. Null if that is unknown.",
  );

export const targetSchema = z.object({
  kind: z.enum([
    "pull-request",
    "merge-group",
    "branch",
    "commit",
    "range",
    "staged",
    "uncommitted",
    "diff",
    "all",
  ]),
  number: z.number().nullable(),
  title: z.string().nullable(),
  author: z.string().nullable(),
  branch: z.string().nullable(),
  base: z.string().nullable(),
  headSha: z.string().nullable(),
  mergeBaseSha: z.string().nullable(),
  /** Oldest first. */
  commits: z.array(z.object({ sha: z.string(), subject: z.string(), body: z.string(), merge: z.boolean() })),
  description: z.string(),
  labels: z.array(z.string()),
  outdatedLabels,
  /** The pull requests of a merge group. */
  queued: z
    .array(
      z.object({ number: z.number(), description: z.string(), labels: z.array(z.string()), outdatedLabels }),
    )
    .optional(),
  /** The repository's web address, for links. */
  repositoryUrl: z.string().nullable(),
});
export type Target = z.infer<typeof targetSchema>;

/** A file's diff with what could be read of its two versions. */
export interface LoadedFile extends FileDiff {
  /** Each version decoded, without a BOM and with LF line endings. Null where it is absent or was not read. */
  oldText: string | null;
  newText: string | null;
  /**
   * `whole`: both texts are the real files.
   * `hunks`: only the diff was available, so the texts hold its lines at their numbers and blanks between.
   * `too-large`: past the size limit, so the texts are null and only text rules run, on the hunks.
   */
  text: "whole" | "hunks" | "too-large";
  /** A skipped text file keeps its hunks, because it is still scanned for secrets. */
  skipped: SkipReason | null;
  /** The lines that were not UTF-8, for the fingerprints of version 1.0. */
  latinLines?: LatinLine[];
}

/** Where one version of a file lies and what it is, which settles the rules that apply to it. */
export interface FilePlace {
  path: string;
  profile: FileProfile;
  skipped: SkipReason | null;
}

export interface ChangedFile extends LoadedFile, FilePlace {
  /** The old version's. Null for a new file, and for a copy. */
  previous: FilePlace | null;
  /** Set once secrets were masked in it. See `asWritten`. */
  unmasked?: Pick<LoadedFile, "oldText" | "newText" | "hunks"> | undefined;
}

/** Something that kept the change from being read as asked. It makes the review `partial`. */
export interface ChangeGap {
  reason: "limit" | "merge-base";
  details: string;
}

/** What is under review, wherever it came from. */
export interface Change {
  target: Target;
  files: ChangedFile[];
  gaps: ChangeGap[];
  /** Worth telling the reader, but no loss of coverage. */
  notes: string[];
}

/** A read-only tree of files: a working tree, a local commit or a commit on GitHub. */
export interface Snapshot {
  /** For messages: "the working tree", "main (3fa9c2e)". */
  label: string;
  /** Every file below `folder`, as paths from the root; `""` is the root. Empty when it is missing. */
  list(folder: string): Promise<string[]>;
  /** The files' bytes, read in one batch. A missing path has no entry. Never leaves the tree. */
  read(paths: readonly string[]): Promise<Map<string, Uint8Array>>;
}

/** The head, ready to be searched for words. */
export interface SearchableTree extends Pick<Snapshot, "read"> {
  paths: string[];
  /** Says which files cannot be searched, if any. */
  gap: string | null;
  /** The files that hold any of these as a whole word. */
  filesWith(words: readonly string[]): Promise<string[]>;
}

/** Only files with these extensions are searched and read. It may cost a download. */
export type OpenSearch = (extensions: readonly string[]) => Promise<SearchableTree>;

export interface BlobRequest {
  side: "old" | "new";
  /** The file's path on that side. */
  path: string;
  /** The blob's id, where the diff gave one. It may be abbreviated. */
  id: string | null;
  maxBytes: number;
}

/** Null stands for a version that is not there. */
export type BlobContent = Uint8Array | "too-large" | null;

/** Supplies the two versions of a change's files. */
export interface BlobReader {
  /** One answer for each request, in order. */
  read(requests: readonly BlobRequest[]): Promise<BlobContent[]>;
}

export interface ChangeOptions {
  /** The config's `ignore`. */
  isIgnored(path: string): boolean;
  /** The config's `tests` and `generated`. Null where it leaves the guess alone. */
  isTest?(path: string): boolean | null;
  isGenerated?(path: string): boolean | null;
  /** The `-o` folder from the root. diffrule's own reports there are no part of the change. */
  outputFolder?: string | null;
  /** Any file can be named like such a report, so one that adds a secret stays in the change. */
  addsSecret?(file: ChangedFile): Promise<boolean>;
  /** The files are today's code and only taken as new, so a "generated" header is no mere claim of a change. */
  isStandingCode?: boolean;
}

/** A resolved target. Its files are loaded on request, because the config is read from its trees first. */
export interface ChangeSource {
  /** The base branch's tip, which the change cannot edit. Null for a saved diff or a root commit. */
  base: Snapshot | null;
  head: Snapshot | null;
  /** True when a pull request's head lives in another repository, or in a deleted one. */
  fromFork: boolean;
  /** The subjects of the latest commits before the change, which show the project's convention. */
  historySubjects?(): Promise<string[]>;
  /** Absent for a saved diff outside a repository. */
  openSearch?: OpenSearch | undefined;
  /** Starts on what `load` and `historySubjects` need, where that can go on while the rules are read. */
  readAhead?(): void;
  load(options: ChangeOptions): Promise<Change>;
  /** For a target too large to load at once, whose own `load` gives no files: those chosen, in pieces. */
  parts?(isChosen: (path: string) => boolean): Promise<ChangeSource[]>;
}
