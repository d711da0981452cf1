import { parseHunks } from "../../src/diff/hunks.js";
import { segmentFile } from "../../src/segments/segment-file.js";
import { parseableText } from "../../src/syntax/blanking.js";
import { detectLanguage } from "../../src/syntax/languages.js";
import { changedFile } from "./changed-file.js";
import { parseRoot } from "./syntax.js";

/** Parses both versions of a `ChangedFile` and cuts it. */
export async function structureOf(file) {
  const language = detectLanguage(file.path, file.newText ?? file.oldText ?? "");
  const parse = (text) => parseRoot(language, text && language && parseableText(language, file.path, text));
  const trees = { old: await parse(file.oldText), new: await parse(file.newText) };
  const structure = segmentFile(file, language, trees);
  trees.old?.tree.delete();
  trees.new?.tree.delete();
  return structure;
}

/** A file from a diff that shows all of it, so that a test decides which lines the diff marks. */
export function fileOfDiff(path, diff) {
  const lines = diff
    .slice(1, -1)
    .split("\n")
    .map((line) => line || " ");
  const without = (marker) => lines.filter((line) => line[0] !== marker).map((line) => `${line.slice(1)}\n`);
  const [before, after] = [without("+"), without("-")];
  const hunks = parseHunks(`@@ -1,${before.length} +1,${after.length} @@\n${lines.join("\n")}\n`);
  return changedFile(path, before.join(""), after.join(""), { hunks });
}

export const brief = ({ status, name, addedLines, removedLines }) =>
  [status, name, ...addedLines.map((line) => `+${line}`), ...removedLines.map((line) => `-${line}`)].join(
    " ",
  );
export const segmentsOf = async (file) => (await structureOf(file)).segments;
export const briefs = async (file) => (await segmentsOf(file)).map(brief);
