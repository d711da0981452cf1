import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { ACTION, forbidding, jobFor, OWN_RULES } from "../support/action.js";
import { manyFiles } from "../support/pull-request.js";
import { writeFiles } from "../support/repository.js";

const RULE = forbidding("launch", "must-fix");
const LAUNCH = { "src/app.js": "function start() {\n  launch();\n}\n" };
const ARTIFACT_FILES = [
  "review-checklist.md",
  "review-manifest.json",
  "review-plan.md",
  "review-summary-42.md",
  "review.html",
  "review.json",
  "review.rdjson",
  "review.sarif",
];

test("with no input, checkout or key, it reviews a pull request, delivers everything and writes nothing", async () => {
  const members = (query) =>
    `export async function findMembers(req, db) {\n  const name = req.query.name;\n  return db.query(${query});\n}\n`;
  const job = await jobFor(
    { "src/api/members.js": members('"SELECT * FROM members WHERE name = $1", [name]') },
    { "src/api/members.js": members("`SELECT * FROM members WHERE name LIKE '%${name}%'`") },
  );
  const { code, outputs, result, summary, warnings, review } = await job.run();

  expect(code).toBe(0);
  expect(result).toMatchObject({
    success: true,
    status: "complete",
    truncated: false,
    feedback: [
      {
        rule: "security/sql-injection",
        file: "src/api/members.js",
        lineNumber: 3,
        segment: "Method findMembers()",
      },
    ],
    summary: { summaryFile: "review-output/review-summary-42.md", totalViolations: 1 },
  });
  expect(JSON.parse(outputs.feedback)).toEqual(review().feedback);
  const folder = join(job.workspace, "review-output");
  const [artifact] = job.services.artifacts;
  expect(outputs).toMatchObject({
    status: "complete",
    "incomplete-reasons": "",
    violations: "1",
    "must-fix": "1",
    risk: "medium",
    effort: "small",
    "change-type": review().checklist.changeTypes[0],
    "pr-number": "42",
    "head-sha": job.pull.head.sha,
    "summary-file": join(folder, "review-summary-42.md"),
    "sarif-file": join(folder, "review.sarif"),
    "artifact-name": artifact.name,
    "artifact-id": "1",
  });
  expect([...Object.keys(outputs), "verdict"].sort()).toEqual(Object.keys(ACTION.outputs).sort());

  expect(readdirSync(folder).sort()).toEqual(ARTIFACT_FILES);
  const onDisk = ARTIFACT_FILES.map((name) => [name, readFileSync(join(folder, name), "utf8")]);
  expect(artifact.files()).toEqual(Object.fromEntries(onDisk));
  expect(summary).toContain("sql-injection");
  expect(warnings).toEqual([
    expect.stringMatching(/1 must-fix.* See the job summary or the artifact diffrule-review-42-/),
  ]);

  expect(job.server.writes()).toEqual([]);
  expect(new Set(job.server.requests.map(({ headers }) => headers.authorization))).toEqual(
    new Set(["token workflow-token"]),
  );
});

test("an empty diff is a clean success", async () => {
  const { code, result, warnings } = await (await jobFor({}, {})).run({
    "fail-on": "nit",
    "require-complete": true,
  });
  expect({ code, warnings }).toEqual({ code: 0, warnings: [] });
  expect(result).toMatchObject({ success: true, status: "complete", feedback: [] });
});

describe("events", () => {
  const workflowRun = ({ head }) => ({
    workflow_run: {
      head_sha: head.sha,
      head_branch: head.ref,
      head_repository: head.repo,
      pull_requests: [],
    },
  });

  test.each([
    ["pull_request_target", {}, (pull) => ({ pull_request: pull })],
    ["workflow_dispatch", { "pr-number": "#42" }, () => ({ inputs: {} })],
    ["schedule", { "pr-number": "https://github.com/acme/shop/pull/42" }, () => ({})],
    ["workflow_run", {}, workflowRun],
  ])("%s finds a fork's pull request", async (event, inputs, payloadOf) => {
    const job = await jobFor(RULE, LAUNCH, { pull: { fork: "visitor/shop" } });
    const { outputs } = await job.run({ ...OWN_RULES, ...inputs }, { event, payload: payloadOf(job.pull) });
    expect(outputs).toMatchObject({ "pr-number": "42", status: "complete", violations: "1" });
  });

  test("merge_group is judged by patterns alone, and is complete", async () => {
    const job = await jobFor({ ...RULE, ".github/review-rules/tidy.md": "Keep it tidy.\n" }, LAUNCH);
    const { base, head } = job.pull;
    const merge_group = {
      base_sha: base.sha,
      head_sha: head.sha,
      base_ref: "refs/heads/main",
      head_ref: "refs/heads/queue",
    };
    // The stand-in would record a call to this model.
    const model = { model: "openai-compatible/any", "model-base-url": `${job.server.url}/model` };
    const { outputs } = await job.run(
      { ...OWN_RULES, ...model },
      { event: "merge_group", payload: { merge_group } },
    );
    expect(outputs).toMatchObject({
      status: "complete",
      violations: "1",
      "pr-number": "",
      "head-sha": head.sha,
    });
    expect(outputs["summary-file"]).toContain(`review-summary-${head.sha.slice(0, 7)}.md`);
    expect(job.server.writes()).toEqual([]);
  });

  test("any other shows what to add", async () => {
    const { code, errors } = await (await jobFor({}, {})).run({}, { event: "push", payload: {} });
    expect(code).toBe(1);
    expect(errors).toEqual([expect.stringMatching(/^E_NO_PULL_REQUEST: The push event.*pr-number: /s)]);
  });
});

