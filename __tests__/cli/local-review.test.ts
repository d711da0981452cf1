import { existsSync, readdirSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { runChecks } from "../../src/workspace/quality-checks.js";
import { runCli } from "../support/bundle.js";
import { startGitHub } from "../support/github-server.js";
import { CONFIG, createProject, functionOf, NO_CONSOLE, placesOf, RULES } from "../support/project.js";
import { temporaryFolder, writeFiles } from "../support/repository.js";

const FAULT = { "src/cart.ts": functionOf("total", "console.log(order);") };
const faulty = (more = {}, branch = "feature/59-totals") =>
  createProject({ [`${RULES}/no-console.md`]: NO_CONSOLE, ...more }, FAULT, branch);
const short = (project, ref = "HEAD") => project.git("rev-parse", ref).slice(0, 7);
const has = (project, path) => existsSync(join(project.root, path));

describe("where the report goes", () => {
  test("with no target: a folder named after the branch, or the issue's, whose text is the intent", async () => {
    const project = faulty();
    const { summary } = await project.review();
    const head = short(project);
    expect(summary.summaryFile).toBe(`.ai/feature-59-totals/review-summary-${head}.md`);
    expect(readdirSync(join(project.root, ".ai/feature-59-totals")).sort()).toEqual(
      [
        `review-${head}.md`,
        `review-summary-${head}.md`,
        "review-checklist.md",
        "review-manifest.json",
        "review-plan.md",
        "review.html",
        "review.json",
        "review.rdjson",
        "review.sarif",
      ].sort(),
    );
    project.write({
      ".ai/issue-590-other/issue.md": "No.",
      ".ai/issue-59-cart/issue.md": "Totals include tax.",
    });
    expect((await project.review()).intentFile).toBe(".ai/issue-59-cart/issue.md");
    expect(has(project, `.ai/issue-59-cart/review-${head}.md`)).toBe(true);
  });

  test("any other target saves nothing, unless -o names a folder, which is then never reviewed", async () => {
    const project = faulty();
    await project.review("HEAD");
    expect(has(project, ".ai")).toBe(false);
    const elsewhere = temporaryFolder();
    const range = `review-${short(project, "main")}-${short(project)}.md`;
    for (const [name, folder] of [
      ["x", ".ai/x"],
      [".ai/y", ".ai/y"],
      ["./out", "out"],
    ]) {
      await project.review("main..HEAD", "-o", name);
      expect(has(project, `${folder}/${range}`)).toBe(true);
    }
    await project.review("HEAD", "-o", elsewhere);
    expect(readdirSync(elsewhere)).toContain(`review-${short(project)}.md`);
    expect((await project.review("--uncommitted", "-o", "./out")).files).toEqual([]);
  });

  test("a pull request: its issue's folder if there is one, else its own; its rules come from the base", async () => {
    const project = faulty({ [CONFIG]: "checks: { Never: exit 1 }" });
    project.git("remote", "add", "origin", "git@github.com:acme/shop.git");
    project.write({ [`${RULES}/no-console.md`]: null });
    const server = await startGitHub(project);
    try {
      server.openPull({ number: 42, head: "feature/59-totals" });
      const env = { GITHUB_API_URL: server.apiUrl, GITHUB_TOKEN: "test" };
      const review = async (...args) =>
        (await project.run(["review", ...args, "--format", "json"], { env })).json();
      const first = await review("#42");
      expect([placesOf(first.feedback), first.qualityChecks]).toEqual([["src/cart.ts:2"], null]);
      expect(has(project, `.ai/pr-42/review-pr42-${short(project)}.md`)).toBe(true);
      project.write({ ".ai/issue-59-cart/issue.md": "" });
      expect((await review("42", "--repo", "acme/shop")).summary.summaryFile).toBe(
        ".ai/issue-59-cart/review-summary-42.md",
      );
      project.git("tag", "42");
      expect((await review("42")).target.kind).toBe("commit");
    } finally {
      await server.close();
    }
  });

  test("a folder that cannot be written stops the review with the reason", async () => {
    const { code, stderr } = await faulty().review("-o", "./src/cart.ts/out");
    expect([code, stderr]).toEqual([2, expect.stringContaining("E_OUTPUT_FAILED")]);
  });
});

describe("Ready for PR?", () => {
  const checks = (map) => ({ [CONFIG]: `checks: ${JSON.stringify(map)}` });
  const results = ({ qualityChecks }) => qualityChecks?.map(({ name, result }) => `${name} ${result}`);

  test("a planted fault says NO and why; mended, it says YES", async () => {
    const project = faulty();
    const report = async () => (await project.run(["review", "--format", "markdown"])).stdout;
    expect(await report()).toMatch(/- \[ \] .*src\/cart\.ts:2[\s\S]*Ready for PR\?[\s\S]*NO[\s\S]*must-fix/);
    project.commit({ "src/cart.ts": functionOf("total", "return order.total;") });
    expect(await report()).toMatch(/Ready for PR\?[\s*]*YES/);
  });

  test("the base branch's checks run, only with no target, and fail the gate", async () => {
    const project = createProject(
      checks({ Good: "exit 0", Bad: "exit 3", Absent: "no-such-tool-here" }),
      checks({ Sly: "echo > ran" }),
    );
    const review = (...flags) => project.run(["review", "--format", "json", ...flags]);
    const { code, json } = await review();
    expect([code, results(json())]).toEqual([1, ["Good pass", "Bad fail", "Absent not-run"]]);
    expect(has(project, "ran")).toBe(false);
    expect([(await review("--no-checks")).code, (await review("feature")).code]).toEqual([0, 0]);
  });

  test("a check that hangs is stopped, and one that edits files fails", async () => {
    let edits = 0;
    const context = {
      root: temporaryFolder(),
      env: process.env,
      signal: new AbortController().signal,
      timeLimitMs: 200,
      treeState: async () => "",
    };
    const [hung] = await runChecks(
      [{ name: "a", command: 'node -e "setInterval(() => {}, 1000)"' }],
      context,
    );
    expect(hung).toMatchObject({ result: "fail", details: "It was stopped after 0.2 s." });
    const editing = { ...context, timeLimitMs: 60_000, treeState: async () => String(edits++) };
    expect((await runChecks([{ name: "a", command: "exit 0" }], editing))[0].details).toContain(
      "changed tracked files",
    );
  });
});

describe("errors and empty changes", () => {
  test("no diff is a friendly message, exit 0 and valid JSON", async () => {
    const project = createProject({ "a.ts": "" });
    const { code, stderr, json } = await project.run(["review", "--format", "json"]);
    expect(json()).toMatchObject({ success: true, status: "complete", feedback: [], files: [] });
    expect([code, stderr, has(project, ".ai")]).toEqual([0, expect.stringMatching(/^E_NO_DIFF/), false]);
    expect((await project.run(["triage", "--format", "json"])).json().files.total).toBe(0);
  });

  test("an unknown target, and a folder outside git, exit 2", async () => {
    expect(await faulty().review("feature/59-total")).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/E_TARGET_NOT_FOUND[\s\S]*feature\/59-totals/),
    });
    expect(await runCli(["review"], { cwd: temporaryFolder() })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("E_NOT_A_REPOSITORY"),
    });
  });

  test("a missing merge base warns, and is recorded in the manifest and the report", async () => {
    const project = faulty();
    project.git("branch", "-D", "main");
    expect(await project.review("-o", "x")).toMatchObject({
      status: "partial",
      stderr: expect.stringContaining("E_MERGE_BASE_FAILED"),
    });
    for (const name of ["review-manifest.json", `review-${short(project)}.md`]) {
      expect(readFileSync(join(project.root, ".ai/x", name), "utf8")).toMatch(/E\\?_MERGE\\?_BASE\\?_FAILED/);
    }
  });

  test("a diff over 100 MB is refused at once, under a memory cap", async () => {
    const cwd = temporaryFolder();
    writeFiles(cwd, { "huge.diff": "" });
    truncateSync(join(cwd, "huge.diff"), 101 * 1024 * 1024);
    const result = await runCli(["review", "--diff", "huge.diff"], {
      cwd,
      env: { NODE_OPTIONS: "--max-old-space-size=64" },
    });
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("E_DIFF_TOO_LARGE") });
  });
});

