import { expect, test } from "@jest/globals";
import { jobFor } from "../support/action.js";
import { person, serveActivity } from "../support/review-activity.js";

test("audits the pull request of a review event, and never gates", async () => {
  const lines = Array.from({ length: 600 }, (_, index) => `step(${index});\n`).join("");
  const job = await jobFor({}, { "src/steps.js": lines });
  const approval = {
    id: 1,
    user: person("reviewer"),
    state: "APPROVED",
    body: "LGTM",
    commit_id: job.pull.head.sha,
    submitted_at: new Date(Date.parse(job.pull.created_at) + 30_000).toISOString(),
  };
  serveActivity(job.server, { reviews: [approval] });
  const step = await job.run({ mode: "audit", "fail-on": "nit" }, { event: "pull_request_review" });

  expect(step).toMatchObject({
    code: 0,
    outputs: { status: "complete", verdict: "concerns", "pr-number": "42" },
  });
  expect(step.review().failureModes).toContainEqual(
    expect.objectContaining({ id: "rubber-stamp", detected: true }),
  );
  expect(step.summary).toMatch(/rubber.stamp/i);
  expect(Object.keys(job.services.artifacts[0].files()).sort()).toEqual([
    "review-audit.json",
    "review-audit.md",
  ]);
  expect(job.server.writes()).toEqual([]);
});
