/** Characters that move a cursor, reorder text or hide in it. Joiners stay: emoji and Persian need them. */
const HIDDEN =
  /[^\P{Cc}\t\n]|[\p{Bidi_Control}\p{Cs}\u00ad\u200b\u2028\u2029\u2060-\u2064\ufeff\u{e0000}-\u{e007f}]/gu;

/** Punctuation that could start or end inline markup where it stands. */
const INLINE_MARKUP =
  /[`*[\]|~]|\\(?![\p{L}\p{N}])|<(?! )|&(?![ &])|!$|(?<=^| )#|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;

/**
 * GitHub finds mentions, addresses, issue numbers, emoji and maths after it has undone backslash escapes.
 * Only code is exempt, so a word that holds one of these is shown as code.
 */
const ACTING_WORD = /.@|@.|:\/\/|www\.|#\d|\bgh-\d|\$(?!\d)|(?<![\w:]):[\w+-]{1,40}:/i;
const WORD = /[^\s|[\]]+/g;

interface Piece {
  code: boolean;
  text: string;
}

/** Writes each hidden character as `<U+202E>`. Tabs and line feeds stay. */
export function revealHidden(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(HIDDEN, (character) => {
    const hex = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
    return `<U+${hex.padStart(4, "0")}>`;
  });
}

/** One line of Markdown that shows `text` literally. It is safe in a heading, a list item and a table cell. */
export function escapeMarkdown(text: string): string {
  return renderPieces(splitActingWords(toOneLine(text).trim()));
}

/** As `escapeMarkdown`, but `backticked spans` show as code. In a table cell, pass `inTable`. */
export function proseToMarkdown(text: string, { inTable = false } = {}): string {
  // Parsers disagree on a pipe inside a cell's code span, so there it is plain text.
  const spans = splitCodeSpans(toOneLine(text).trim()).map((piece) =>
    inTable && piece.text.includes("|") ? { ...piece, code: false } : piece,
  );
  return renderPieces(
    joinNeighbours(spans).flatMap((piece) => (piece.code ? [piece] : splitActingWords(piece.text))),
  );
}

export function inlineCode(text: string): string {
  const code = toOneLine(text);
  if (code === "") return "";
  const fence = "`".repeat(longestBacktickRun(code) + 1);
  const losesEdge = /^`|`$/.test(code) || (code.startsWith(" ") && code.endsWith(" ") && /[^ ]/.test(code));
  return losesEdge ? `${fence} ${code} ${fence}` : `${fence}${code}${fence}`;
}

/** A link when `url` is a web address; anything else, such as `docs/rules.md#x`, is shown beside the label. */
export function markdownLink(label: string, url: string): string {
  const address = webAddress(url);
  if (address === null) return `${escapeMarkdown(label)} (${escapeMarkdown(url)})`;
  const target = address
    .replace(/[()<>\\`|\s]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`)
    .replace(/&(?=#?\w+;)/g, "&amp;");
  return `[${escapeMarkdown(label)}](${target})`;
}

/** `url` normalised, or null unless it is an absolute `http` or `https` address. */
export function webAddress(url: string | null): string | null {
  return url !== null && /^https?:\/\//i.test(url) && URL.canParse(url) ? new URL(url).href : null;
}

export function longestBacktickRun(text: string): number {
  let longest = 0;
  for (const [run] of text.matchAll(/`+/g)) longest = Math.max(longest, run.length);
  return longest;
}

/** Cuts prose at its code spans. A run of backticks with no partner of the same length is plain text. */
export function splitCodeSpans(text: string): Piece[] {
  const runs = [...text.matchAll(/`+/g)].map((match) => ({ start: match.index, length: match[0].length }));
  const partners = new Map<number, number>();
  const latestByLength = new Map<number, number>();
  for (const run of runs) {
    const previous = latestByLength.get(run.length);
    if (previous !== undefined) partners.set(previous, run.start);
    latestByLength.set(run.length, run.start);
  }

  const pieces: Piece[] = [];
  let position = 0;
  for (const { start, length } of runs) {
    const partner = partners.get(start);
    if (start < position || partner === undefined) continue;
    const code = text.slice(start + length, partner);
    const padded = code.startsWith(" ") && code.endsWith(" ") && code.trim() !== "";
    pieces.push({ code: false, text: text.slice(position, start) });
    pieces.push({ code: true, text: padded ? code.slice(1, -1) : code });
    position = partner + length;
  }
  pieces.push({ code: false, text: text.slice(position) });
  return pieces;
}

function toOneLine(text: string): string {
  return revealHidden(text).replace(/[\t\n]+/g, " ");
}

function splitActingWords(text: string): Piece[] {
  const pieces: Piece[] = [];
  let position = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (!ACTING_WORD.test(word)) continue;
    let start = index;
    let end = index + word.length;
    while (`("'`.includes(text.charAt(start))) start++;
    while (`.,;!?)"'`.includes(text.charAt(end - 1))) end--;
    pieces.push(
      { code: false, text: text.slice(position, start) },
      { code: true, text: text.slice(start, end) },
    );
    position = end;
  }
  pieces.push({ code: false, text: text.slice(position) });
  return pieces;
}

/** Two code spans that touch would run their backticks together. */
function joinNeighbours(pieces: Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    if (last?.code === piece.code) last.text += piece.text;
    else if (piece.text !== "") joined.push({ ...piece });
  }
  return joined;
}

function renderPieces(pieces: Piece[]): string {
  return joinNeighbours(pieces)
    .map(({ code, text }) => (code ? inlineCode(text) : text.replace(INLINE_MARKUP, "\\$&")))
    .join("")
    .replace(/^[>+=:-]/, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}
