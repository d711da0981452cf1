const COMPONENT_FILE = /\.(vue|svelte)$/i;
/** Attribute values may hold `>`, as in `generic="T extends Map<K, V>"`. */
const OPENING = /<!--|<script(?=[\s>])(?:"[^"]{0,500}"|'[^']{0,500}'|[^<>"']){0,500}>/gi;

export function hasEmbeddedScripts(path: string): boolean {
  return COMPONENT_FILE.test(path);
}

/** The same number of characters and lines, all blank. */
export function blank(text: string): string {
  return text.replace(/[^\n]+/g, (line) => " ".repeat(line.length));
}

/** A Vue or Svelte component with everything but the code of its script blocks blanked. */
export function scriptBlocks(text: string): string {
  const opening = new RegExp(OPENING);
  let result = "";
  for (let tag = opening.exec(text); tag !== null; tag = opening.exec(text)) {
    if (tag[0].endsWith("/>")) continue;
    const start = opening.lastIndex;
    const closing = tag[0] === "<!--" ? /-->/g : /<\/script/gi;
    closing.lastIndex = start;
    const end = closing.exec(text)?.index ?? text.length;
    opening.lastIndex = end;
    const isData = /\btype=["']?[\w/+]*(json|template|html)/i.test(tag[0]);
    if (tag[0] !== "<!--" && !isData)
      result += blank(text.slice(result.length, start)) + text.slice(start, end);
  }
  return result + blank(text.slice(result.length));
}
