import * as z from "zod";
import { DiffruleError } from "../errors.js";
import type { Head } from "../github/find-pull-request.js";
import type { MergeGroup } from "../github/merge-group.js";

export interface WorkflowEvent {
  eventName: string | undefined;
  payload: unknown;
}

/** What an event, or the `pr-number` input, asks to have reviewed. */
export type Subject =
  | { kind: "pull-request"; reference: string; eventHeadSha: string | null }
  | { kind: "workflow-run"; head: Head }
  | { kind: "merge-group"; group: MergeGroup };

const pullRequestEvent = z.object({
  pull_request: z.object({ number: z.number(), head: z.object({ sha: z.string().optional() }).optional() }),
});

const workflowRunEvent = z.object({
  workflow_run: z.object({
    head_sha: z.string(),
    head_branch: z.string().nullish(),
    head_repository: z.object({ full_name: z.string() }).nullish(),
  }),
});

const mergeGroupEvent = z.object({
  merge_group: z.object({
    base_sha: z.string(),
    head_sha: z.string(),
    base_ref: z.string(),
    head_ref: z.string(),
  }),
  repository: z.object({ html_url: z.string().optional() }).optional(),
});

/** Null when neither names a change. */
export function findSubject({ payload }: WorkflowEvent, prNumber: string | null): Subject | null {
  if (prNumber !== null) return { kind: "pull-request", reference: prNumber, eventHeadSha: null };

  const pull = pullRequestEvent.safeParse(payload).data?.pull_request;
  if (pull)
    return { kind: "pull-request", reference: `#${pull.number}`, eventHeadSha: pull.head?.sha ?? null };

  const run = workflowRunEvent.safeParse(payload).data?.workflow_run;
  if (run) {
    const repository = run.head_repository?.full_name ?? null;
    return { kind: "workflow-run", head: { sha: run.head_sha, branch: run.head_branch ?? null, repository } };
  }

  const queued = mergeGroupEvent.safeParse(payload).data;
  if (!queued) return null;
  const { base_sha, head_sha, base_ref, head_ref } = queued.merge_group;
  const branchOf = (ref: string) => ref.replace(/^refs\/heads\//, "");
  return {
    kind: "merge-group",
    group: {
      baseSha: base_sha,
      headSha: head_sha,
      base: branchOf(base_ref),
      branch: branchOf(head_ref),
      repositoryUrl: queued.repository?.html_url ?? null,
    },
  };
}

export function noPullRequest({ eventName }: WorkflowEvent): DiffruleError {
  const number = eventName === "issue_comment" ? "github.event.issue.number" : "inputs.pr-number";
  return new DiffruleError(
    "E_NO_PULL_REQUEST",
    `The ${eventName ?? "unknown"} event names no pull request.`,
    `Run the workflow with \`on: pull_request\`, or give the step a number:\n  with:\n    pr-number: \${{ ${number} }}`,
  );
}