test("-C, --staged, --since and a piped diff reach the same finding", async () => {
  const project = faulty();
  const review = async (args, input) =>
    placesOf(
      (
        await runCli(["-C", join(project.root, "src"), "review", ...args, "--format", "json"], { input })
      ).json().feedback,
    );
  expect(await review(["--since", "HEAD"])).toEqual(["src/cart.ts:2"]);
  expect(await review(["--diff", "-"], project.git("show"))).toEqual(["src/cart.ts:2"]);
  project.git("reset", "--soft", "HEAD~");
  expect(await review(["--staged"])).toEqual(["src/cart.ts:2"]);
});

test("triage prints the manifest, and writes it with the plan", async () => {
  const project = createProject(
    { "a.ts": "" },
    { "src/auth.ts": "a\n", "src/api/b.ts": "b\n", "yarn.lock": "c\n" },
  );
  const manifest = (await project.run(["triage", "--format", "json"])).json();
  expect(manifest).toMatchObject({
    version: "1.0",
    target: {
      branch: "feature",
      base: "main",
      head_sha: project.git("rev-parse", "HEAD"),
      merge_base_sha: project.git("rev-parse", "main"),
    },
    source: "local",
    offline: true,
    complexity: { lines_changed: 2, files_changed: 2, estimated_minutes: 5, effort: "small" },
    scope_weight: 6,
    priority_order: ["src/auth.ts", "src/api/b.ts", "yarn.lock"],
  });
  expect(readdirSync(join(project.root, ".ai/feature")).sort()).toEqual([
    "review-manifest.json",
    "review-plan.md",
  ]);
});

test("a clone of depth 1 is partial, and is not told that nothing changed", async () => {
  const project = faulty();
  const clone = temporaryFolder();
  project.git("clone", "--quiet", "--depth=1", "--no-single-branch", "--no-local", ".", clone);
  const { status, coverage, stderr } = await project.review("-C", clone, "--base", "origin/main");
  expect([status, coverage.reasons]).toEqual(["partial", ["merge-base"]]);
  expect(stderr).not.toContain("E_NO_DIFF");
});

test("--base is not dropped in silence where it means nothing", async () => {
  const project = faulty();
  expect((await project.review("--uncommitted", "--base", "main")).stderr).toContain("--base applies only");
  expect((await project.review("--base", "main")).stderr).not.toContain("--base applies only");
});
