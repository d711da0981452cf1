import { describe, expect, test } from "@jest/globals";
import { textFromHunks } from "../../src/diff/hunk-texts.js";
import { parseHunks } from "../../src/diff/hunks.js";
import { segmentFile } from "../../src/segments/segment-file.js";
import { changedFile } from "../support/changed-file.js";
import { structureOf } from "../support/segments.js";

/** A file from a diff that shows all of it, so that a test decides which lines the diff marks. */
function fileOfDiff(path, diff) {
  const lines = diff
    .slice(1, -1)
    .split("\n")
    .map((line) => line || " ");
  const without = (marker) => lines.filter((line) => line[0] !== marker).map((line) => `${line.slice(1)}\n`);
  const [before, after] = [without("+"), without("-")];
  const hunks = parseHunks(`@@ -1,${before.length} +1,${after.length} @@\n${lines.join("\n")}\n`);
  return changedFile(path, before.join(""), after.join(""), { hunks });
}

const brief = ({ status, name, addedLines, removedLines }) =>
  [status, name, ...addedLines.map((line) => `+${line}`), ...removedLines.map((line) => `-${line}`)].join(
    " ",
  );
const segmentsOf = async (file) => (await structureOf(file)).segments;
const briefs = async (file) => (await segmentsOf(file)).map(brief);
const texts = (segment) => segment.lines.map((line) => line.text);
const method = (name, ...body) => `function ${name}() {\n${body.map((line) => `  ${line};\n`).join("")}}\n`;

describe("pairing old and new units", () => {
  test.each([
    [
      "a deleted method keeps its own name",
      "a.js",
      `
 function keep() {}
-
-function drop() {
-  old();
-}
`,
      ["removed Method drop() -2 -3 -4 -5"],
    ],
    [
      "a renamed method whose body survives is modified",
      "a.js",
      `
-function sum() {
+function total() {
   return add(items);
 }
`,
      ["modified Method total() +1 -1"],
    ],
    [
      "a method replaced by an unrelated one is removed",
      "a.js",
      `
-function sum() {
-  return add(items);
+function save() {
+  db.write();
 }
`,
      ["removed Method sum() -1 -2", "added Method save() +1 +2"],
    ],
    [
      "an overload is told from its namesake",
      "A.java",
      `
 class A {
+  void add(long id) {
+    byId(id);
+  }
-  void add(String name) {
+  void add(CharSequence name) {
     byName(name);
   }
 }
`,
      ["added Method add() +2 +3 +4", "modified Method add() +5 -2"],
    ],
    [
      "a name that two classes share stays with its class",
      "a.py",
      `
 class A:
-    def run(self):
-        first()
     x = 1
 class B:
+    def run(self):
+        second()
     y = 1
`,
      ["removed Method run() -2 -3", "added Method run() +4 +5"],
    ],
    [
      "a moved method is one segment, and its neighbour none",
      "a.js",
      `
-function first() {
-  one();
-}
 function second() {
   two();
+}
+function first() {
+  one();
 }
`,
      ["modified Method first() +3 +4 +5 -1 -2 -3"],
    ],
    [
      "the members of a renamed class are not new",
      "a.js",
      `
-class Basket {
+class Cart {
   total() {
-    return 1;
+    return 2;
   }
   clear() {
     this.items = [];
   }
 }
`,
      ["modified Class Cart +1 -1", "modified Method total() +3 -3"],
    ],
    [
      "a test that is wrapped in a suite is the same test",
      "a.test.js",
      `
-it("adds", () => {
-  check();
-});
+describe("Cart", () => {
+  it("adds", () => {
+    check();
+  });
+});
`,
      ['added Suite "Cart" +1 +5', 'modified Test "adds" +2 +3 +4 -1 -2 -3'],
    ],
  ])("%s", async (_, path, diff, expected) => {
    expect(await briefs(fileOfDiff(path, diff))).toEqual(expected);
  });
});

describe("lines that could go either way", () => {
  test.each([
    [
      "an insertion that slid across a closing brace",
      "a.js",
      `
 function first() {
   one();
+}
+
+function second() {
+  two();
 }
`,
      ["added Method second() +3 +4 +5 +6"],
    ],
    [
      "a deletion that slid across a shared decorator",
      "A.java",
      `
 class A {
   @Test
-  void first() {}
-
-  @Test
   void second() {}
 }
`,
      ["removed Test first() -3 -4 -5"],
    ],
    [
      "a blank line near a changed method",
      "a.js",
      `
 function first() {}
+
 function second() {
-  one();
+  two();
 }
`,
      ["modified Method second() +2 +4 -3"],
    ],
    [
      "a blank line inside a method",
      "a.js",
      `
 function first() {
+
   one();
 }
+function second() {}
`,
      ["modified Method first() +2", "added Method second() +5"],
    ],
    [
      "a blank line that is the only change",
      "a.js",
      `
 function first() {}
+
 function second() {}
`,
      ["added Line 2 +2"],
    ],
    [
      "a doc comment of a nested function",
      "a.js",
      `
 function outer() {
-  // Old.
+  // New.
   // Kept.
   // Kept.
   function inner() {}
 }
`,
      ["modified Method inner() +2 -2"],
    ],
    [
      "a comment at the end of the line above",
      "a.js",
      `
-let first = 1; // Old.
+let first = 1; // New.
 function second() {}
`,
      ["modified Variable first +1 -1"],
    ],
    [
      "one-line fields that follow each other",
      "a.ts",
      `
 class A {
+  a = 1;
+  b = 2;
   c = 3;
-  d = 4;
+  d = 5;
 }
`,
      ["added Properties a, b +2 +3", "modified Property d +5 -3"],
    ],
    [
      "one entry of a block of constants",
      "a.go",
      `
 const (
 	A = 1
+	B = 2
 	C = 3
 )
`,
      ["modified Constant B +3"],
    ],
  ])("%s", async (_, path, diff, expected) => {
    expect(await briefs(fileOfDiff(path, diff))).toEqual(expected);
  });
});

