const ESCAPES: Record<string, string> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };
const GIT_PREFIX = /^[abciow12]\//;
const strictUtf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export const NO_FILE = "/dev/null";

/** A path as git writes it: `"caf\303\251.ts"` is `café.ts`. */
export function unquote(name: string): string {
  if (closingQuote(name) !== name.length - 1 || name === "") return name;
  const bytes = Buffer.from(
    Buffer.from(name.slice(1, -1))
      .toString("latin1")
      .replace(/\\([0-7]{3}|.)/gs, (_, code: string) =>
        code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
      ),
    "latin1",
  );
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return bytes.toString("latin1");
  }
}

function closingQuote(text: string): number {
  if (text[0] !== '"') return -1;
  for (let index = 1; index < text.length; index++) {
    if (text[index] === "\\") index++;
    else if (text[index] === '"') return index;
  }
  return -1;
}

/** The name on a `---` or `+++` line, without the timestamp that may follow it. */
export function nameOnLine(line: string): string {
  const text = line.slice(4);
  const tab = text.indexOf("\t");
  if (tab >= 0) return unquote(text.slice(0, tab));
  const timestamp = text.search(/ \d{4}-\d\d-\d\d \d\d:\d\d:\d\d(\.\d{1,9})?( [+-]\d{4})?$/);
  // Git ends a name that holds a space with a tab, so spaces here are padding.
  return unquote((timestamp < 0 ? text : text.slice(0, timestamp)).trimEnd());
}

/** The two names after `diff --git`. Spaces are not quoted, but the names differ only in their prefixes. */
export function splitNames(text: string): [string, string] {
  const space = separatingSpace(text);
  return space < 0 ? [text, text] : [unquote(text.slice(0, space)), unquote(text.slice(space + 1))];
}

function separatingSpace(text: string): number {
  if (text.startsWith('"')) return closingQuote(text) + 1 || -1;
  if (text.endsWith('"')) return text.indexOf(' "');
  const middle = (text.length - 1) / 2;
  if (text[middle] === " " && text.slice(0, middle) === text.slice(middle + 1)) return middle;
  const firstSlash = text.indexOf("/");
  let slash = firstSlash;
  for (let space = text.indexOf(" "); space >= 0 && slash >= 0; space = text.indexOf(" ", space + 1)) {
    if (slash < space) slash = text.indexOf("/", space);
    const sameLength = slash > 0 && space - firstSlash === text.length - slash;
    if (sameLength && text.slice(firstSlash, space) === text.slice(slash)) return space;
  }
  return text.includes(" b/") ? text.indexOf(" b/") : text.indexOf(" ");
}

/** The path that two names of one file share once their prefixes, whatever they are, are gone. */
export function pathOfNames(oldName: string, newName: string): string {
  if (newName === NO_FILE) return oldName.replace(GIT_PREFIX, "");
  if (oldName === NO_FILE) return newName.replace(GIT_PREFIX, "");
  const oldParts = oldName.split("/");
  const newParts = newName.split("/");
  let shared = 0;
  while (shared < newParts.length && oldParts.at(-1 - shared) === newParts.at(-1 - shared)) shared++;
  if (shared > 0) return newParts.slice(-shared).join("/").replace(/^\.\//, "");
  const prefixed = GIT_PREFIX.test(oldName) && GIT_PREFIX.test(newName) && oldName[0] !== newName[0];
  return prefixed ? newName.slice(2) : newName.replace(/^\.\//, "");
}