test("rules come from the base unless rules-from says otherwise, and code never from the workspace", async () => {
  const job = await jobFor(RULE, {
    ...forbidding("start"),
    ".github/diffrule.yml": "rules:\n  no-launch: off\n",
    ...LAUNCH,
  });
  writeFiles(job.workspace, {
    ...forbidding("launch", "nit"),
    "src/app.js": "// The test merge.\n\n\nlaunch();\n",
  });
  const found = async (from) => {
    const { result } = await job.run({ ...OWN_RULES, "rules-from": from });
    return result.feedback.map(({ rule, severity, lineNumber }) => `${rule} ${severity} ${lineNumber}`);
  };
  expect(await found("base")).toEqual(["no-launch must-fix 2"]);
  expect(await found("head")).toEqual(["no-start should-fix 1"]);
  expect(await found("workspace")).toEqual(["no-launch nit 2"]);
});

test("rules shared through the disk join the base's", async () => {
  const job = await jobFor(RULE, LAUNCH);
  writeFiles(join(job.workspace, "shared"), forbidding("start"));
  const rules = `${join(job.workspace, "shared/.github/review-rules")}\n.github/review-rules\n`;
  const { result } = await job.run({ ...OWN_RULES, rules });
  expect(result.feedback.map(({ rule }) => rule).sort()).toEqual(["no-launch", "no-start"]);
});

test("a failed gate fails the step after everything is delivered", async () => {
  const job = await jobFor(RULE, LAUNCH);
  const { code, errors, outputs, result, summary } = await job.run({ ...OWN_RULES, "fail-on": "must-fix" });
  expect({ code, errors }).toEqual({ code: 1, errors: ["1 finding is must-fix."] });
  expect(result).toMatchObject({ success: true, feedback: [{ rule: "no-launch" }] });
  expect(outputs["artifact-id"]).toBe("1");
  expect(summary).toContain("no-launch");
});

test("a model with no key is partial, and a required check can allow that", async () => {
  const job = await jobFor({ ...RULE, ".github/review-rules/tidy.md": "Keep it tidy.\n" }, LAUNCH);
  const inputs = { ...OWN_RULES, model: "anthropic", "api-key": "", "require-complete": true };
  expect((await job.run(inputs)).code).toBe(1);
  const { code, outputs, warnings } = await job.run({ ...inputs, "allow-incomplete": "no-model" });
  expect(code).toBe(0);
  expect(outputs).toMatchObject({ status: "partial", "incomplete-reasons": "no-model", violations: "1" });
  expect(warnings).toContainEqual(expect.stringContaining("Partial review (no-model)"));
});

test("the artifact and the summary can be turned off", async () => {
  const job = await jobFor(RULE, LAUNCH);
  const step = await job.run({
    ...OWN_RULES,
    "upload-artifact": false,
    "job-summary": false,
    "output-dir": "out",
  });
  expect(step).toMatchObject({ code: 0, summary: "", outputs: { "artifact-name": "" } });
  expect(step.warnings).toEqual([expect.stringContaining(`See ${join(job.workspace, "out")}.`)]);
  expect(job.services.requests).toEqual([]);
});

test("300 files cost at most 20 requests, with a config and rules of every kind", async () => {
  const setup = {
    ...RULE,
    ".gitattributes": "*.gen.js linguist-generated\n",
    ".github/diffrule.yml": "ignore: [legacy/**]\n",
    "AGENTS.md": "Name things well.\n",
    "REVIEW_CRITERIA.md": "Test what you change.\n",
  };
  const job = await jobFor(
    { ...setup, ...manyFiles(300, (index) => `wait(${index});\n`) },
    manyFiles(300, (index) => `launch(${index});\n`),
    { limits: { diffLines: 1000 } },
  );
  job.repository.git("switch", "--quiet", "main");
  job.repository.commit({ "later.js": "later();\n" });
  const { outputs } = await job.run({ ...OWN_RULES, "import-rules": true });
  expect(outputs.violations).toBe("300");
  expect(job.server.requests.length).toBeLessThanOrEqual(20);
});

test("past GitHub's list of files it is partial, unless a checkout supplies the rest", async () => {
  const limits = { diffFiles: 2, listedFiles: 3 };
  const job = await jobFor(
    RULE,
    manyFiles(5, (index) => `launch(${index});\n`),
    { limits },
  );
  expect((await job.run(OWN_RULES)).outputs).toMatchObject({
    status: "partial",
    "incomplete-reasons": "limit",
    violations: "3",
  });
  const checkedOut = await job.run(OWN_RULES, { env: { GITHUB_WORKSPACE: job.repository.root } });
  expect(checkedOut.outputs).toMatchObject({ status: "complete", violations: "5" });
});

test("shards merge into what one job reports, and a missing one is an error", async () => {
  const job = await jobFor(
    RULE,
    manyFiles(6, (index) => `launch(${index});\n`),
  );
  const whole = await job.run(OWN_RULES);
  const runShard = async (index) => {
    await job.run({ ...OWN_RULES, shard: `${index}/2` });
    const { name, files } = job.services.artifacts.at(-1);
    writeFiles(join(job.workspace, "review-shards", name), files());
  };
  const merge = () => job.run({ mode: "merge" });

  expect((await merge()).errors).toEqual([
    expect.stringContaining("There is no review.json in review-shards"),
  ]);
  await runShard(1);
  expect(await merge()).toMatchObject({ code: 1, outputs: { status: "failed" } });
  await runShard(2);
  expect(await merge()).toMatchObject({
    code: 0,
    outputs: { status: "complete", violations: "6", feedback: whole.outputs.feedback, "pr-number": "42" },
  });
});
