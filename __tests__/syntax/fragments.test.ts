import { expect, test } from "@jest/globals";
import { asFragments, reportedLines, sketch } from "../support/patterns.js";

const FLOW = { match: { pattern: "run($Q)", flows: { Q: { from: "input()" } } } };

/** A saved diff of `lines`, which start at line 13 of a file whose other lines are blank or unseen. */
const fragment = (path, lines) => asFragments(sketch(path, [...Array(12).fill(" "), ...lines]));

test.each([
  [
    "a.ts",
    ["   }", "   async pay(id: string) {", "     const q = input();", "+    run(q);", "     if (q) {"],
  ],
  ["a.ts", ["     });", "   } catch (error) {", "     const q = input();", "+    run(q);", "     next({"]],
  [
    "a.js",
    ["    * Pays (once.", "    */ pay() {", "     const q = input();", "+    run(q);", "   } /** And"],
  ],
  ["a.java", ["   }", "   public void pay() {", "     String q = input();", "+    run(q);", "     try {"]],
  ["a.cs", ["   }", "   public void Pay() {", "     var q = input();", "+    run(q);", "     try {"]],
  ["a.go", ["     return", "   case 2:", "     q := input()", "+    run(q)", "   }"]],
  [
    "a.py",
    ["         pass", "     except Error:", "         q = input()", "+        run(q)", "         other("],
  ],
  ["a.py", ["     Pays (once.", '     """', "     q = input()", "+    run(q)", "     return"]],
  ["a.rb", ["   end", "   def pay", "     q = input()", "+    run(q)", "     if q"]],
  ["a.php", ["   }", "   public function pay() {", "     $q = input();", "+    run($q);", "     if ($q) {"]],
  ["a.rs", ["   }", "   pub fn pay(&self) {", "     let q = input();", "+    run(q);", "     match q {"]],
  ["a.kt", ["   }", "   override fun pay() {", "     val q = input()", "+    run(q)", "     if (q) {"]],
  ["a.swift", ["   }", "   func pay() {", "     let q = input()", "+    run(q)", "     if q {"]],
  ["a.m", [" }", " - (void)pay {", "     id q = input();", "+    run(q);", "     if (q) {"]],
  ["a.c", ["   } else {", "     a();", "     char *q = input();", "+    run(q);", "   }"]],
])("a hunk from the middle of %s still gives findings (%#)", async (path, lines) => {
  expect(await reportedLines(FLOW, fragment(path, lines))).toEqual([16]);
});

test("a wrapper whose end the hunk does not show is seen to go", async () => {
  const rule = { when: "removed", removal: "any", match: "$DB.transaction($$$)" };
  const file = fragment("a.ts", [
    "   async pay() {",
    "-    await db.transaction(async () => {",
    "       debit();",
    "       credit();",
  ]);
  expect(await reportedLines(rule, file)).toEqual([-14]);
});

test("nothing is claimed to be missing from code that the diff does not show", async () => {
  const rule = { match: { pattern: "const $F = open()", not: { in_function: "$F.close()" } } };
  const lines = [" function f() {", "+  const file = open();", "   read(file);"];
  expect(await reportedLines(rule, fragment("a.ts", lines))).toEqual([]);
  expect(await reportedLines(rule, fragment("a.ts", [...lines, " }"]))).toEqual([14]);
});

test("`in` holds in a completed fragment", async () => {
  const file = fragment("a.ts", ["   });", "+  TODO();", "+  // TODO", "   if (a) {"]);
  expect(await reportedLines({ match: { regex: "TODO", in: "comment" } }, file)).toEqual([15]);
});
