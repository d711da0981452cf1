import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { jobFor } from "../support/action.js";
import { startModelServer } from "../support/model-server.js";
import { PROJECT_FILES, planOf, task } from "../support/plan.js";
import { closeAfterTest } from "../support/pull-request.js";
import { writeFiles } from "../support/repository.js";

const READY = planOf(task("Edit `src/added.ts`"));
const REVISE = planOf(task("Wait (delay TBD)"));
const BLOCKED = planOf(task("Edit `src/gone.ts`"));
const mode = "review-plan";

test("the plans that a pull request changes are read at its head, and the worst verdict is the output", async () => {
  const job = await jobFor(
    { ...PROJECT_FILES, "docs/plans/old.md": BLOCKED },
    { "PLAN.md": READY, "docs/plans/new.md": REVISE, "src/added.ts": "added\n" },
  );
  const step = await job.run({ mode, annotations: true });
  expect(step).toMatchObject({
    code: 0,
    result: { verdict: "NEEDS_REVISION" },
    outputs: { verdict: "NEEDS_REVISION", status: "complete" },
  });
  expect(step.review().plans.map(({ path, verdict }) => `${path} ${verdict}`)).toEqual([
    "PLAN.md READY",
    "docs/plans/new.md NEEDS_REVISION",
  ]);
  expect(step.summary).toContain(`/blob/${step.outputs["head-sha"]}/docs/plans/new.md?plain=1#L9)`);
  expect(readFileSync(step.outputs["summary-file"], "utf8")).toBe(step.summary);
  expect(step.outputs["artifact-name"]).toMatch(/^diffrule-plan-42-/);
  expect(step.commands).toContainEqual(
    expect.objectContaining({ properties: expect.stringContaining("file=docs/plans/new.md,line=9") }),
  );

  const gated = await Promise.all([
    job.run({ mode, "fail-on": "blocked" }),
    job.run({ mode, "fail-on": "needs-revision" }),
    job.run({ mode, "fail-on": "blocked", plan: "./docs/plans/old.md" }),
    job.run({ mode, "fail-on": "must-fix" }),
  ]);
  expect(gated.map(({ code, outputs }) => [code, outputs.verdict])).toEqual([
    [0, "NEEDS_REVISION"],
    [1, "NEEDS_REVISION"],
    [1, "BLOCKED"],
    [1, undefined],
  ]);
});

test("with no plan in the pull request it is BLOCKED, and on a push it reads the checkout", async () => {
  const job = await jobFor(PROJECT_FILES, { "src/cart.ts": "changed\n" });
  expect(await job.run({ mode })).toMatchObject({
    code: 0,
    outputs: { verdict: "BLOCKED" },
    summary: expect.stringContaining("Give the plan's path"),
  });
  writeFiles(job.workspace, { ...PROJECT_FILES, "PLAN.md": REVISE });
  const push = { event: "push", payload: {} };
  expect((await job.run({ mode }, push)).outputs.verdict).toBe("NEEDS_REVISION");
  expect((await job.run({ mode, plan: "../PLAN.md" }, push)).errors[0]).toMatch(
    /^E_USAGE: .* leads out of the repository/,
  );
});

test("a model that fails fails the step with no verdict, and one with no key gives partial", async () => {
  const server = closeAfterTest(await startModelServer(() => ({ status: 401 })));
  const job = await jobFor(PROJECT_FILES, { "PLAN.md": planOf(task("Retry")) });
  const inputs = { mode, model: "anthropic", "model-base-url": server.url, cache: false };
  const [failed, keyless] = await Promise.all([
    job.run({ ...inputs, "api-key": "wrong-key" }),
    job.run(inputs),
  ]);
  expect([failed.code, failed.outputs.status, failed.outputs.verdict]).toEqual([1, "failed", undefined]);
  expect(keyless).toMatchObject({
    code: 0,
    outputs: { status: "partial", "incomplete-reasons": "no-model" },
  });
});
