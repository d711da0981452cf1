import { execFileSync } from "node:child_process";
import { describe, expect, test } from "@jest/globals";
import { createTwoFilesPatch } from "diff";
import fc from "fast-check";
import { decodeDiff } from "../../src/change/decode-text.js";
import { listHunks } from "../../src/commands/parse-diff.js";
import { computeHunks } from "../../src/diff/compute-hunks.js";
import { applyHunks } from "../../src/diff/hunk-texts.js";
import { formatHunks, parseHunks } from "../../src/diff/hunks.js";
import { parseDiff } from "../../src/diff/parse-diff.js";
import { DiffruleError } from "../../src/errors.js";
import { errorOf } from "../support/errors.js";
import { createRepository } from "../support/repository.js";

const SEEDED = { seed: 11, numRuns: Number(process.env.FUZZ_RUNS ?? 300) };
const count = (file, kind) =>
  file.hunks.flatMap(({ lines }) => lines).filter((line) => line.kind === kind).length;

const SIMPLE = `diff --git a/a.sql b/a.sql
index 1111111..2222222 100644
--- a/a.sql
+++ b/a.sql
@@ -4,3 +4,4 @@ begin
 one
--- note
+++i
+Binary files a and b differ
 last
\\ No newline at end of file
diff --git a/b.txt b/b.txt
new file mode 100644
--- /dev/null
+++ b/b.txt
@@ -0,0 +1 @@
+b
`;

test("lines that look like headers are ordinary lines, numbered in both files", () => {
  const [first, second] = parseDiff(SIMPLE);
  expect(
    first.hunks[0].lines.map(({ kind, text, oldLine, newLine }) => [kind, text, oldLine, newLine]),
  ).toEqual([
    ["context", "one", 4, 4],
    ["removed", "-- note", 5, null],
    ["added", "++i", null, 5],
    ["added", "Binary files a and b differ", null, 6],
    ["context", "last", 6, 7],
  ]);
  expect(second).toMatchObject({ path: "b.txt", status: "added", kind: "text" });
});

