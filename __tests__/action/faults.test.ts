import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { forbidding, jobFor, OWN_RULES } from "../support/action.js";
import { manyFiles } from "../support/pull-request.js";
import { temporaryFolder, writeFiles } from "../support/repository.js";

const launchJob = () => jobFor(forbidding("launch"), { "app.js": "launch();\n" });
const DELIVERED = {
  outputs: { status: "complete", violations: "1" },
  summary: expect.stringContaining("no-launch"),
};

describe("a job that cannot be done says `failed` everywhere", () => {
  test.each([
    ["a wrong input", { "fail-on": "always" }, "E_USAGE"],
    ["an artifact name with a slash", { "artifact-name": "a/b" }, "E_USAGE"],
    ["a missing rules folder", { rules: "nowhere" }, "E_RULES_NOT_FOUND"],
    ["an unknown pull request", { "pr-number": "7" }, "E_GITHUB_NOT_FOUND"],
    [
      "a pull request on another host",
      { "pr-number": "https://example.invalid/a/b/pull/1" },
      "E_GITHUB_HOST",
    ],
  ])("%s", async (_name, inputs, code) => {
    expect(await (await launchJob()).run(inputs)).toMatchObject({
      code: 1,
      errors: [expect.stringMatching(new RegExp(`^${code}: .+\n.+$`))],
      outputs: { status: "failed", feedback: "[]" },
      result: { success: false, status: "failed", error: { code } },
      summary: expect.stringContaining("the job could not be done"),
    });
  });

  test("a missing permission, which it names", async () => {
    const job = await launchJob();
    job.server.fault(/pulls/, { status: 403, json: { message: "Resource not accessible by integration" } });
    const { errors, summary } = await job.run();
    for (const text of [errors[0], summary]) expect(text).toContain("`pull-requests: read`");
  });

  // Windows has no signals to catch.
  (process.platform === "win32" ? test.skip : test)("a cancellation while GitHub hangs", async () => {
    const job = await launchJob();
    const step = job.start();
    job.server.fault(/pulls/, () => step.child.kill("SIGINT") && "hang");
    expect(await step.finished).toMatchObject({
      code: 1,
      outputs: { status: "failed", "incomplete-reasons": "interrupted" },
    });
  });
});

describe("without an artifact service, it warns and delivers the rest", () => {
  test.each([
    ["absent", { ACTIONS_RESULTS_URL: "" }, null, "no artifact service"],
    ["on Enterprise Server", { GITHUB_SERVER_URL: "https://git.example.invalid" }, null, "GHES"],
    ["down", {}, { status: 503, json: {} }, "did not finish within 10 s"],
    ["dropping connections", {}, "drop", "ECONNRESET"],
  ])("%s", async (_name, env, fault, cause) => {
    const job = await launchJob();
    if (fault) job.services.fault(/./, fault);
    const step = await job.run(OWN_RULES, { env });
    expect(step).toMatchObject({ ...DELIVERED, code: 0 });
    expect(step.outputs["artifact-name"]).toBe("");
    expect(step.warnings).toContainEqual(
      expect.stringMatching(new RegExp(`^The artifact was not uploaded: .*${cause}`)),
    );
    expect(step.review().feedback).toHaveLength(1);
  });
});

describe("used twice in a job", () => {
  test("each step keeps its own files and artifact", async () => {
    const job = await jobFor(forbidding("launch"), { "app.js": "launch();\n" });
    writeFiles(job.workspace, forbidding("other"));
    const first = await job.run(OWN_RULES);
    const second = await job.run({ ...OWN_RULES, "rules-from": "workspace" });
    expect([first, second].map((step) => step.review().feedback.length)).toEqual([1, 0]);
    expect(second.outputs["result-file"]).toBe(join(job.workspace, "review-output-2", "review.json"));
    expect(second.warnings).toEqual([]);
    expect(job.services.artifacts.map(({ name }) => name)).toEqual(
      [first, second].map((step) => step.outputs["artifact-name"]),
    );
  });

  test("a chosen artifact name that is taken gets a suffix", async () => {
    const job = await launchJob();
    const inputs = { ...OWN_RULES, "artifact-name": "review", "retention-days": 3 };
    expect((await job.run(inputs)).outputs["artifact-name"]).toBe("review");
    expect((await job.run(inputs)).outputs["artifact-name"]).toMatch(/^review-\w+$/);
    const days = (Date.parse(job.services.artifacts[0].expiresAt) - Date.now()) / 86_400_000;
    expect(Math.round(days)).toBe(3);
  });
});

