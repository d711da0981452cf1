import { readdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { runCli } from "../support/bundle.js";
import { startModelServer } from "../support/model-server.js";
import { PROJECT_FILES, planOf, task } from "../support/plan.js";
import { createProject } from "../support/project.js";
import { closeAfterTest } from "../support/pull-request.js";
import { temporaryFolder, writeFiles } from "../support/repository.js";

const READY = planOf(task("Retry failed orders"));
const REVISE = planOf(task("Wait (delay TBD)"));
const BLOCKED = planOf(task("Edit `src/gone.ts`"));
const projectWith = (files) => createProject({ ...PROJECT_FILES, ...files });
const brief = ({ code, stdout }) => `${code} ${stdout.split("\n")[0]}`;

test("the first line is the verdict, and only READY or an allowed revision passes", async () => {
  const { run } = projectWith({ "PLAN.md": READY, "revise.md": REVISE, "blocked.md": BLOCKED });
  const lenient = ["--fail-on", "blocked"];
  const runs = [
    [],
    ["revise.md"],
    ["revise.md", ...lenient],
    ["blocked.md", ...lenient],
    ["--fail-on", "never"],
    ["no.md"],
  ];
  const results = await Promise.all(runs.map((args) => run(["review-plan", ...args])));
  expect(results.map(brief)).toEqual([
    "0 READY",
    "1 NEEDS_REVISION",
    "0 NEEDS_REVISION",
    "1 BLOCKED",
    "2 ",
    "1 BLOCKED",
  ]);
});

test("without PLAN.md the newest of docs/plans is read, and with none it asks for a path", async () => {
  const { run, root, write } = projectWith({});
  expect((await run(["review-plan"])).stdout).toMatch(/^BLOCKED\n.*Give the plan's path/s);
  write({ "docs/plans/a.md": READY, "docs/plans/b.md": BLOCKED, "docs/plans/done/c.md": BLOCKED });
  utimesSync(join(root, "docs/plans/b.md"), 1, 1);
  expect((await run(["review-plan", "--format", "json"])).json()).toMatchObject({
    verdict: "READY",
    path: "docs/plans/a.md",
    tasks: [{ title: "Retry failed orders", line: 9, done: false, files: ["src/cart.ts"], verified: true }],
    actions: [],
  });
});

test("each run saves a new report, and changes nothing else", async () => {
  const { run, root, git } = projectWith({ "PLAN.md": REVISE });
  await run(["review-plan", "--pr-url", "https://github.com/acme/shop/pull/42/files"]);
  await run(["review-plan"]);
  const [first, second] = readdirSync(join(root, "reviews")).sort();
  expect(`${first} ${second}`).toMatch(/^\d{4}-\d\d-\d\d \d{4}-\d\d-\d\d-\d{4}$/);
  const report = readFileSync(join(root, "reviews", first, "PLAN-REVIEW.md"), "utf8");
  expect(report).toContain(`(\`${git("rev-parse", "HEAD")}\`)\n- **Subject:** Start the project`);
  expect(report).toMatch(/\[PLAN.md:9\]\(https:\/\/github.com\/acme\/shop\/pull\/42\/files#diff-\w{64}R9\)/);
  expect(git("status", "--porcelain")).toBe("?? reviews/");
});

test("outside git it works, and -o keeps an earlier report", async () => {
  const cwd = temporaryFolder();
  writeFiles(cwd, { ...PROJECT_FILES, "PLAN.md": READY, "out/PLAN-REVIEW.md": "earlier" });
  const { stdout } = await runCli(["review-plan", "-o", "out", "--format", "markdown"], { cwd });
  expect(stdout).toContain("- **Branch:** none\n- **Commit:** none");
  const saved = (name) => readFileSync(join(cwd, "out", name), "utf8");
  expect([saved("PLAN-REVIEW.md"), saved("PLAN-REVIEW-2.md")]).toEqual(["earlier", stdout]);
});

test("an ignored file exists, and a document outside the repository is not read", async () => {
  const outer = temporaryFolder();
  writeFiles(outer, {
    "design.md": "We chose Redis.",
    "shop/PLAN.md": planOf("- [ ] Redis or Memcached? See [it](../design.md)"),
  });
  expect(brief(await runCli(["review-plan"], { cwd: join(outer, "shop") }))).toBe("1 BLOCKED");
  const { run, write } = projectWith({ ".gitignore": "gone.ts", "PLAN.md": BLOCKED });
  write({ "src/gone.ts": "" });
  expect((await run(["review-plan", "--format", "json"])).json().findings).toEqual([]);
});

test("a plan over 2 MB and a binary one are refused by name", async () => {
  const { run, write } = projectWith({});
  write({ "big.md": READY.padEnd(2 * 1024 * 1024 + 1), "binary.md": "\0\x01" });
  const [big, binary] = await Promise.all([
    run(["review-plan", "big.md"]),
    run(["review-plan", "binary.md"]),
  ]);
  expect(big).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("E_PLAN_TOO_LARGE: big.md"),
  });
  expect(binary).toMatchObject({ code: 2, stderr: expect.stringContaining("E_PLAN_UNREADABLE: binary.md") });
});

test("a model adds findings, its failure is an error, and its absence is said", async () => {
  const point = {
    kind: "unmade-choice",
    line: 9,
    quote: "Retry failed orders",
    finding: "How?",
    recommendation: "Say.",
  };
  const replies = [{ json: { findings: [point] } }, { status: 401 }];
  const server = closeAfterTest(await startModelServer(({ index }) => replies[index]));
  const { run } = projectWith({ "PLAN.md": READY });
  const args = [
    "review-plan",
    "--no-cache",
    "--model",
    "openai-compatible/test",
    "--model-base-url",
    server.url,
  ];
  expect((await run(args)).stdout).toMatch(/^BLOCKED\n.*How\? The plan says: "Retry failed orders"/s);
  expect(await run(args, { env: { DIFFRULE_API_KEY: "wrong-key" } })).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("E_MODEL_FAILED"),
  });
  const unjudged = await run([...args, "--max-calls", "0", "--require-complete"]);
  expect(unjudged).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("The model did not judge the whole plan."),
  });
});
