import * as z from "zod";
import type { GateSettings } from "../config/settings.js";
import { fingerprintOf } from "../evaluation/findings.js";
import type { RankedFile } from "../triage/triage.js";
import { assembleReview } from "./assemble.js";
import { groundworkSchema, type ReviewDraft } from "./draft.js";
import { type Review, reviewSchema } from "./schema.js";

/** `review.json` as any job writes it. Only a shard's has `shard`. */
export const storedReviewSchema = reviewSchema.extend({
  shard: z
    .object({
      index: z.number(),
      count: z.number(),
      inputs: z.string().describe("A hash of the files and rules, on which all shards must agree."),
      groundwork: groundworkSchema,
    })
    .optional(),
});
export type StoredReview = z.infer<typeof storedReviewSchema>;

export interface Shard {
  index: number;
  count: number;
}

/** Reading and parsing a file costs about as much as judging this many of its lines. */
const FILE_WEIGHT = 20;

/** One job's share. The heaviest file goes to the lightest shard, so every job computes the same split. */
export function filesOfShard(files: readonly RankedFile[], { index, count }: Shard): RankedFile[] {
  const weight = (file: RankedFile) => (file.skipped ? 1 : FILE_WEIGHT + file.additions + file.deletions);
  const loads = new Array<number>(Math.min(count, files.length)).fill(0);
  const own = new Set<RankedFile>();
  for (const file of files.toSorted((left, right) => weight(right) - weight(left))) {
    const least = Math.min(...loads);
    const lightest = loads.indexOf(least);
    loads[lightest] = least + weight(file);
    if (lightest === index - 1) own.add(file);
  }
  return files.filter((file) => own.has(file));
}

/** A shard's review is partial, and leaves the checks that need every file to the merge. */
export function assembleShard(
  draft: ReviewDraft,
  allFiles: readonly RankedFile[],
  settings: GateSettings & { shard: Shard },
): StoredReview {
  const { groundwork } = draft;
  const { index, count } = settings.shard;
  const details = `Shard ${index} of ${count} reviewed ${draft.files.length} of ${allFiles.length} files. Merge the shards for the whole review.`;
  const gaps = [...groundwork.gaps, { reason: "shard" as const, details }];
  const review: Review = assembleReview(
    { ...draft, groundwork: { ...groundwork, gaps, changeChecks: [] } },
    settings,
  );
  const inputs = fingerprintOf(
    allFiles
      .map(({ path, additions, deletions, skipped }) => `${path} ${additions} ${deletions} ${skipped}`)
      .join("\n"),
    draft.rules.map(({ name, severity }) => `${name} ${severity}`).join("\n"),
  );
  return { ...review, shard: { index, count, inputs, groundwork } };
}
