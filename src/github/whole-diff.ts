import * as z from "zod";
import { parseDiff } from "../diff/parse-diff.js";
import type { ListedFile } from "../diff/types.js";
import { hasStatus, parseAnswer } from "./errors.js";

/** GitHub refuses the diff of more files than this, and lists no more in a comparison. */
export const MOST_DIFF_FILES = 300;

/** Null where GitHub will not or cannot make the diff: too large (406), or too slow (422, 5xx). */
export async function readWholeDiff(request: Promise<{ data: unknown }>): Promise<ListedFile[] | null> {
  try {
    const bytes = z.instanceof(ArrayBuffer).transform((buffer) => new TextDecoder().decode(buffer));
    return parseDiff(parseAnswer(z.union([z.string(), bytes]), (await request).data, "the diff"));
  } catch (error) {
    if (hasStatus(error, 406, 422, 500, 502, 503, 504)) return null;
    throw error;
  }
}
