import { join, resolve } from "node:path";
import * as core from "@actions/core";
import * as z from "zod";
import { flag, listOf, word } from "../config/fields.js";
import { type OptionSource, positiveCount, readOption, readSettings, without } from "../config/options.js";
import type { Settings } from "../config/settings.js";
import type { PlanGate } from "../plan/verdict.js";
import { claimFolder } from "./output-folder.js";
import { runnerTemp } from "./runner.js";

const MODES = ["review", "review-plan", "audit", "merge"] as const;
export type Mode = (typeof MODES)[number];

export interface Inputs {
  mode: Mode;
  token: string | null;
  prNumber: string | null;
  mergeFiles: string[];
  plan: string | null;
  /** `fail-on`, as `review-plan` reads it. */
  planGate: PlanGate;
  /** Absolute. */
  outputFolder: string;
  /** Null when no artifact is wanted. */
  artifact: { name: string | null; retentionDays: number | undefined } | null;
  jobSummary: boolean;
  annotations: boolean;
  settings: Settings;
}

const source: OptionSource = {
  get: (name) => core.getInput(name),
  label: (name) => `The \`${name}\` input`,
};

const artifactName = z.string().regex(/^[^":<>|*?\\/\r\n]+$/, '\nLeave out " : < > | * ? \\ and /.');
const paths = listOf(z.string(), (text) => text.split(/[,\n]/).flatMap((path) => path.trim() || []));

function read<Schema extends z.ZodType>(name: string, schema: Schema) {
  return readOption(source, name, schema);
}

/** Readable even when another input is wrong, so that the error can reach the job summary. */
export function wantsJobSummary(): boolean {
  return flag.safeParse(source.get("job-summary")).data ?? true;
}

export function readInputs(workspaceRoot: string): Inputs {
  const token = read("github-token", z.string()) ?? null;
  // The runner masks only what came from `secrets`.
  for (const secret of [token, read("api-key", z.string())]) if (secret) core.setSecret(secret);
  const artifact = {
    name: read("artifact-name", artifactName) ?? null,
    retentionDays: read("retention-days", positiveCount),
  };
  const mode = read("mode", word(MODES)) ?? "review";
  const isPlan = mode === "review-plan";
  const outputDir = resolve(workspaceRoot, read("output-dir", z.string()) ?? "review-output");
  return {
    mode,
    token,
    prNumber: read("pr-number", z.string()) ?? null,
    mergeFiles: read("merge-files", paths) ?? ["review-shards"],
    plan: read("plan", z.string()) ?? null,
    planGate: (isPlan && read("fail-on", word(["never", "blocked", "needs-revision"]))) || "never",
    outputFolder: claimFolder(outputDir, mode === "merge" ? "review" : mode),
    artifact: (read("upload-artifact", flag) ?? true) ? artifact : null,
    jobSummary: read("job-summary", flag) ?? true,
    annotations: read("annotations", flag) ?? false,
    settings: readSettings(without(source, isPlan ? ["fail-on"] : []), {
      failOn: "never",
      cacheDir: join(runnerTemp(), "diffrule-cache"),
    }),
  };
}
