import { expect, test } from "@jest/globals";
import { changedFile } from "../../support/changed-file.js";
import { analyse, patternRule, reportedLines, sketch } from "../../support/patterns.js";

const LOG = { match: { pattern: "console.log($$$)" } };
const SQL = {
  match: { pattern: "db.query($Q, $$$?)", flows: { Q: { from: "req.query", unless: "escape($_)" } } },
};
const inFunction = (...lines) => sketch("a.ts", [" function f(req) {", ...lines, " }"]);

test("reports each new occurrence, and no old one", async () => {
  const file = inFunction("   console.log(1);", "+  console.log(1);", "   work();", "+  console.log(2);");
  expect(await reportedLines(LOG, file)).toEqual([3, 5]);
});

test("an edited hit is reported on its changed line", async () => {
  const file = inFunction("   console.log(", "-    a,", "+    b,", "   );");
  expect(await reportedLines(LOG, file)).toEqual([3]);
});

test.each([
  ["reindented", ["-  console.log(a);", "+  if (a) {", "+    console.log(a);", "+  }"]],
  ["rewrapped", ["-  console.log(a, b);", "+  console.log(", "+    a,", "+    b,", "+  );"]],
  ["moved", ["-  console.log(a);", "   one();", "   two();", "+  console.log(a);"]],
  ["only around an edited callback", ["   console.log(() => {", "-    a();", "+    b();", "   });"]],
])("an old hit that is %s is not new", async (_, lines) => {
  expect(await reportedLines(LOG, inFunction(...lines))).toEqual([]);
});

test("one moved hit does not excuse its copy", async () => {
  const file = inFunction(
    "-  console.log(a);",
    "   one();",
    "   two();",
    "+  console.log(a);",
    "+  console.log(a);",
  );
  expect(await reportedLines(LOG, file)).toHaveLength(1);
});

test("a hit that came with its function from another file is not new", async () => {
  const source = "function show(cart) {\n  console.log(cart);\n}\n";
  const arrived = changedFile("b.ts", null, source);
  expect(await reportedLines(LOG, arrived, [changedFile("a.ts", source, null)])).toEqual([]);
  const unrelated = inFunction("-  console.log(order);");
  expect(await reportedLines(LOG, arrived, [unrelated])).toEqual([2]);
});

test("a hit on unchanged lines counts when the change brought it about", async () => {
  const rule = { match: { pattern: "const $F = open($$$)", not: { in_function: "$F.close()" } } };
  const file = inFunction("+  start();", "   const a = open(1);", "   const b = open(2);", "-  b.close();");
  expect(await reportedLines(rule, file)).toEqual([4]);
});

test.each([
  ["its sink when that changed", ["+  const q = `a ${req.query.id}`;", "+  db.query(q);"], [3]],
  [
    "where the value is built when only that changed",
    ["-  const q = 'a';", "+  const q = `a ${req.query.id}`;", "   db.query(q);"],
    [2],
  ],
  [
    "its sink when a sanitiser went",
    ["   let q = req.query.id;", "-  q = escape(q);", "   db.query(q);"],
    [3],
  ],
  [
    "nothing for a harmless addition to an old fault",
    ["   let q = req.query.id;", "+  q += ' limit 1';", "   db.query(q);"],
    [],
  ],
])("a flow reports %s", async (_, lines, expected) => {
  expect(await reportedLines(SQL, inFunction(...lines))).toEqual(expected);
});

test("a flow reaches an unchanged statement at the top level", async () => {
  const file = sketch("a.ts", [
    "-const q = 'a';",
    "+const q = req.query.id;",
    " function other() {}",
    " db.query(q);",
  ]);
  expect(await reportedLines(SQL, file)).toEqual([1]);
});

test("`report` picks the line, and the lines that a change has to touch", async () => {
  const rule = { match: { pattern: "fetch($URL, $$$)", report: "$URL" } };
  expect(await reportedLines(rule, inFunction("+  fetch(", "+    url, 1);"))).toEqual([3]);
  expect(await reportedLines(rule, inFunction("   fetch(url,", "-    1);", "+    2);"))).toEqual([]);
});

test("pairs are formed only where a matcher and the scope apply", async () => {
  const rules = [
    patternRule({ match: { pattern: "eval($A)", language: "ruby" } }, "ruby"),
    patternRule({ match: { pattern: "eval($A)", language: "ts" } }, "typescript"),
    patternRule({ match: "eval($A)" }, "anywhere"),
    patternRule({ match: "def $F(): pass" }, "python-only"),
    patternRule({ match: { pattern: "eval($A)", files: "lib/**" } }, "lib"),
    patternRule({ match: "eval($A)", applies_to: { segment_types: "imports" } }, "imports"),
  ];
  const files = [changedFile("a.tsx", null, "function f() {}\n"), changedFile("a.yml", null, "a: 1\n")];
  const [code, data] = await analyse(files, rules);
  expect(code.patternPairs.flat()).toMatchObject([
    { rule: "typescript", verdict: { outcome: "scored", score: 1 } },
    { rule: "anywhere", verdict: { outcome: "scored", score: 1 } },
  ]);
  expect(data.patternPairs.flat()).toEqual([]);
});

