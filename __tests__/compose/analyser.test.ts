import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@jest/globals";
import { createAnalyser } from "../../src/compose/analyser.js";
import { DIST, runCli } from "../support/bundle.js";
import { changedFile } from "../support/changed-file.js";
import { acmeFile, exported, reviewFlows } from "../support/flow-review.js";
import { analyse as analyseWith, patternRule, violationsOf } from "../support/patterns.js";
import { temporaryFolder } from "../support/repository.js";
import { engine } from "../support/syntax.js";

const workerEntry = pathToFileURL(join(DIST, "analysis-worker.js"));
const BY_TREE = patternRule({ match: "eval($A)" }, "by-tree");
const BY_TEXT = patternRule({ match: { regex: "eval\\(", in: "code" } }, "by-text");
const source = (name) => `function ${name}() {\n  eval(a);\n}\n`;
const added = (path, text = source("f")) => changedFile(path, null, text);
const analyse = (files, rules, by) => analyseWith(files, rules, { by });
const outcomes = ({ patternPairs }) =>
  patternPairs.flat().map(({ rule, verdict }) => `${rule}: ${verdict.score ?? verdict.reason}`);

/** The real engine, but for what `parse` does with a text that says "poison". */
function poisonedEngine(fault) {
  return {
    async grammar(id) {
      const grammar = await engine.grammar(id);
      return {
        ...grammar,
        parse: (text, options) => (text.includes("poison") ? fault(options) : grammar.parse(text, options)),
      };
    },
  };
}

test("a file past the size limit gets text rules only, even on a 5 MB line", async () => {
  const line = `${"eval(a); 'eval(' ".repeat(20_000)}${"x".repeat(5_000_000)}\n`;
  const file = { ...added("a.js", line), oldText: null, newText: null, text: "too-large" };
  const [analysis] = await analyse([file], [BY_TREE, BY_TEXT]);
  expect(outcomes(analysis)).toEqual(["by-tree: limit", "by-text: 9"]);
  expect(analysis.limit).toMatch(/size limit/);
});

test.each([
  ["a.js", `${"f(".repeat(10_000)}\neval(a)\n${")".repeat(10_000)}\n`],
  ["a.ts", `${"if (a) {".repeat(10_000)}\neval(a)\n${"}".repeat(10_000)}\n`],
  ["a.py", `x = ${"[".repeat(10_000)}\neval(a)\n${"]".repeat(10_000)}\n`],
])("nesting 10,000 deep is searched to the bottom in %s", async (path, text) => {
  const deep = patternRule({
    match: { pattern: "eval($A)", not: { inside: { pattern: "safe($$$)", stopBy: "end" } }, in_file: "a" },
  });
  const [analysis] = await analyse([changedFile(path, text.replace("eval", "show"), text)], [deep, BY_TEXT]);
  expect(analysis.limit).toBeNull();
  expect(violationsOf(analysis).map(({ line }) => line)).toEqual([2, 2]);
});

test("a catastrophic regex is harmless, on its own and inside a rule", async () => {
  const rules = [
    patternRule({ match: { regex: "^(a+)+$" } }, "alone"),
    patternRule({ match: { kind: "identifier", regex: "^(a+)+$" } }, "inside"),
  ];
  const [analysis] = await analyse([added("a.js", `${"a".repeat(5000)}b\n`)], rules);
  expect(outcomes(analysis)).toEqual(["alone: 1", "inside: 1"]);
});

test.each([
  [
    "crashes",
    () => {
      throw new WebAssembly.RuntimeError("memory access out of bounds");
    },
    /out of bounds/,
  ],
  [
    "hangs",
    () => {
      for (;;);
    },
    /ran out of time/,
  ],
  ["is stopped", () => null, /ran out of time/],
])("a grammar that %s costs only that file's structure", async (_, fault, limit) => {
  const faulty = createAnalyser({ engine: poisonedEngine(fault), timeLimitMs: 2000, workerEntry });
  const [before, poisoned, after] = await analyse(
    [added("a.js", source("aVeryLongName")), added("b.js", source("poison")), added("c.js")],
    [BY_TREE, BY_TEXT],
    faulty,
  );
  expect(poisoned.limit).toMatch(limit);
  expect(poisoned.segments.map(({ name }) => name)).toEqual(["Lines 1-3"]);
  expect(outcomes(poisoned)).toEqual(["by-tree: limit", "by-text: 9"]);
  for (const sound of [before, after])
    expect([sound.limit, ...outcomes(sound)]).toEqual([null, "by-tree: 9", "by-text: 9"]);
});

test("the real parser stops when it is told to, and then parses the next text afresh", async () => {
  const grammar = await engine.grammar("javascript");
  expect(grammar.parse("a();".repeat(10_000), { shouldStop: () => true })).toBeNull();
  expect(grammar.parse("b").rootNode.toString()).toBe("(program (expression_statement (identifier)))");
});

