import { posix } from "node:path";

const MAX_HOPS = 4;
const CODE = /^(`{3,}|~{3,})[\s\S]*?(?:^\1|$(?![\s\S]))|`[^`\n]*`/gm;
const REFERENCE = /(?<=^|\s)@((?:\\ |\S)+)/g;
/** Only prose is included: `@.env` must not send a file of secrets to a model. */
const PROSE_FILE = /\.(?:md|mdx|mdc|markdown|txt|rst)$|(?:^|\/)README$/i;

interface IncludeSource {
  /** The texts of those of `paths` that exist. */
  read(paths: string[]): Promise<Map<string, string>>;
  /** Whether a file is already a rule wherever the including guide applies. */
  isCovered(path: string): boolean;
}

/** A `CLAUDE.md` followed by the files that it names with `@path`, each once. */
export async function withIncludes(path: string, text: string, source: IncludeSource): Promise<string> {
  const seen = new Set([path]);
  const parts: string[] = [];
  let level = new Map([[path, text]]);
  for (let hop = 0; level.size > 0; hop++) {
    const named = [...level].flatMap(([from, content]) => referencesIn(from, content));
    const fresh = [...new Set(named)].filter((target) => !seen.has(target) && !source.isCovered(target));
    for (const target of fresh) seen.add(target);
    parts.push(...[...level.values()].filter((content) => !isOnlyReferences(content)));
    const texts = hop < MAX_HOPS && fresh.length > 0 ? await source.read(fresh) : null;
    level = new Map(
      fresh.flatMap((target) => (texts?.has(target) ? [[target, texts.get(target) ?? ""]] : [])),
    );
  }
  return parts.map((part) => part.trim()).join("\n\n");
}

function referencesIn(path: string, text: string): string[] {
  return [...text.replace(CODE, "").matchAll(REFERENCE)]
    .map(([, written = ""]) => written.replaceAll("\\ ", " ").replace(/#.*|[.,;:)]{1,3}$/, ""))
    .filter((target) => PROSE_FILE.test(target) && !/^[/~]/.test(target))
    .map((target) => posix.join(posix.dirname(path), target))
    .filter((target) => !target.startsWith("../"));
}

function isOnlyReferences(text: string): boolean {
  return text.replace(REFERENCE, "").replace(/^#.*/, "").trim() === "";
}