describe("what a segment shows", () => {
  const steps = Array.from({ length: 12 }, (_, index) => `    step(${index});`);
  const cart = (header, last) =>
    [
      "import a from 'a';",
      "",
      header,
      "  // Adds up.",
      "  total() {",
      ...steps,
      last,
      "  }",
      "",
      "  clear() {}",
      "}",
      "",
    ].join("\n");

  test("a method is whole, and knows its type's header and the imports", async () => {
    const { segments, imports } = await structureOf(
      changedFile("a.ts", cart("class Cart {", "    one();"), cart("class Cart {", "    two();")),
    );
    expect(imports).toEqual([{ start: 1, end: 1 }]);
    expect(segments).toMatchObject([
      {
        symbol: "total",
        oldRange: { start: 4, end: 19 },
        newRange: { start: 4, end: 19 },
        enclosingHeader: { start: 3, end: 3 },
      },
    ]);
    expect(texts(segments[0])).toEqual([
      "  // Adds up.",
      "  total() {",
      ...steps,
      "    one();",
      "    two();",
      "  }",
    ]);
  });

  test("a type is without its members", async () => {
    const [segment] = await segmentsOf(
      changedFile("a.ts", cart("class Cart {", ""), cart("class Cart extends B {", "")),
    );
    expect(texts(segment)).toEqual(["class Cart {", "class Cart extends B {", "}"]);
  });

  test("a function keeps the nested functions that did not change", async () => {
    const [outer] = await segmentsOf(
      fileOfDiff(
        "a.js",
        `
 function outer() {
+  start();
   const kept = () => 1;
   const edited = () => {
+    two();
   };
 }
`,
      ),
    );
    expect(texts(outer)).toEqual(["function outer() {", "  start();", "  const kept = () => 1;", "}"]);
  });
});

describe("without a whole tree", () => {
  const filler = Array.from({ length: 10 }, (_, index) => `step(${index})`);
  const edited = changedFile(
    "a.js",
    method("a", "one()", ...filler, "one()"),
    method("a", "two()", ...filler, "two()"),
  );
  const byHunk = ["modified Line 2 +2 -2", "modified Line 13 +13 -13"];

  test("a file in no known language goes by hunk", async () => {
    expect(await briefs({ ...edited, path: "a.txt" })).toEqual(byHunk);
  });

  test("so does a file that is too large, or whose parse was given up", async () => {
    expect(await briefs({ ...edited, text: "too-large", oldText: null, newText: null })).toEqual(byHunk);
    expect(segmentFile(edited, "javascript", { old: null, new: null }).segments.map(brief)).toEqual(byHunk);
  });

  test("in a saved diff, no unit reaches across lines that nobody saw", async () => {
    const [oldText, newText] = ["old", "new"].map((side) => textFromHunks(edited.hunks, side));
    const segments = await segmentsOf({ ...edited, text: "hunks", oldText, newText });
    expect(segments.map(brief)).toEqual(["modified Method a() +2 -2", "modified Line 13 +13 -13"]);
    expect(segments[0].newRange).toEqual({ start: 1, end: 5 });
  });

  test("a region that does not parse goes by hunk, and the rest by unit", async () => {
    const file = changedFile("a.js", `${method("a", "one()")}\n`, `${method("a", "two()")}\n) ] => ) (\n`);
    expect(await briefs(file)).toEqual(["modified Method a() +2 -2", "added Line 5 +5"]);
  });

  test("a pure rename has no segments", async () => {
    expect(await briefs(changedFile("a.js", method("a"), method("a"), { status: "renamed" }))).toEqual([]);
  });
});

test.each([
  ["functions", "function f() {\n", "}\n"],
  ["blocks", "if (a) {\n", "}\n"],
  ["arrays", "[\n", "]\n"],
])("%s nested 10,000 deep are cut", async (_, open, close) => {
  const nested = (core) => `${open.repeat(10_000)}${core}\n${close.repeat(10_000)}`;
  expect(await segmentsOf(changedFile("a.js", nested("one"), nested("two")))).toMatchObject([
    { status: "modified", addedLines: [10_001], removedLines: [10_001] },
  ]);
});
