import { statSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import type { Host } from "../compose/host.js";
import { mergeReviewFiles } from "../compose/merge.js";
import { DiffruleError } from "../errors.js";
import { directorySnapshot } from "../workspace/working-tree.js";
import type { Outcome } from "./deliver.js";
import type { Inputs } from "./inputs.js";
import { reviewOutcome } from "./review-outcome.js";

export async function run(inputs: Inputs, host: Host): Promise<Outcome> {
  const found = await Promise.all(inputs.mergeFiles.map((path) => findReviews(path, host)));
  return reviewOutcome(await mergeReviewFiles([...new Set(found.flat())], inputs.settings), inputs, host);
}

async function findReviews(given: string, host: Host): Promise<string[]> {
  const path = resolve(host.workspaceRoot, given);
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return [path];
  const reviews = (await directorySnapshot(path).list("")).filter(
    (file) => posix.basename(file) === "review.json",
  );
  if (reviews.length > 0) return reviews.map((file) => join(path, file));
  throw new DiffruleError(
    "E_REVIEW_UNREADABLE",
    `There is no review.json in ${given}.`,
    "Download the shards' artifacts into that folder with actions/download-artifact, or name another in `merge-files`. It takes files and folders, not globs.",
  );
}