test("a pattern of another language misses nothing in code that does not parse", async () => {
  const rules = [
    patternRule({ match: [{ regex: "TODO" }, "def $F(): pass"] }, "python"),
    patternRule({ match: [{ regex: "TODO" }, "eval($A)"] }, "anywhere"),
  ];
  const [{ patternPairs }] = await analyse([inFunction("+  const = = 1;")], rules);
  expect(patternPairs.flat()).toMatchObject([
    { rule: "python", verdict: { outcome: "scored", score: 1 } },
    { rule: "anywhere", verdict: { outcome: "skipped", reason: "syntax" } },
  ]);
});

test("a matcher's own score and words replace the rule's", async () => {
  const match = ["a()", { pattern: "b()", score: 6, message: "Use c.", description: "b is slow." }];
  const rule = patternRule({ match, description: "Old calls.", message: "Remove it." });
  const file = inFunction("+  b();", "+  a();");
  const [{ patternPairs }] = await analyse([file], [rule]);
  expect(patternPairs[0][0].verdict).toMatchObject({
    score: 9,
    violations: [
      { line: 2, score: 6, comment: "Use c.", details: "b is slow." },
      { line: 3, score: 9, comment: "Remove it.", details: "Old calls." },
    ],
  });
});

test("a line that moved is a finding when its new place makes it a hit", async () => {
  const lines = [
    "   let q = req.query.id;",
    "+  db.query(q);",
    "   q = escape(q);",
    "   audit();",
    "-  db.query(q);",
  ];
  expect(await reportedLines(SQL, inFunction(...lines))).toEqual([3]);
});

test("a Kotlin file that ends in the middle of an annotation is parsed", async () => {
  const file = changedFile("A.kt", null, "fun f() { console.log(1) }\nclass A\n@Inject");
  expect(await reportedLines(LOG, file)).toEqual([1]);
});

test("a hit that joins an existing function is new, though another file lost the same line", async () => {
  const [quiet, noisy] = [
    "function show(cart) {\n  draw();\n}\n",
    "function show(cart) {\n  draw();\n  console.log(cart);\n}\n",
  ];
  expect(
    await reportedLines(LOG, changedFile("b.ts", quiet, noisy), [changedFile("a.ts", noisy, quiet)]),
  ).toEqual([3]);
});

const RUN = { match: { pattern: "run($$$)", language: "ts" } };
const BY_EXTENSION = {
  ts: [RUN, (code) => `function* f(a) {\n  ${code}\n}\n`],
  py: [{ match: { kind: "argument_list", language: "python" } }, (code) => `def f(a):\n    ${code}\n`],
  rb: [{ match: { kind: "call", language: "ruby" } }, (code) => `def f(a)\n  ${code}\nend\n`],
};

function reportedAfterEdit(extension, before, after) {
  const [rule, inUnit] = BY_EXTENSION[extension];
  return reportedLines(rule, changedFile(`a.${extension}`, inUnit(before), inUnit(after)));
}

test.each([
  ["py", "run(a)", "run(\n        a,\n    )"],
  ["py", 'run("x" + a)', 'run((\n        "x"\n        + a\n    ))'],
  ["ts", "run('n = \\'' + a + '\\'');", `run("n = '" + a + "'");`],
  ["ts", "run(a.map(x => x.b))", "run(a.map((x) => x.b));"],
  ["ts", "run({ 'safe': false });", "run({ safe: false });"],
  ["ts", "run(a.b, (x) => x);", "run<Row>((a!.b as string), (x: Row): Row => x);"],
  ["rb", "run a, :mode => NONE", "run(a, mode: NONE)"],
])("an old hit in %s is not new when %j is restyled as %j", async (extension, before, after) => {
  expect(await reportedAfterEdit(extension, before, after)).toEqual([]);
});

test.each([
  ["ts", "run(a);", "run((a as string), b);"],
  ["ts", `run(a.split("'"));`, `run(a.split('"'));`],
  ["ts", 'run("a");', "run(a);"],
  ["ts", 'run(b ? "a" : c);', "run(b ? a : c);"],
  ["ts", "run(a && b);", "run(a || b);"],
  ["ts", "run(yield a);", "run(yield\n    (a));"],
  ["py", 'run("{a}")', 'run(f"{a}")'],
  ["rb", "run(:a)", "run(a)"],
])("an old hit in %s is new when %j becomes %j", async (extension, before, after) => {
  expect(await reportedAfterEdit(extension, before, after)).toHaveLength(1);
});
