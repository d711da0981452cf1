import { describe, expect, test } from "@jest/globals";
import { briefs, fileOfDiff } from "../support/segments.js";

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
      "a method that becomes a test is the same unit",
      "A.java",
      `
 class A {
+  @Test
   void adds() {}
 }
`,
      ["modified Test adds() +2"],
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
