import * as core from "@actions/core";
import { toDiffruleError } from "../errors.js";
import { escapeMarkdown, proseToMarkdown } from "../report/escape.js";
import { clip } from "../wording.js";
import { uploadArtifact } from "./artifact.js";
import { type Inputs, wantsJobSummary } from "./inputs.js";
import { writeJobSummary } from "./job-summary.js";
import { annotate, logInfo } from "./log.js";
import { failureOutputs, type Outputs } from "./outputs.js";

const LONGEST_MESSAGE = 4000;

/** What a mode has to hand over. */
export interface Outcome {
  /** Names the artifact, as in `review-42`. */
  name: string;
  /** What it wrote into `inputs.outputFolder`, as absolute paths. */
  files: string[];
  outputs: Outputs;
  jobSummary: string;
  /** Logs the result and annotates it. `where` tells a reader where the rest is. */
  announce(where: string): void;
  /** Why the step fails once everything is delivered. */
  failure: string | null;
  /** Work that may be lost when a cancelled job is killed. */
  finish?(): Promise<void>;
}

/** The quickest parts go first, since a cancelled job has only seconds. Returns whether the step passed. */
export async function deliver(outcome: Outcome, inputs: Inputs): Promise<boolean> {
  const { name, files, failure } = outcome;
  const folder = inputs.outputFolder;
  setOutputs(outcome.outputs);
  logInfo(`The files are in ${folder}.`);
  if (inputs.jobSummary) await writeJobSummary(outcome.jobSummary);

  const defaultName = `diffrule-${name}`;
  const artifact =
    inputs.artifact && (await uploadArtifact({ ...inputs.artifact, defaultName, folder, files }));
  setOutputs({ "artifact-name": artifact?.name, "artifact-id": artifact?.id });

  if (failure) annotate("error", failure);
  const places = [inputs.jobSummary && "the job summary", artifact && `the artifact ${artifact.name}`];
  outcome.announce(places.filter(Boolean).join(" or ") || folder);
  await outcome.finish?.();
  return failure === null;
}

/** For a job that could not be done. */
export async function deliverFailure(thrown: unknown): Promise<void> {
  const error = toDiffruleError(thrown);
  annotate("error", `${error.code}: ${error.message}\n${error.remedy}`);
  if (thrown instanceof Error && (core.isDebug() || process.env.DIFFRULE_DEBUG)) logInfo(thrown.stack ?? "");
  setOutputs(failureOutputs(error));
  if (!wantsJobSummary()) return;
  const paragraphs = [
    "# diffrule: the job could not be done",
    `**${escapeMarkdown(error.code)}**`,
    ...[error.message, error.remedy].map((text) => proseToMarkdown(clip(text, LONGEST_MESSAGE))),
  ];
  await writeJobSummary(`${paragraphs.join("\n\n")}\n`);
}

function setOutputs(outputs: Outputs): void {
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value ?? "");
}
