import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { forbidding, jobFor, OWN_RULES } from "../support/action.js";
import { flagging, startModelServer } from "../support/model-server.js";
import { closeAfterTest } from "../support/pull-request.js";

async function jobWithModel(respond = flagging("guess"), options = {}) {
  const model = closeAfterTest(await startModelServer(respond));
  const job = await jobFor(
    { ...forbidding("launch"), ".github/review-rules/no-guessing.md": "Never guess.\n" },
    { "app.js": "function start() {\n  launch();\n  guess();\n}\n" },
    options,
  );
  const inputs = { ...OWN_RULES, "api-key": "model-key", "model-base-url": model.url };
  /** As in a later run, whose runner has none of this one's files. */
  const runAfresh = (more = {}, step = {}) => {
    rmSync(join(job.runnerTemp, "diffrule-cache"), { recursive: true, force: true });
    return job.run({ ...inputs, ...more }, step);
  };
  return { ...job, model, inputs, runAfresh };
}

const rulesOf = ({ result }) => result.feedback.map(({ rule }) => rule).sort();
const BOTH = ["no-guessing", "no-launch"];

describe("the Actions cache", () => {
  test("spares a later run the model", async () => {
    const job = await jobWithModel();
    const first = await job.runAfresh();
    const asked = job.model.requests.length;
    const second = await job.runAfresh();
    expect([rulesOf(first), rulesOf(second)]).toEqual([BOTH, BOTH]);
    expect(job.model.requests).toHaveLength(asked);
    expect(job.services.caches).toHaveLength(1);
    expect(first.commands).toContainEqual(
      expect.objectContaining({ name: "add-mask", message: "model-key" }),
    );
  });

  test("never gives a trusted run what a fork's run wrote, even in the same job", async () => {
    const job = await jobWithModel(flagging("guess"), { pull: { fork: "visitor/shop" } });
    await job.run(job.inputs);
    expect(job.services.caches).toHaveLength(1);
    job.server.openPull({ number: 42 });
    const trusted = await job.run(job.inputs);
    expect(trusted.review().usage.cacheHits).toBe(0);
    expect(rulesOf(trusted)).toEqual(BOTH);
  });

  test("is left alone with `cache: false`", async () => {
    const job = await jobWithModel();
    expect(rulesOf(await job.runAfresh({ cache: false }))).toEqual(BOTH);
    expect(job.services.requests.filter(({ path }) => path.includes("Cache"))).toEqual([]);
  });

  test.each([
    ["absent", { ACTIONS_CACHE_SERVICE_V2: "" }, "no cache service"],
    ["silent", {}, "did not finish within 10 s"],
  ])("costs only a warning when %s", async (_name, env, cause) => {
    const job = await jobWithModel();
    job.services.fault(/CacheService/, "hang");
    const step = await job.runAfresh({}, { env });
    expect(step).toMatchObject({ code: 0, outputs: { status: "complete", "artifact-id": "1" } });
    expect(step.warnings[0]).toContain(cause);
    expect(rulesOf(step)).toEqual(BOTH);
  });
});

test("a rejected key fails the step whatever fail-on says, with the patterns' findings delivered", async () => {
  const job = await jobWithModel(() => ({ status: 401, message: "invalid x-api-key" }));
  const step = await job.runAfresh({ "fail-on": "never" });
  expect(step).toMatchObject({
    code: 1,
    result: { success: false },
    outputs: { status: "failed", "incomplete-reasons": "model-error", "artifact-id": "1" },
    errors: [expect.stringMatching(/model-error.*key/s)],
  });
  expect(rulesOf(step)).toEqual(["no-launch"]);
});

// Windows has no signals to catch.
(process.platform === "win32" ? test.skip : test).each(["SIGINT", "SIGTERM"])(
  "%s still delivers",
  async (signal) => {
    const job = await jobWithModel(() => step.child.kill(signal) && { hang: true });
    const step = job.start(job.inputs);
    const finished = await step.finished;
    expect(finished).toMatchObject({
      code: 1,
      outputs: { status: "failed", "incomplete-reasons": "interrupted", "artifact-id": "1" },
    });
    expect(rulesOf(finished)).toEqual(["no-launch"]);
  },
);
