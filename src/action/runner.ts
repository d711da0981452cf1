import { tmpdir } from "node:os";
import { resolve } from "node:path";
import type { Host } from "../compose/host.js";
import { logInfo, logWarning } from "./log.js";

const PROGRESS_STEPS = 10;

/** The runner empties this folder between jobs, and a pull request has no files in it. */
export function runnerTemp(): string {
  return resolve(process.env.RUNNER_TEMP || tmpdir());
}

export function runnerHost(signal: AbortSignal): Host {
  let lastStep = 0;
  return {
    env: process.env,
    workspaceRoot: resolve(process.env.GITHUB_WORKSPACE || "."),
    signal,
    now: () => new Date(),
    warn: logWarning,
    progress(done, total) {
      const step = Math.floor((done / total) * PROGRESS_STEPS);
      if (step > lastStep) logInfo(`Asking the model: ${done} of ${total}.`);
      lastStep = step;
    },
  };
}
