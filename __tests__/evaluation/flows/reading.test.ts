import { expect, test } from "@jest/globals";
import { createAnalyser } from "../../../src/compose/analyser.js";
import { createFollower } from "../../../src/compose/follower.js";
import { DiffruleError } from "../../../src/errors.js";
import { TermStore } from "../../../src/evaluation/flows/term-store.js";
import { UnchangedFiles } from "../../../src/evaluation/flows/unchanged-files.js";
import { changedFile, memorySnapshot } from "../../support/changed-file.js";
import { acmeFile, exported, pairsOf, reviewFlows } from "../../support/flow-review.js";

const calling = (next, head, ...body) =>
  acmeFile(`import { ${next} } from "./${next}.js";`, ...exported(head, ...body));
const ENTRY = { "a.js": calling("h1", "start()", "h1(acme.form.name);") };

/** Helpers that hand a value on, from `h1.js` to the last, which runs it. */
function chain(length) {
  const textOf = (n) =>
    n === length
      ? acmeFile(...exported(`h${n}(name)`, "acme.run(name);"))
      : calling(`h${n + 1}`, `h${n}(name)`, `h${n + 1}(name);`);
  return Object.fromEntries(Array.from({ length }, (_, index) => [`h${index + 1}.js`, textOf(index + 1)]));
}

test("only files that a value reaches are read, in one batch for each step", async () => {
  const base = {
    ...chain(3),
    "other.js": acmeFile(),
    "g.js": acmeFile(...exported("g(name)", "acme.run(name);")),
  };
  const edits = {
    ...ENTRY,
    "b.js": calling("g", "start()", "g(acme.form.name);"),
    "c.js": calling("other", "idle()"),
  };
  const { found, reads, coverage } = await reviewFlows(base, edits);
  expect(found).toEqual(["a.js:4 9", "b.js:4 9"]);
  expect(reads).toEqual(["list", ["h1.js", "g.js"], ["h2.js"], ["h3.js"]]);
  expect(coverage).toMatchObject({ gaps: [], notes: [] });
});

test("nothing is listed for a change that leads nowhere", async () => {
  expect((await reviewFlows(chain(1), { "a.js": "export const one = 1;\n" })).reads).toEqual([]);
});

test("a value is followed through three unchanged files, and the review says when it went on", async () => {
  const { found, reads, coverage } = await reviewFlows(chain(4), ENTRY);
  expect(found).toEqual([]);
  expect(reads.flat()).not.toContain("h4.js");
  expect(coverage.notes).toEqual([expect.stringMatching(/through 3 unchanged files.*`a\.js`/)]);
});

test("how deep one file's search goes does not hang on what another has read", async () => {
  const { found } = await reviewFlows(chain(4), {
    ...ENTRY,
    "b.js": calling("h4", "start()", 'h4("fixed" + acme.form.id);'),
  });
  expect(found).toEqual(["b.js:4 9"]);
});

test("a helper that makes a value safe is believed once it is read, and is a doubt in a saved diff", async () => {
  const base = { "safe.js": acmeFile(...exported("safe(name)", "return acme.quote(name);")) };
  const edits = { "a.js": calling("safe", "start()", "acme.run(safe(acme.form.name));") };
  expect((await reviewFlows(base, edits)).found).toEqual([]);
  const saved = await reviewFlows(base, edits, { saved: true });
  expect([saved.found, saved.status]).toEqual([["a.js:4 6"], "complete"]);
});

test("a saved diff says that a value went into a file which it does not hold", async () => {
  const { found, coverage } = await reviewFlows(chain(1), ENTRY, { saved: true });
  expect([found, coverage.unchecked]).toEqual([[], [{ path: "a.js", reason: "context" }]]);
  expect(coverage.notes).toContainEqual(expect.stringContaining("not followed from `a.js`"));
});

test("a head that cannot be read makes the review partial, and keeps what the change shows", async () => {
  const read = () =>
    Promise.reject(new DiffruleError("E_GITHUB_RATE_LIMIT", "The limit was reached.", "Wait."));
  const edits = { ...ENTRY, "b.js": acmeFile("acme.run(acme.form.name);") };
  const review = await reviewFlows(chain(1), edits, { alter: ({ head }) => ({ head: { ...head, read } }) });
  expect([review.found, review.status]).toEqual([["b.js:2 9"], "partial"]);
  expect(review.coverage.gaps).toEqual([
    { reason: "limit", details: expect.stringContaining("The limit was reached.") },
  ]);
});

test("a helper that is too large stays unread, with a note", async () => {
  const { found, coverage } = await reviewFlows(
    { "h1.js": chain(1)["h1.js"] + "//\n".repeat(200_000) },
    ENTRY,
  );
  expect([found, coverage.notes]).toEqual([[], [expect.stringMatching(/^Too large.*`h1\.js`/)]]);
});

