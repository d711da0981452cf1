import { blank, hasEmbeddedScripts, scriptBlocks } from "./embedded-scripts.js";
import type { LanguageId } from "./languages.js";

const CONDITIONAL_LINE = /^[ \t]*#[ \t]*(?:if|ifdef|ifndef|elif|elseif|else|endif)\b.*/gm;

const UNPARSEABLE: Partial<Record<LanguageId, RegExp[]>> = {
  swift: [CONDITIONAL_LINE],
};

/**
 * The text to give a grammar. What the grammar would trip over becomes spaces, so every position in the tree
 * is also a position in `text`.
 */
export function parseableText(language: LanguageId, path: string, text: string): string {
  if (hasEmbeddedScripts(path)) return scriptBlocks(text);
  return (UNPARSEABLE[language] ?? []).reduce((result, form) => result.replace(form, blank), text);
}
