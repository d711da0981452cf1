import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { linearRegex } from "../../../src/config/linear-regex.js";
import { isMet, Literals, regexNeed } from "../../../src/syntax/query/literals.js";
import { hitLines } from "../../support/patterns.js";

test("conditions on the function share the hit's captures", async () => {
  const match = { pattern: "$F = open($$$)", not: { in_function: ["$F.close()", "return $F"] } };
  const source = [
    "def a():",
    "  f = open(1)",
    "  g = open(2)",
    "  h = open(3)",
    "  f.close()",
    "  return h",
    "def b():",
    "  g.close()",
  ];
  expect(await hitLines(match, "a.py", source)).toEqual([3]);
});

test("`function` and `in_file` test what is around the hit", async () => {
  const match = {
    pattern: "sleep($_)",
    function: { regex: "^async " },
    in_file: { regex: "^import asyncio$" },
  };
  const source = ["async def a():", "  sleep(1)", "def b():", "  sleep(1)"];
  expect(await hitLines(match, "a.py", [...source, "import asyncio"])).toEqual([2]);
  expect(await hitLines(match, "a.py", source)).toEqual([]);
});

test.each([
  ["use(a);", [3]],
  ["use(b);", []],
  ["a = make(); use(a);", []],
  ["} else { use(a);", []],
])("`later` finds a use after a move: %s", async (line, expected) => {
  const match = {
    pattern: "std::move($X)",
    later: { all: ["$X", "$USE"], stopBy: "$X = $_" },
    report: "$USE",
  };
  expect(
    await hitLines(match, "a.cpp", ["void f() { use(a); if (c) {", "take(std::move(a));", line, "} }"]),
  ).toEqual(expected);
});

test("`earlier` looks only above the hit", async () => {
  const match = { pattern: "$M.unlock()", not: { earlier: "$M.lock()" } };
  expect(
    await hitLines(match, "a.ts", ["function f() { a.lock();", "a.unlock();", "b.unlock();", "b.lock(); }"]),
  ).toEqual([3]);
});

test("a constraint's regex sees all of a list capture, and can name another capture", async () => {
  const match = { pattern: "log($A, $$$REST)", constraints: { REST: { regex: "\\b$A\\b" } } };
  expect(await hitLines(match, "a.ts", ["log(a, 1, a);", "log(a, b, c);"])).toEqual([1]);
});

test("a kind that one of the languages lacks does not keep the others from matching", async () => {
  const match = { language: "js, rust", kind: ["if_statement", "if_expression"] };
  expect(await hitLines(match, "a.rs", "fn f() { if a {} }")).toEqual([1]);
  expect(await hitLines(match, "a.js", "if (a) {}")).toEqual([1]);
});

test("the literals that a regex needs never rule out a text that it matches", () => {
  const pieces = [
    "a",
    "b",
    "ab",
    "B",
    "\\.",
    ".",
    "|",
    "(",
    ")",
    "(?:",
    "(?i)",
    "?",
    "*",
    "+",
    "{0,2}",
    "{2}",
    "[ab]",
    "[^]a]",
    "\\b",
    "\\x61",
    "\\pL",
    "^",
    "$",
    "\\Qa|\\E",
    "{",
  ];
  const source = fc.array(fc.constantFrom(...pieces), { maxLength: 7 }).map((parts) => parts.join(""));
  const text = fc.string({ unit: fc.constantFrom("a", "b", "B", ".", " ", "|", "{"), maxLength: 6 });
  const matches = (regex, input) => {
    try {
      return linearRegex(regex).test(input);
    } catch {
      return false;
    }
  };
  const property = fc.property(
    source,
    text,
    (regex, input) => !matches(regex, input) || isMet(regexNeed(regex), new Literals(input)),
  );
  fc.assert(property, { seed: 1, numRuns: 5000 });
  expect(isMet(regexNeed("(?i)drop\\s+(table|view)"), "drop index")).toBe(false);
  expect(isMet(regexNeed("^<{7} "), "a << b")).toBe(false);
});

test("a capture that holds a string is found in `code`, where that string is blanked", async () => {
  const match = { pattern: "open($F)", not: { in_function: { code: "close\\($F\\)" } } };
  const source = [
    "def a():",
    '  open(files["in"])',
    '  close(files["in"])',
    "def b():",
    '  open(files["in"])',
  ];
  expect(await hitLines(match, "a.py", [...source, '  # close(files["in"])'])).toEqual([5]);
});
