import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import * as z from "zod";

export interface Clone {
  repository: string;
  path: string;
  /** The commit that the published figures were measured at. */
  head: string;
}

export function readData<T>(name: string, schema: z.ZodType<T>): T {
  return schema.parse(JSON.parse(readFileSync(new URL(name, import.meta.url), "utf8")));
}

/** Finds each sample repository in `folder`, where `owner/name` is cloned as `owner+name`. */
export function findClones(folder: string | undefined): Clone[] {
  if (folder === undefined) throw new Error("Name the folder that holds the clones. See docs/precision.md.");
  return Object.entries(readData("repositories.json", z.record(z.string(), z.string()))).map(
    ([repository, head]) => {
      const path = resolve(join(folder, repository.replace("/", "+")));
      if (!existsSync(path)) throw new Error(`Clone ${repository} into ${path} first.`);
      return { repository, path, head };
    },
  );
}

export function git(cwd: string, args: string[], input?: string): string {
  return execFileSync("git", args, { cwd, input, encoding: "utf8", maxBuffer: 2 ** 30 });
}

/** A number in [0, 1) that depends only on its arguments, so that every draw can be repeated. */
export function seededRandom(seed: string, key: string): number {
  return createHash("sha256").update(`${seed}:${key}`).digest().readUInt32BE() / 2 ** 32;
}