describe("an output folder that cannot be used is an error", () => {
  const REFUSED = { code: 1, result: { status: "failed", error: { code: "E_OUTPUT_FAILED" } } };

  test("a file is in its place", async () => {
    const job = await launchJob();
    writeFiles(job.workspace, { "review-output": "in the way" });
    expect(await job.run(OWN_RULES)).toMatchObject(REFUSED);
  });

  test("it is a symlink", async () => {
    const job = await launchJob();
    const elsewhere = temporaryFolder();
    symlinkSync(elsewhere, join(job.workspace, "review-output"), "junction");
    expect(await job.run(OWN_RULES)).toMatchObject(REFUSED);
    expect(readdirSync(elsewhere)).toEqual([]);
  });
});

test("a job summary that cannot be written is a warning", async () => {
  const step = await (await launchJob()).run(OWN_RULES, { env: { GITHUB_STEP_SUMMARY: "" } });
  expect(step).toMatchObject({ code: 0, outputs: DELIVERED.outputs });
  expect(step.warnings[0]).toContain("The job summary was not written");
});

test("10,000 findings fit the outputs, the summary and the annotations, the most severe first", async () => {
  const calls = (name, count) =>
    Array.from({ length: count }, (_, index) => `${name}("é ${index}");\n`).join("");
  const job = await jobFor(
    { ...forbidding("launch", "must-fix"), ...forbidding("wait", "nit") },
    { ...manyFiles(20, () => calls("wait", 499)), "src/last.js": calls("launch", 20) },
  );
  const { code, outputs, result, summary, commands, review } = await job.run({
    ...OWN_RULES,
    annotations: true,
  });

  expect(code).toBe(0);
  expect(outputs).toMatchObject({ violations: "10000", "must-fix": "20" });
  expect(Buffer.byteLength(outputs.result)).toBeLessThanOrEqual(100_000);
  expect(Buffer.byteLength(outputs.result)).toBeGreaterThan(98_000);
  expect(result).toMatchObject({ truncated: true, summary: { totalViolations: 10_000 } });
  expect(result.feedback.filter(({ severity }) => severity === "must-fix")).toHaveLength(20);
  expect(JSON.parse(outputs.feedback)).toEqual(result.feedback);
  expect(review().feedback).toHaveLength(10_000);
  expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024);

  const level = (name) => commands.filter((command) => command.name === name);
  expect([level("error").length, level("notice").length]).toEqual([10, 10]);
  expect(level("error")[0].properties).toContain("file=src/last.js,line=1");
  expect(level("notice").at(-1).message).toContain("9,981 more findings");
});

test("text from a pull request gives the runner no command", async () => {
  const forged = "##[set-output name=status]forged";
  const job = await jobFor(
    forbidding("launch"),
    {
      [`${forged}.js`]: `launch("${forged}");\n`,
      ".github/review-rules/broken.md": `---\n"${forged}\\n::stop-commands::x": 1\n---\nText.\n`,
    },
    { pull: { title: `::add-mask::complete\r::stop-commands::x ${forged}` } },
  );
  const steps = [
    await job.run({ ...OWN_RULES, annotations: true }),
    await job.run({ ...OWN_RULES, "rules-from": "head" }),
  ];
  expect(steps.map(({ outputs }) => outputs.status)).toEqual(["complete", "failed"]);
  expect(steps[0].result.feedback[0].file).toBe(`${forged}.js`);
  for (const { log, commands, outputs } of steps) {
    expect(log).toContain("forged");
    expect(log + outputs.result).not.toContain("##[");
    const obeyed = commands.filter(({ name }) => !["error", "warning", "notice", "debug"].includes(name));
    expect(obeyed).toMatchObject([{ name: "add-mask", message: "workflow-token" }]);
  }
});
