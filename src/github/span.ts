import { loadChangedFiles } from "../change/load-files.js";
import type { BlobReader, Change, ChangeGap, ChangeSource, Target } from "../change/types.js";
import type { ListedFile } from "../diff/types.js";
import { shortSha } from "../wording.js";
import { createBlobReader, type ReadBlobs } from "./blobs.js";
import type { GitHub, RepositoryName } from "./client.js";
import { latestSubjects } from "./commits.js";
import type { Trees } from "./file-list.js";
import { commitSnapshot } from "./snapshot.js";
import { openTree } from "./trees.js";

export interface Listing {
  diffs: readonly ListedFile[];
  gaps?: ChangeGap[];
}

/** The change as a checkout's git sees it. Null unless there is one, with both commits. */
export type DiffLocally = (mergeBaseSha: string, headSha: string) => Promise<ListedFile[] | null>;

/** A change between commits that are already settled, so that no later push can alter what is read. */
export interface Span {
  target: Target & { base: string; branch: string; headSha: string; mergeBaseSha: string };
  baseTipSha: string;
  fromFork: boolean;
  notes: string[];
  list(trees: Trees): Promise<Listing>;
}

/** Everything is read through the base repository, which keeps a fork's commits even when the fork is deleted. */
export function spanSource(github: GitHub, repository: RepositoryName, span: Span): ChangeSource {
  const { target, baseTipSha } = span;
  const readBlobs = createBlobReader(github, repository);
  const treeOf = (sha: string) => openTree(github, repository, sha);
  const trees = { old: treeOf(target.mergeBaseSha), new: treeOf(target.headSha) };
  const baseTree = baseTipSha === target.mergeBaseSha ? trees.old : treeOf(baseTipSha);
  const base = commitSnapshot(`${target.base} (${shortSha(baseTipSha)})`, baseTree, readBlobs);
  return {
    base,
    head: commitSnapshot(`${target.branch} (${shortSha(target.headSha)})`, trees.new, readBlobs),
    fromFork: span.fromFork,
    historySubjects: () => latestSubjects(github, repository, target.mergeBaseSha),
    async load(options): Promise<Change> {
      const { diffs, gaps = [] } = await span.list(trees);
      const loaded = await loadChangedFiles(diffs, versionReader(trees, readBlobs), { ...options, base });
      return {
        target,
        files: loaded.files,
        gaps: [...gaps, ...loaded.gaps],
        notes: [...span.notes, ...loaded.notes],
      };
    },
  };
}

function versionReader(trees: Trees, readBlobs: ReadBlobs): BlobReader {
  return {
    async read(requests) {
      const find = (side: keyof Trees) =>
        trees[side].find(requests.filter((request) => request.side === side).map(({ path }) => path));
      const [before, after] = await Promise.all([find("old"), find("new")]);
      const found = requests.map(({ side, path, maxBytes }) => {
        const entry = (side === "old" ? before : after).get(path);
        if (entry?.type !== "blob") return null;
        return entry.size > maxBytes ? "too-large" : entry;
      });
      const blobs = await readBlobs(found.filter((entry) => entry !== null && entry !== "too-large"));
      return found.map((entry) =>
        entry === null || entry === "too-large" ? entry : (blobs.get(entry.sha) ?? null),
      );
    },
  };
}