test("a pattern that would run for hours is stopped, named, and after two files not tried again", async () => {
  const runaway = patternRule(
    { match: "f($$$, $A, $$$, $B, $$$, $C, $$$, $D, $$$, $E, $$$, $A)" },
    "runaway",
  );
  const names = Array.from({ length: 400 }, (_, index) => `a${index}`);
  const files = ["a.js", "b.js", "c.js"].map((path) => added(path, `f(${names}, eval(a));\n`));
  const analyses = await analyse(
    files,
    [runaway, BY_TREE],
    createAnalyser({ engine, timeLimitMs: 1500, workerEntry }),
  );
  expect(analyses.filter(({ limit }) => /runaway ran out of time/.test(limit))).toHaveLength(2);
  expect(analyses.map(outcomes).sort()).toEqual([
    ["runaway: limit", "by-tree: 9"],
    ["runaway: limit", "by-tree: limit"],
    ["runaway: limit", "by-tree: limit"],
  ]);
});

test("several threads give what one gives, in the same order", async () => {
  const files = Array.from({ length: 12 }, (_, index) =>
    added(`f${index}.js`, `${"// filler\n".repeat(2000 + index)}${source(`f${index}`)}`),
  );
  const threaded = createAnalyser({ engine, workerEntry, charactersPerThread: 1, maxThreads: 3 });
  expect(await analyse(files, [BY_TREE], threaded)).toEqual(await analyse(files, [BY_TREE]));
});

test("a thread that was started early takes the rules that come later", async () => {
  const files = [added("a.js"), added("b.js")];
  // Only a worker can parse, and it has taken both files before this thread is free.
  const by = createAnalyser({ engine: null, workerEntry, charactersPerThread: 1, maxThreads: 2 });
  await by.expect(files);
  by.meanwhile(files, () => new Promise((done) => setImmediate(done)));
  expect((await analyse(files, [BY_TREE], by)).map(outcomes)).toEqual(Array(2).fill(["by-tree: 9"]));
});

test("an analysis that ends leaves the threads of another running", async () => {
  const by = createAnalyser({ engine, workerEntry, charactersPerThread: 1, maxThreads: 2 });
  const [many, one] = await Promise.all([
    analyse([added("a.js"), added("b.js")], [BY_TREE], by),
    analyse([added("c.js")], [BY_TREE], by),
  ]);
  expect([...many, ...one].map(outcomes)).toEqual(Array(3).fill(["by-tree: 9"]));
});

test("other work begins at once only beside a middling amount of source, and its failure costs no analysis", async () => {
  const charactersPerThread = 3 * source("f").length;
  const by = createAnalyser({ engine, workerEntry, charactersPerThread, maxThreads: 2 });
  const files = [added("a.js"), added("b.js")];
  const failing = () => Promise.reject(new Error("no head"));
  expect(by.meanwhile(files.slice(1), failing)).toBeUndefined();
  expect(by.meanwhile([...files, ...files, ...files], failing)).toBeUndefined();
  const work = by.meanwhile(files, failing);
  expect((await analyse(files, [BY_TREE], by)).map(outcomes)).toEqual(Array(2).fill(["by-tree: 9"]));
  await expect(work).rejects.toThrow("no head");
});

test("a search beside the pattern stage finds what one after it finds", async () => {
  const calling = (...body) => acmeFile('import { run } from "./run.js";', ...exported("start()", ...body));
  const base = {
    "run.js": acmeFile(...exported("run(name)", "acme.run(name);")),
    "a.js": calling("run(acme.form.old);"),
  };
  const edits = {
    "a.js": calling("run(acme.form.old);", "run(acme.form.id);"),
    "b.js": calling("run(acme.form.id);"),
  };
  const begun = [];
  const alter = ({ setup }) => {
    const by = createAnalyser({
      engine,
      workerEntry,
      charactersPerThread: 200,
      maxThreads: 2,
      ownFrameworks: setup.frameworks,
    });
    const meanwhile = (files, work) => by.meanwhile(files, () => begun.push(files.length) && work());
    return { analyser: { ...by, meanwhile } };
  };
  const beside = await reviewFlows(base, edits, { alter });
  expect([begun, beside.found]).toEqual([[2], ["b.js:4 9", "a.js:5 9"]]);
  expect(beside).toEqual(await reviewFlows(base, edits));
});

// On the Swift grammar it can take gigabytes.
test("V8's optimising compiler works on one wasm module, the parser, and on no grammar", async () => {
  const lines = Array.from(
    { length: 1500 },
    (_, index) => `+func f${index}(a: Int) -> String { return "\\(a + ${index})" }`,
  );
  const input = `--- /dev/null\n+++ b/A.swift\n@@ -0,0 +1,${lines.length} @@\n${lines.join("\n")}\n`;
  const probe = 'import v8 from "node:v8"; v8.setFlagsFromString("--trace-wasm-compilation-times")';
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(probe)}` };
  const { stdout } = await runCli(["review", "--diff", "-"], { cwd: temporaryFolder(), input, env });
  const modulesBy = (compiler) =>
    new Set(stdout.match(new RegExp(`0x[\\da-f]+(?=#\\d+ using ${compiler})`, "gi")));
  expect(modulesBy("Liftoff").size).toBeGreaterThan(1);
  expect(modulesBy("TurboFan").size).toBe(1);
});
