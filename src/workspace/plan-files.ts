import { existsSync } from "node:fs";
import { stat, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { DiffruleError, messageOf, systemCodeOf } from "../errors.js";
import { writeOutputFiles } from "./output-files.js";

/** The most recently modified of these paths. After a checkout the times are equal, and the last name wins. */
export async function newestFile(root: string, paths: readonly string[]): Promise<string | null> {
  const timed = await Promise.all(
    paths.map(async (path) => ({
      path,
      time: (await stat(join(root, path)).catch(() => null))?.mtimeMs ?? 0,
    })),
  );
  return (
    timed.sort((left, right) => left.time - right.time || (left.path < right.path ? -1 : 1)).at(-1)?.path ??
    null
  );
}

/** `reviews/<date>`, or with the time when that exists. Both are UTC. */
export function datedFolder(root: string, time: Date): string {
  const [date, clock = ""] = time.toISOString().split("T");
  const folder = `reviews/${date}`;
  return existsSync(join(root, folder)) ? `${folder}-${clock.slice(0, 5).replace(":", "")}` : folder;
}

/** Writes `NAME.md`, or `NAME-2.md` and so on, and never over a file. Returns the absolute path. */
export async function writeNewFile(
  folder: string,
  name: string,
  text: string,
  root: string,
): Promise<string> {
  await writeOutputFiles(folder, {}, root);
  for (let count = 1; ; count++) {
    const path = resolve(root, folder, count === 1 ? name : name.replace(/(?=\.\w+$)/, `-${count}`));
    try {
      await writeFile(path, text, { flag: "wx" });
      return path;
    } catch (cause) {
      if (systemCodeOf(cause) === "EEXIST") continue;
      const remedy = "Choose an output folder that can be written.";
      throw new DiffruleError("E_OUTPUT_FAILED", `Cannot write to ${folder}: ${messageOf(cause)}.`, remedy, {
        cause,
      });
    }
  }
}
