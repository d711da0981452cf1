import { readFile } from "node:fs/promises";
import { decodeText } from "../change/decode-text.js";
import { validate } from "../config/fields.js";
import type { GateSettings } from "../config/settings.js";
import { DiffruleError, messageOf } from "../errors.js";
import { mergeShards, type ShardFile } from "../review/merge.js";
import type { Review } from "../review/schema.js";
import { storedReviewSchema } from "../review/shards.js";

const REMEDY = "Give the review.json that each shard wrote, from one version of diffrule.";

export async function mergeReviewFiles(paths: readonly string[], settings: GateSettings): Promise<Review> {
  const shards: ShardFile[] = [];
  for (const path of paths) shards.push({ path, review: await readReview(path) });
  return mergeShards(shards, settings);
}

async function readReview(path: string) {
  let stored: unknown;
  try {
    stored = JSON.parse(decodeText(await readFile(path)));
  } catch (cause) {
    throw new DiffruleError("E_REVIEW_UNREADABLE", `Cannot read ${path}: ${messageOf(cause)}.`, REMEDY, {
      cause,
    });
  }
  return validate(storedReviewSchema, stored, { path, code: "E_REVIEW_UNREADABLE", remedy: REMEDY });
}
