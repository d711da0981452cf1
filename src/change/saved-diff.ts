import { applyHunks } from "../diff/hunk-texts.js";
import { parseDiff } from "../diff/parse-diff.js";
import type { ListedFile } from "../diff/types.js";
import { decodeDiff, decodeText } from "./decode-text.js";
import { loadChangedFiles } from "./load-files.js";
import { newTarget } from "./target.js";
import type { BlobContent, BlobReader, BlobRequest, ChangeSource, Snapshot } from "./types.js";

export interface DiffSurroundings {
  tree: Snapshot;
  /** Finds blobs by the ids in the diff's `index` lines. Null outside a repository. */
  objects: BlobReader | null;
  /** The last commit, whose attributes the diff cannot have changed. */
  base: Snapshot | null;
}

/** A saved diff. A file near it is used only if the hunks fit it, before or after they were applied. */
export function savedDiffSource(bytes: Uint8Array, surroundings: DiffSurroundings): ChangeSource {
  const { base } = surroundings;
  return {
    base,
    head: null,
    fromFork: false,
    async load(options) {
      const diffs = parseDiff(decodeDiff(bytes));
      const blobs = {
        read: (requests: readonly BlobRequest[]) => findVersions(diffs, requests, surroundings),
      };
      const loaded = await loadChangedFiles(diffs, blobs, { ...options, base, versionsOptional: true });
      return { ...loaded, target: newTarget("diff") };
    },
  };
}

async function findVersions(
  diffs: readonly ListedFile[],
  requests: readonly BlobRequest[],
  { tree, objects }: DiffSurroundings,
): Promise<BlobContent[]> {
  const [stored, onDisk] = await Promise.all([
    objects?.read(requests),
    tree.read([...new Set(requests.map(({ path }) => path))]),
  ]);
  const byId = new Map(requests.map(({ id }, index) => [id, stored?.[index] ?? null]));
  const versions = new Map<string, BlobContent>();
  for (const file of diffs) {
    const oldPath = file.previousPath ?? file.path;
    const blob = (id?: string | null) => (id ? byId.get(id) : null);
    // With only added or only removed lines, hunks can fit both versions. The longer one is the safer guess.
    const diskSides = removesOnly(file) ? (["old", "new"] as const) : (["new", "old"] as const);
    const candidates = [
      ["new", blob(file.newBlob)] as const,
      ["old", blob(file.oldBlob)] as const,
      ...diskSides.map((side) => [side, onDisk.get(side === "old" ? oldPath : file.path)] as const),
    ];
    const pair =
      file.status === "added" || file.status === "removed" ? null : firstThatFits(file, candidates);
    versions.set(`old ${oldPath} ${file.oldBlob ?? null}`, pair?.old ?? blob(file.oldBlob) ?? null);
    versions.set(`new ${file.path} ${file.newBlob ?? null}`, pair?.new ?? blob(file.newBlob) ?? null);
  }
  return requests.map(({ side, path, id }) => versions.get(`${side} ${path} ${id}`) ?? null);
}

function removesOnly({ hunks }: ListedFile): boolean {
  return hunks.every(({ lines }) => lines.every(({ kind }) => kind !== "added"));
}

function firstThatFits(
  { hunks }: ListedFile,
  candidates: readonly (readonly ["old" | "new", BlobContent | undefined])[],
) {
  for (const [side, content] of hunks.length > 0 ? candidates : []) {
    if (!content || content === "too-large") continue;
    const other = applyHunks(hunks, side, decodeText(content));
    if (other === null) continue;
    return side === "old"
      ? { old: content, new: Buffer.from(other) }
      : { old: Buffer.from(other), new: content };
  }
  return null;
}
