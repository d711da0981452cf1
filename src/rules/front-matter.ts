import matter from "gray-matter";
import { parseYaml } from "../config/yaml.js";
import { DiffruleError } from "../errors.js";

const OPENING = /^(\s*)---([^\n]*)\n/;
const CLOSING = /^(?:---|\.\.\.)[ \t]*$/m;

/** A rule file's YAML and the Markdown below it. Nothing in either is ever run. */
export function splitFrontMatter(source: string, path: string): { data: unknown; body: string } {
  const text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const opening = OPENING.exec(text);
  const [, blankLines = "", language = ""] = opening ?? [];
  if (!opening || /^-+\s*$/.test(language)) return { data: {}, body: text };

  const invalid = (cause: string, remedy: string) =>
    new DiffruleError("E_RULE_INVALID", `${path} ${cause}`, remedy);
  // gray-matter takes this text as a language, and would run `---js` as code.
  if (language.trim() !== "") {
    throw invalid("has text after its opening `---`.", "Front matter is YAML: put `---` alone on its line.");
  }
  const rest = text.slice(opening[0].length);
  const closing = CLOSING.exec(rest);
  if (!closing) throw invalid("never closes its front matter.", "End it with `---` alone on a line.");

  const lineOffset = blankLines.split("\n").length;
  const yaml = rest.slice(0, closing.index);
  // gray-matter would end the block at such a line, and drop the fields below it.
  if (/^---/m.test(yaml)) {
    throw invalid("has text after its closing `---`.", "Put `---` alone on its line.");
  }
  const readYaml = () => ({ value: parseYaml(yaml, { path, code: "E_RULE_INVALID", lineOffset }) });
  const parsed = matter(`---\n${yaml}---${rest.slice(closing.index + closing[0].length)}`, {
    engines: { yaml: readYaml, javascript: refuseCode },
  });
  return { data: parsed.data.value ?? {}, body: parsed.content };
}

function refuseCode(): never {
  throw new Error("Front matter is never run as code.");
}
