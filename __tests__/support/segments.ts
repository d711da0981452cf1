import { segmentFile } from "../../src/segments/segment-file.js";
import { parseableText } from "../../src/syntax/blanking.js";
import { detectLanguage } from "../../src/syntax/languages.js";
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
