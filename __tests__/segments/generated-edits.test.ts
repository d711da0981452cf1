import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { textFromHunks } from "../../src/diff/hunk-texts.js";
import { changedFile } from "../support/changed-file.js";
import { applyEdits, edits } from "../support/edits.js";
import { readMarks } from "../support/marked-source.js";
import { structureOf } from "../support/segments.js";
import { SAMPLES } from "./samples/index.js";

const SEED = 20_261_225;
const ascending = (numbers) => numbers.toSorted((a, b) => a - b);
const numbersOf = (lines, kind) =>
  lines.filter((line) => line.kind === kind).map((line) => line.newLine ?? line.oldLine);

function asSavedDiff(file) {
  return {
    ...file,
    text: "hunks",
    oldText: textFromHunks(file.hunks, "old"),
    newText: textFromHunks(file.hunks, "new"),
  };
}

test("every changed line is in exactly one segment, which shows it as it is", async () => {
  const property = fc.asyncProperty(
    fc.constantFrom(...SAMPLES),
    edits,
    fc.boolean(),
    fc.boolean(),
    async ([path, marked], steps, isUndone, isSaved) => {
      const { text } = readMarks(marked);
      const versions = [text, applyEdits(text, steps)];
      const [before, after] = isUndone ? versions.reverse() : versions;
      const file = changedFile(path, before, after);
      const { segments } = await structureOf(isSaved ? asSavedDiff(file) : file);

      for (const kind of ["added", "removed"]) {
        const held = segments.map((segment) => segment[`${kind}Lines`]);
        expect(ascending(held.flat())).toEqual(
          numbersOf(
            file.hunks.flatMap((hunk) => hunk.lines),
            kind,
          ),
        );
        expect(segments.map((segment) => ascending(numbersOf(segment.lines, kind)))).toEqual(held);
      }
      const [oldLines, newLines] = [before.split("\n"), after.split("\n")];
      for (const { lines, addedLines, removedLines, status, oldRange, newRange } of segments) {
        expect(addedLines.length + removedLines.length).toBeGreaterThan(0);
        expect([oldRange === null, newRange === null]).toEqual([status === "added", status === "removed"]);
        const real = lines.map((line) =>
          line.newLine ? newLines[line.newLine - 1] : oldLines[line.oldLine - 1],
        );
        expect(lines.map((line) => line.text)).toEqual(real);
      }
    },
  );
  await fc.assert(property, { seed: SEED, numRuns: 600 });
}, 60_000);

test("exactly the methods that were added, edited or deleted become segments", async () => {
  const fates = fc.array(fc.constantFrom("kept", "kept", "added", "modified", "removed"), { maxLength: 12 });
  const method = (index, step) =>
    `  /**\n   * Step ${index}.\n   */\n  @Override\n  void m${index}() {\n    ${step}(${index});\n  }\n`;
  const property = fc.asyncProperty(fates, async (all) => {
    const version = (absent, step) => {
      const methods = all.flatMap((fate, index) =>
        fate === absent ? [] : method(index, fate === "modified" ? step : "run"),
      );
      return `class A {\n${methods.join("\n")}}\n`;
    };
    const file = changedFile("A.java", version("added", "one"), version("removed", "two"));
    const { segments } = await structureOf(file);
    // A diff may remove a whole method and add it again, which cannot be hidden.
    const isRewritten = (index) =>
      file.hunks.some(({ lines }) =>
        lines.some(({ kind, text }) => kind === "added" && text.includes(`m${index}(`)),
      );
    const expected = all.flatMap((fate, index) => {
      if (fate !== "kept") return `${fate} m${index}`;
      return isRewritten(index) ? `modified m${index}` : [];
    });
    expect(segments.map(({ status, symbol }) => `${status} ${symbol}`).sort()).toEqual(expected.sort());
  });
  await fc.assert(property, { seed: SEED, numRuns: 300 });
}, 60_000);
