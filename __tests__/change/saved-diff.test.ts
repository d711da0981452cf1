import { expect, test } from "@jest/globals";
import { createTwoFilesPatch } from "diff";
import fc from "fast-check";
import { savedDiffSource } from "../../src/change/saved-diff.js";
import { applyHunks, fitHunks } from "../../src/diff/hunk-texts.js";
import { parseDiff } from "../../src/diff/parse-diff.js";
import { joinSeries } from "../../src/diff/series.js";
import { memorySnapshot } from "../support/changed-file.js";
import { loadSource } from "../support/local-change.js";
import { createRepository } from "../support/repository.js";

const CODE = Array.from({ length: 20 }, (_, line) => `const value${line} = ${line};\n`).join("");
const plainDiff = (before, after) => createTwoFilesPatch("a/f.ts", "b/f.ts", before, after);
const load = (diff, nearby = {}) =>
  loadSource(savedDiffSource(Buffer.from(diff), { tree: memorySnapshot(nearby), objects: null, base: null }));

test("a series of patch mails gives each file once, numbered as after the last", async () => {
  const repository = createRepository({ "a.ts": CODE, "old.ts": CODE.replaceAll("value", "other") });
  const renamed = `${CODE.replaceAll("value", "other")}end();\n`;
  repository.commit({
    "a.ts": `${CODE}late();\n`,
    "draft.ts": "x\n",
    "fresh.ts": "one\n",
    "old.ts": renamed,
  });
  repository.commit({
    "a.ts": `early();\n${CODE}late();\n`,
    "draft.ts": null,
    "fresh.ts": "one\ntwo\n",
    "old.ts": null,
    "new.ts": renamed,
  });
  const { files } = await load(repository.git("format-patch", "--stdout", "HEAD~2"));
  const added = ({ hunks }) => hunks.flatMap(({ lines }) => lines.filter(({ kind }) => kind === "added"));
  expect(files.map((file) => [file.path, file.status, added(file).map(({ newLine }) => newLine)])).toEqual([
    ["a.ts", "modified", [1, 22]],
    ["fresh.ts", "added", [1, 2]],
    ["new.ts", "renamed", [21]],
  ]);
  await expect(load(`${repository.git("log", "--patch", "HEAD~2..")}\n`)).rejects.toThrow("more than once");
});

test("joined patches turn the first version into the last", () => {
  const edit = fc.tuple(
    fc.nat(40),
    fc.nat(4),
    fc.array(fc.constantFrom("a\n", "b\n", "\n"), { maxLength: 3 }),
  );
  const property = fc.property(fc.array(edit, { minLength: 2, maxLength: 6 }), (edits) => {
    const first = CODE + CODE;
    let last = first;
    const patches = edits.flatMap(([at, dropped, inserted]) => {
      const before = last;
      last = (before.match(/.*\n/g) ?? []).toSpliced(at, dropped, ...inserted).join("");
      return before === last ? [] : parseDiff(plainDiff(before, last));
    });
    const hunks = joinSeries(patches)[0]?.hunks ?? [];
    expect(applyHunks(hunks, "old", first)).toBe(last);
    expect(fitHunks(hunks, first, last)).toEqual(hunks);
  });
  fc.assert(property, { seed: 5, numRuns: Number(process.env.FUZZ_RUNS ?? 200) });
});

test.each([
  ["added at the end", CODE, `${CODE}end();\n`],
  ["removed from the end", `${CODE}end();\n`, CODE],
  ["added that repeats the last", `${CODE}a;\na;\na;\na;\n`, `${CODE}a;\na;\na;\na;\na;\n`],
])("a line %s is read the same before and after the diff was applied", async (_, oldText, newText) => {
  for (const nearby of [oldText, newText]) {
    const { files } = await load(plainDiff(oldText, newText), { "f.ts": nearby });
    expect(files).toMatchObject([{ text: "whole", oldText, newText }]);
  }
});

test("a source file that git calls binary is reviewed if its blob id proves it, and is a gap if not", async () => {
  const repository = createRepository({ "other.ts": "" });
  const hidden = "// \0\nevil();\n";
  repository.commit({ "a.ts": hidden });
  const diff = repository.git("show");
  expect((await load(diff, { "a.ts": hidden })).files).toMatchObject([{ newText: hidden, skipped: null }]);
  expect((await load(diff, { "a.ts": "fine();\n" })).gaps).toMatchObject([{ reason: "limit" }]);
});

test("files that `diff -r` only names are a gap", async () => {
  const { gaps } = await load(`Only in new/src: added.ts\n${plainDiff("a\n", "b\n")}`);
  expect(gaps).toEqual([{ reason: "limit", details: expect.stringContaining("diff -ruN") }]);
});