test.each([
  ["CRLF", Buffer.from(SIMPLE.replaceAll("\n", "\r\n"))],
  ["a BOM", Buffer.from(`\uFEFF${SIMPLE}`)],
  ["UTF-16 from PowerShell", Buffer.from(`\uFEFF${SIMPLE.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["a blank first line", Buffer.from(`\n${SIMPLE}`)],
  ["no final newline", Buffer.from(SIMPLE.trimEnd())],
  ["colour", Buffer.from(SIMPLE.replace(/^.+$/gm, "\x1b[1m$&\x1b[m"))],
  [
    "a mail around it",
    Buffer.from(`From 1 Mon\nSubject: [PATCH] x\n\n---\n a.sql | 2\n\n${SIMPLE}-- \n2.39.5\n`),
  ],
])("a diff saved with %s reads the same", (_, bytes) => {
  expect(parseDiff(decodeDiff(bytes))).toEqual(parseDiff(SIMPLE));
});

test.each([
  ["<!DOCTYPE html><html>", "HTML page"],
  ["hello\n", "not a unified diff"],
  ["diff --cc a.txt\n@@@ -1 -1 +1 @@@\n", "E_DIFF_COMBINED"],
  [SIMPLE.replace(" last\n\\ No newline at end of file\n", ""), "E_DIFF_INVALID"],
  [SIMPLE.replace("+++i", "\x1b[32m+++i\x1b[m"), "line 8: the line starts with a terminal colour code"],
  [SIMPLE.slice(0, -3), "E_DIFF_INVALID"],
  [SIMPLE.slice(0, SIMPLE.indexOf("..")), "no hunk below it"],
  [SIMPLE.slice(0, SIMPLE.indexOf("- a/a.sql")), "no hunk below it"],
  [`${SIMPLE}diff -u old/c.txt new/c.txt\n--- old/c.txt`, "cut short"],
  ['diff --git a/a b/b\nrename from ""\nrename to b\n', "has no name"],
])("%#: what cannot be read whole is an error, never an empty diff", (text, expected) => {
  expect(errorOf(() => parseDiff(text))).toContain(expected);
});

test.each([
  ["old/src/a.c\t2026-01-02 10:00:00.000000000 +0100", "new/src/a.c\t2026-01-02 10:00:01 +0100", "src/a.c"],
  ["a.c.orig   2026-01-02 10:00:00 +0100", "a.c   2026-01-02 10:00:01 +0100", "a.c"],
  ["src/a b.c\t(revision 4)", "src/a b.c\t(working copy)", "src/a b.c"],
])("a plain diff from %j to %j is of %s", (from, to, path) => {
  expect(parseDiff(`--- ${from}\n+++ ${to}\n@@ -1 +1 @@\n-a\n+b\n`)).toMatchObject([
    { path, status: "modified" },
  ]);
});

test("spaces that a terminal added to every line do not become part of a path", () => {
  const renamed = "diff --git a/c b/d\nsimilarity index 100%\nrename from c\nrename to d\n";
  const files = parseDiff((SIMPLE + renamed).replaceAll("\n", "  \n"));
  expect(files.map(({ path, previousPath }) => [path, previousPath])).toEqual([
    ["a.sql", null],
    ["b.txt", null],
    ["d", "c"],
  ]);
});

test("a copy keeps the name of its source", () => {
  const copy = "diff --git a/c b/d\nsimilarity index 100%\ncopy from c\ncopy to d\n";
  expect(parseDiff(copy)).toMatchObject([
    { path: "d", previousPath: "c", status: "copied", sameContent: true },
  ]);
});

test("rebuilt hunks stay exact when there are too many edits for one search", () => {
  const lines = Array.from({ length: 8000 }, (_, line) => `line ${line}\n`);
  const hunks = computeHunks(lines.join(""), lines.map((line, at) => (at % 10 ? line : "x\n")).join(""));
  expect([hunks.length, count({ hunks }, "added"), count({ hunks }, "removed")]).toEqual([800, 800, 800]);
});

test("parse-diff numbers added and context lines, and keeps the headers", () => {
  const [hunk] = listHunks(SIMPLE, { annotateLines: true }).hunks;
  expect(hunk).toMatchObject({
    file_path: "a.sql",
    old_start: 4,
    old_length: 3,
    new_start: 4,
    new_length: 4,
  });
  expect(hunk.content.split("\n").slice(3, 8)).toEqual([
    "+++ b/a.sql",
    "@@ -4,3 +4,4 @@ begin",
    "   4:  one",
    "   -: --- note",
    "   5: +++i",
  ]);
});

describe("against git", () => {
  const names = [
    "café ü.ts",
    "it's b/x b/y.ts",
    ...(process.platform === "win32" ? [] : ['say "hi".ts', "tab\there.ts", "space .ts ", "back\\slash.ts"]),
  ];

  test.each([[[]], [["--no-prefix"]], [["--src-prefix=i/", "--dst-prefix=w/"]]])(
    "paths and counts agree with numstat, given %j",
    (flags) => {
      const body = Array.from({ length: 12 }, (_, line) => `line ${line}\n`).join("");
      const repository = createRepository({
        ...Object.fromEntries(names.map((name) => [name, `${name}\n`])),
        "old b/name.ts": body,
        "gone.ts": "x\n",
      });
      repository.commit({
        ...Object.fromEntries(names.map((name) => [name, `${name}\nmore`])),
        "old b/name.ts": null,
        "new b/näme.ts": `${body}end\n`,
        "gone.ts": null,
        "empty.ts": "",
      });
      const diff = (...more) =>
        execFileSync("git", ["diff", "-M", ...more, "HEAD~", "HEAD"], { cwd: repository.root });
      const expected = diff("--numstat", "-z")
        .toString()
        .replace(/\t\0[^\0]+\0/g, "\t")
        .split("\0")
        .filter(Boolean);
      const files = parseDiff(decodeDiff(diff("--no-color", ...flags)));
      expect(files.map((file) => `${count(file, "added")}\t${count(file, "removed")}\t${file.path}`)).toEqual(
        expected,
      );
      expect(files.find(({ status }) => status === "renamed").previousPath).toBe("old b/name.ts");
    },
  );
});

describe("generated edits", () => {
  const line = fc.constantFrom(
    "a",
    "b",
    "c",
    "",
    " ",
    "-- x",
    "++ y",
    "@@ -1 +1 @@",
    "diff --git a/x b/x",
    "\\ z",
    "é😀",
    "--- a/x",
  );
  const text = fc.array(line, { maxLength: 30 }).map((lines) => lines.map((each) => `${each}\n`).join(""));

  test("another program's diff of two texts turns one into the other", () => {
    const property = fc.property(text, text, (before, after) => {
      fc.pre(before !== after);
      const [file] = parseDiff(createTwoFilesPatch("a/f", "b/f", before, after));
      expect(applyHunks(file.hunks, "old", before)).toBe(after);
    });
    fc.assert(property, SEEDED);
  });

  test("rebuilt hunks do too, and survive being written and read", () => {
    const property = fc.property(text, text, (before, after) => {
      const hunks = computeHunks(before, after);
      expect(applyHunks(hunks, "new", after)).toBe(before);
      expect(parseHunks(formatHunks(hunks))).toEqual(hunks);
    });
    fc.assert(property, SEEDED);
  });

  test("a damaged diff is read with whole hunks, or refused", () => {
    const lines = SIMPLE.split("\n");
    const damaged = fc.array(fc.oneof(fc.constantFrom(...lines), fc.string()), { maxLength: 3 });
    const property = fc.property(fc.nat(lines.length), fc.nat(3), damaged, (at, dropped, inserted) => {
      let files;
      try {
        files = parseDiff(lines.toSpliced(at, dropped, ...inserted).join("\n"));
      } catch (error) {
        return expect(error).toBeInstanceOf(DiffruleError);
      }
      for (const hunk of files.flatMap(({ hunks }) => hunks)) {
        expect(hunk.lines.filter(({ kind }) => kind !== "removed")).toHaveLength(hunk.newLength);
        expect(hunk.lines.filter(({ kind }) => kind !== "added")).toHaveLength(hunk.oldLength);
      }
    });
    fc.assert(property, SEEDED);
  });
});
