import { DiffruleError } from "../errors.js";

export const MAX_DIFF_BYTES = 100 * 1024 * 1024;

export function diffTooLarge(): DiffruleError {
  return new DiffruleError(
    "E_DIFF_TOO_LARGE",
    "The diff is larger than the limit of 100 MB.",
    "Review the change in parts, such as one commit at a time, or leave bulk data out of it.",
  );
}
