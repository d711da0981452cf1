/** Reviews a small diff through a real llama-server. It proves the exchange, not the model's judgement. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { reviewSchema } from "../../src/review/schema.js";
import { prepareModel, startLlamaServer } from "./llama-server.js";

const RULE = "Never call `eval`. It runs untrusted text as code.\n";
const ADDED_LINES = ["function total(text) {", "  return eval(text);", "}"];
const DIFF = [
  "--- /dev/null",
  "+++ b/total.js",
  "@@ -0,0 +1,3 @@",
  ...ADDED_LINES.map((line) => `+${line}`),
  "",
];

if (spawnSync("llama-server", ["--version"]).error) {
  console.error(
    "llama-server is not on the PATH. Install llama.cpp, for example from conda-forge or Homebrew.",
  );
  process.exit(2);
}

const models = resolve(".tmp/live");
mkdirSync(models, { recursive: true });
const key = randomUUID();
const model = process.env.DIFFRULE_LIVE_MODEL ?? (await prepareModel(models));
const server = await startLlamaServer(model, key, join(models, "server.log"));
const project = mkdtempSync(join(tmpdir(), "diffrule-live-"));

function review(apiKey: string) {
  const cli = resolve(process.env.DIFFRULE_DIST ?? "dist", "cli.js");
  const target = ["review", "--diff", "-", "--rules", "rules", "--no-builtin-rules", "--format", "json"];
  const judge = ["--model", "openai-compatible/live", "--model-base-url", server.url, "--cache-dir", "cache"];
  const run = spawnSync(process.execPath, [cli, ...target, ...judge], {
    cwd: project,
    env: { ...process.env, DIFFRULE_API_KEY: apiKey },
    input: DIFF.join("\n"),
    encoding: "utf8",
  });
  assert.notEqual(run.stdout, "", run.stderr);
  return { exitCode: run.status, stderr: run.stderr, ...reviewSchema.parse(JSON.parse(run.stdout)) };
}

try {
  mkdirSync(join(project, "rules"));
  writeFileSync(join(project, "rules", "no-eval.md"), RULE);

  const rejected = review("not-the-key");
  assert.deepEqual([rejected.exitCode, rejected.status], [2, "failed"]);
  assert.match(rejected.stderr, /rejected the key/);
  console.log("A wrong key fails the review.");

  const first = review(key);
  const { overview, feedback, usage } = first;
  console.log({ overview, verdicts: first.files[0]?.segments[0]?.rules, feedback, usage });
  assert.equal(first.status, "complete", first.stderr);
  assert.equal(first.coverage.scored, 1);
  assert.ok(usage.calls > 0 && usage.inputTokens > 0 && usage.outputTokens > 0);
  for (const { lineNumber, snippet } of feedback)
    assert.equal(snippet.trim(), ADDED_LINES[lineNumber - 1]?.trim());
  console.log(`The pair was scored, with ${feedback.length} of 1 violations found.`);

  const rerun = review(key);
  assert.equal(rerun.usage.calls, 0, rerun.stderr);
  assert.deepEqual(rerun.feedback, feedback);
  console.log("A rerun made no call.");
} finally {
  server.stop();
  rmSync(project, { recursive: true });
}
