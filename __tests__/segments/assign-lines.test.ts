import { describe, expect, test } from "@jest/globals";
import { briefs, fileOfDiff } from "../support/segments.js";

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
