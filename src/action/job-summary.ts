import * as core from "@actions/core";
import { messageOf } from "../errors.js";
import { logWarning } from "./log.js";

/** The runner discards a larger summary, with an error. */
const MOST_BYTES = 1024 * 1024;
const TOO_LARGE =
  "# diffrule\n\nThe result is too large for a job summary. Read it in the artifact or in `summary-file`.\n";

export async function writeJobSummary(markdown: string): Promise<void> {
  try {
    await core.summary.addRaw(Buffer.byteLength(markdown) > MOST_BYTES ? TOO_LARGE : markdown).write();
  } catch (error) {
    logWarning(`The job summary was not written: ${messageOf(error)}`);
  }
}
