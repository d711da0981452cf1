import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runnerTemp } from "./runner.js";

/**
 * `folder`, or `folder-2` and so on when an earlier step of this job has put files of that kind there, which its
 * outputs still point to. A claim is a file in the runner's temporary folder that holds the step's id.
 */
export function claimFolder(folder: string, kind: string): string {
  const { GITHUB_ACTION: step, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB } = process.env;
  if (!step || !existsSync(runnerTemp())) return folder;
  for (let count = 1; ; count++) {
    const candidate = count === 1 ? folder : `${folder}-${count}`;
    const key = [GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_JOB, kind, candidate].join("\n");
    const claim = join(runnerTemp(), `diffrule-claim-${createHash("sha256").update(key).digest("hex")}`);
    if (!existsSync(claim)) writeFileSync(claim, step);
    if (readFileSync(claim, "utf8") === step) return candidate;
  }
}