test.each([
  ["files", { files: 2, bytes: 1000 }],
  ["bytes", { files: 10, bytes: 15 }],
])("reading stops at a count of %s, and says so", async (_, bounds) => {
  const head = memorySnapshot({
    "a.js": "one();\n",
    "b.js": "two();\n",
    "c.js": "three();\n",
    "d.js": "four();\n",
  });
  const files = new UnchangedFiles(head, createAnalyser(), { ...bounds, bytesOfOne: 100 });
  await files.read([["a.js", "b.js"]]);
  expect(files.gaps.size).toBe(0);
  await files.read([["c.js", "d.js"]]);
  expect(["a.js", "b.js", "c.js", "d.js"].filter((path) => files.modulesAt(path).length > 0)).toEqual([
    "a.js",
    "b.js",
  ]);
  expect([...files.gaps]).toEqual([expect.stringContaining("were not followed into the rest")]);
});

test("terms that are kept packed come back the same", async () => {
  const files = Object.entries(chain(3)).map(([path, text]) => changedFile(path, null, text));
  const [plain, packed] = [new TermStore(createAnalyser()), new TermStore(createAnalyser(), 1)];
  await Promise.all([plain.add(files), packed.add(files)]);
  expect(packed.modulesAt("h2.js")).toHaveLength(1);
  expect(packed.modulesAt("h2.js")).toEqual(plain.modulesAt("h2.js"));
  // The engine recalls its work only for the very same terms.
  expect(packed.modulesAt("h2.js")).toBe(packed.modulesAt("h2.js"));
});

test("a fault in the engine costs that file's flows, and does not look clean", async () => {
  const alter = ({ analyser }) => ({
    analyser: {
      ...analyser,
      follow: (requests) =>
        analyser.follow(
          requests.map(({ entries: [entry], codebase }) => ({
            entries: [entry.path === "a.js" ? { ...entry, body: [null] } : entry],
            codebase,
          })),
        ),
    },
  });
  const text = acmeFile("acme.run(acme.form.name);");
  const review = await reviewFlows({}, { "a.js": text, "b.js": text }, { alter });
  expect([review.found, review.status]).toEqual([["b.js:2 9"], "partial"]);
  const pairs = pairsOf({ files: review.files.filter(({ path }) => path === "a.js") });
  expect(new Set(pairs.map(({ reason }) => reason))).toEqual(new Set(["limit"]));
});

test("a search that never ends is stopped, and after five no more are tried", async () => {
  const follow = createFollower(async () => [], 20);
  const endless = new Proxy(
    {},
    {
      get: () => {
        for (;;);
      },
    },
  );
  const followed = await follow(Array(6).fill({ entries: [endless], codebase: endless }));
  expect(followed.map(({ limit }) => limit)).toEqual([
    ...Array(5).fill(expect.stringContaining("ran out of time")),
    expect.stringContaining("too often"),
  ]);
});

test("code that is nested too deeply is a limit", async () => {
  const review = await reviewFlows(
    {},
    { "a.js": acmeFile(`acme.run(${"f(".repeat(600)}1${")".repeat(600)});`) },
  );
  expect(review.coverage.gaps).toContainEqual({
    reason: "limit",
    details: expect.stringContaining("nested too deeply"),
  });
});

test("a secret in a name is masked, in a changed file and in an unchanged one", async () => {
  const tokens = ["aB3dE5fG7hJ9kL1mN3pQ5rS7tU9vW1xY3zA5", "Zy8xW6vU4tS2rQ0pN8mL6kJ4hG2fE0dC8bA6"].map(
    (rest) => `ghp_${rest}`,
  );
  const base = { "field.js": acmeFile(...exported("field()", `return acme.form["${tokens[0]}"];`)) };
  const review = await reviewFlows(base, {
    "a.js": calling("field", "start()", "acme.run(field());", `acme.run(acme.form["${tokens[1]}"]);`),
  });
  expect(review.found).toHaveLength(2);
  expect(JSON.stringify(review)).not.toContain("ghp_");
});

test("the file of a type that input is declared with is read, for what its fields allow", async () => {
  const base = { "job.ts": "export class Job { @IsIn(MODES) mode: string; note: string; }\n" };
  const body = ["const job: Job = acme.form.job;", "acme.run(job.mode);", "acme.run(job.note);"];
  const edits = { "a.ts": acmeFile('import { Job } from "./job.js";', ...exported("start()", ...body)) };
  const { found, reads } = await reviewFlows(base, edits);
  expect(found).toEqual(["a.ts:6 9"]);
  expect(reads).toEqual(["list", ["job.ts"]]);
});

test("a file is searched no differently for standing in a change whose files share thousands of functions", async () => {
  const steps = Array.from({ length: 300 }, (_, n) => `function s${n}() {}`);
  const calls = steps.map((_, n) => `s${n}();`);
  const base = { ...chain(4), "busy.js": acmeFile(...steps, ...exported("busy()", ...calls)) };
  const callers = Array.from({ length: 10 }, (_, n) => [`${n}.js`, calling("busy", "start()", "busy();")]);
  const { found, coverage } = await reviewFlows(base, {
    ...Object.fromEntries(callers),
    "busy.js": `${base["busy.js"]}busy();\n`,
    ...ENTRY,
    "b.js": calling("h4", "start()", "h4(acme.form.id);"),
  });
  expect(found).toEqual(["b.js:4 9"]);
  expect(coverage.notes).toEqual([expect.stringMatching(/go further from `a\.js`\.$/)]);
});
