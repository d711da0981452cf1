import { parseDiff } from "../diff/parse-diff.js";
import type { ListedFile } from "../diff/types.js";
import { hasStatus, MISSING, TOO_SLOW } from "./errors.js";

/** GitHub refuses the diff of more files than this, and lists no more in a comparison. */
export const MOST_DIFF_FILES = 300;

/** Null where the server will not or cannot make the diff: too large (406), too slow, or not in that format. */
export async function readWholeDiff(request: Promise<{ data: unknown }>): Promise<ListedFile[] | null> {
  try {
    const { data } = await request;
    if (typeof data === "string") return parseDiff(data);
    return data instanceof ArrayBuffer ? parseDiff(new TextDecoder().decode(data)) : null;
  } catch (error) {
    if (hasStatus(error, 406, 415, ...TOO_SLOW, ...MISSING)) return null;
    throw error;
  }
}
