import { isBlank, type Naming, named, type Unit } from "../unit.js";

interface Statement {
  start: number;
  end: number;
  /** Its first words, without comments and strings. */
  words: string[];
}

const TOKEN = /--|\/\*|\$\w{0,40}\$|["`][\w. -]{1,128}["`]|[\w.]+|\S/g;
const KEPT_WORDS = 24;
const OBJECT =
  /^(TABLE|VIEW|INDEX|FUNCTION|PROCEDURE|TRIGGER|TYPE|SCHEMA|SEQUENCE|EXTENSION|POLICY|DATABASE|ROLE|USER|DOMAIN)$/i;
const FILLER = /^(IF|NOT|EXISTS|ONLY|CONCURRENTLY|INTO|FROM|IGNORE)$/i;
const ROUTINE = /^(FUNCTION|PROCEDURE|TRIGGER)$/i;

/** The code tokens of each line, in order. Comments and strings, which may span lines, are passed over. */
function* tokens(lines: readonly string[]): Generator<{ line: number; text: string; rest: string }> {
  let closer: string | null = null;
  for (const [line, source] of lines.entries()) {
    for (let at = 0; at < source.length; ) {
      if (closer !== null) {
        const end = source.indexOf(closer, at);
        if (end < 0) break;
        [at, closer] = [end + closer.length, null];
      }
      TOKEN.lastIndex = at;
      const text = TOKEN.exec(source)?.[0];
      if (text === undefined || text === "--") break;
      at = TOKEN.lastIndex;
      if (text === "/*") closer = "*/";
      else if (text === "'" || /^\$\w*\$$/.test(text)) closer = text;
      if (text !== "/*") yield { line, text, rest: source.slice(at, at + 12) };
    }
  }
}

/** How a word changes the depth of `BEGIN … END`, inside which a semicolon ends nothing. */
function nesting(text: string, rest: string, previous: string): number {
  if (/^END$/i.test(text)) return /^\s+(IF|LOOP|WHILE|REPEAT)\b/i.test(rest) ? 0 : -1;
  return /^(BEGIN|CASE)$/i.test(text) && !/^END$/i.test(previous) ? 1 : 0;
}

function statements(lines: readonly string[]): Statement[] {
  const found: Statement[] = [];
  let open: Statement | null = null;
  let depth = 0;
  let previous = "";
  for (const { line, text, rest } of tokens(lines)) {
    const endsBatch = /^GO$/i.test(text) && lines[line]?.trim() === text;
    if (open === null && (endsBatch || text === ";")) continue;
    if (open === null) {
      open = { start: line, end: line, words: [] };
      found.push(open);
    }
    open.end = line;
    if (open.words.length < KEPT_WORDS) open.words.push(text);
    const change = nesting(text, rest, previous);
    if (change !== 0 && open.words.some((word) => ROUTINE.test(word))) depth += change;
    if (endsBatch || (text === ";" && depth <= 0)) [open, depth] = [null, 0];
    previous = text;
  }
  return found;
}

/** `CREATE TABLE users`, `INSERT orders` or just `SELECT`. */
function namingOf([first = "", ...words]: readonly string[]): Naming {
  const verb = first.toUpperCase();
  const object = /^(CREATE|ALTER|DROP)$/.test(verb) ? words.findIndex((word) => OBJECT.test(word)) : -1;
  const kind = words[object]?.toUpperCase();
  const hasTarget = kind !== undefined || /^(INSERT|UPDATE|DELETE|MERGE)$/.test(verb);
  const rest = words.slice(object + 1).filter((word) => !FILLER.test(word));
  const target = rest[1] === "." ? rest.slice(0, 3).join("") : rest[0];
  const title = [verb, kind, hasTarget && target?.replace(/["`]/g, "")].filter(Boolean).join(" ");
  return named(verb === "CREATE" && ROUTINE.test(kind ?? "") ? "method" : "other", "Statement", title);
}

export function outlineSql(lines: readonly string[]): Unit[] {
  const units: Unit[] = [];
  for (const { start: line, end, words } of statements(lines)) {
    const above = units.at(-1)?.range.end ?? 0;
    if (end <= above) continue;
    let start = line;
    while (start - 1 > above && !isBlank(lines[start - 1])) start--;
    units.push({ ...namingOf(words), range: { start, end }, line, parent: null, header: null });
  }
  return units;
}
