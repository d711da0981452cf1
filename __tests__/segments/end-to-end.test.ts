import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { GIT_DIFF, readGitDiff } from "../../scripts/history/git-diff.js";
import { reviewFaults } from "../../scripts/history/review-faults.js";
import { runCli } from "../support/bundle.js";
import { applyEdits, edits } from "../support/edits.js";
import { readMarks } from "../support/marked-source.js";
import { createRepository } from "../support/repository.js";
import { SAMPLES } from "./samples/index.js";

const SEED = 20_261_225;
const COMMITS = 2;
/** Each commit edits every sample this many times over, since starting the CLI costs more than a file does. */
const COPIES = 4;

const rule = (fields) => `---\n${fields}\n---\nA rule for this test.\n`;
const RULES = {
  ".github/review-rules/text.md": rule("match: { regex: 'alarm|Cart' }"),
  ".github/review-rules/call.md": rule("match: { pattern: alarm($A) }"),
  ".github/review-rules/lost.md": rule("match: { regex: 'return|items' }\nwhen: removed\nremoval: any"),
};
const INSERTIONS = ["alarm(1);", "\talarm('é 🛒');  ", "alarm(\n  2);", "}", "++i;", "-- alarm"];
const ENDINGS = {
  lf: (text) => text,
  crlf: (text) => text.replaceAll("\n", "\r\n"),
  unended: (text) => text.replace(/\n$/, ""),
};

const files = SAMPLES.flatMap(([name, marked]) =>
  Array.from({ length: COPIES }, (_, copy) => ({
    path: `copy ${copy}/${name}`,
    text: readMarks(marked).text,
  })),
);
const plan = fc.record({
  steps: edits,
  ending: fc.constantFrom(...Object.values(ENDINGS)),
  isUndone: fc.boolean(),
});

test("on generated commits, segments hold git's changed lines and findings sit on their code", async () => {
  const reported = new Set();
  const property = fc.asyncProperty(fc.tuple(...files.map(() => plan)), async (plans) => {
    const [before, after] = [{ ...RULES }, {}];
    files.forEach(({ path, text }, index) => {
      const { steps, ending, isUndone } = plans[index];
      const versions = [text, applyEdits(text, steps, INSERTIONS)].map(ending);
      [before[path], after[path]] = isUndone ? versions.reverse() : versions;
    });
    const { root, git, commit } = createRepository(before);
    commit(after);
    const run = await runCli(
      ["review", "HEAD", "--format", "json", "--fail-on", "never", "--no-checks", "--no-builtin-rules"],
      {
        cwd: root,
      },
    );
    expect(run).toMatchObject({ code: 0 });

    const review = run.json();
    // `git` trims its output, and with it a last line of blank context.
    const diff = readGitDiff(`${git(...GIT_DIFF, "HEAD^", "HEAD")}\n \n \n `);
    expect(reviewFaults(review, diff)).toEqual([]);
    expect(review.files.filter((file) => file.skipped !== null)).toEqual([]);
    for (const finding of review.feedback) reported.add(finding.rule);
  });
  await fc.assert(property, { seed: SEED, numRuns: COMMITS, endOnFailure: true });
  expect([...reported]).toEqual(expect.arrayContaining(["text", "call", "lost"]));
}, 120_000);
