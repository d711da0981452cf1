import { splitCodeSpans } from "../evaluation/markdown-text.js";
import type { Sentence } from "./types.js";

/** Every pattern runs on one sentence, so this bounds its time. */
const LONGEST_SENTENCE = 600;
const BLANK = "·";
const SENTENCE_END =
  /(?<!\b(?:e\.g|i\.e|vs|etc|cf|approx|est)|^\w{0,5} ?[\d.]{1,8})[.!?]\s+(?![a-z]{2,} or )|[。？]/gi;

/** Markdown without emphasis, struck-out text and comments. Lines and code spans stay. */
export function plainText(markdown: string): string {
  const keepLines = (text: string) => text.replace(/[^\n]/g, "");
  const live = markdown.replace(/~~[^~]{1,600}~~|<!--[^<>]{0,600}-->/g, keepLines);
  return splitCodeSpans(live)
    .map(({ code, text }) =>
      code
        ? `\`${text.replaceAll("`", "'")}\``
        : text
            .replace(
              /(?<!\/)\*{2,3}(?!\/)|(?<=^|\s)\*(?=\w)|(?<=[\w:.)])\*(?=[\s:]|$)|<\/?(?:b|strong|summary|details)>/g,
              "",
            )
            .replace(/(?<=^|\s)_{1,2}([A-Za-z][^_\n]{0,200})_{1,2}(?=[\s:]|$)/g, "$1")
            .replace(/\\(?=[_*[\]|])/g, "")
            .replace(/[\u3000\t]/g, " ")
            .replaceAll("：", ": ")
            .replaceAll("’", "'"),
    )
    .join("");
}

/** `text` starts on `line`, and may run over several. */
export function sentencesOf(text: string, line: number): Sentence[] {
  const blank = (span: string) => span.charAt(0) + BLANK.repeat(span.length - 2) + span.slice(-1);
  const prose = text.replace(/`[^`]*`/g, blank).replace(/"[^"]{0,600}"|“[^“”]{0,600}”/g, blank);
  const ends = [...prose.matchAll(SENTENCE_END)].map((match) => match.index + match[0].length);
  const sentences: Sentence[] = [];
  let start = 0;
  let at = line;
  for (const sentenceEnd of [...ends, text.length]) {
    while (start < sentenceEnd) {
      const end = sentenceEnd - start > LONGEST_SENTENCE ? wordBoundary(text, start) : sentenceEnd;
      const piece = (whole: string) => whole.slice(start, end).replaceAll("\n", " ").trim();
      if (piece(text) !== "") sentences.push({ text: piece(text), prose: piece(prose), line: at });
      at += text.slice(start, end).split("\n").length - 1;
      start = end;
    }
  }
  return sentences;
}

export function codeLinesOf(lines: readonly string[], firstLine: number): Sentence[] {
  return lines.flatMap((line, index) =>
    (line.trim().match(new RegExp(`.{1,${LONGEST_SENTENCE}}`, "gs")) ?? []).map((text) => ({
      text,
      prose: "",
      line: firstLine + index,
    })),
  );
}

function wordBoundary(text: string, start: number): number {
  const space = text.slice(start, start + LONGEST_SENTENCE).lastIndexOf(" ");
  return start + (space > 0 ? space + 1 : LONGEST_SENTENCE);
}

/** A pattern of whole words in any letter case, from alternatives that may run over several lines. */
export function anyOf(...alternatives: string[]): RegExp {
  return new RegExp(`(?<![\\w-])(?:${alternatives.join("|")})(?!\\w)`, "i");
}

const SMALL_WORDS = new Set(
  "the and for with that this from into use add all are not our its should which what will task step".split(
    " ",
  ),
);

/** The words that tell what a text is about, without plurals. */
export function topicWords(text: string): string[] {
  const words = text.toLowerCase().match(/[a-z][a-z\d]{2,}/g) ?? [];
  return words.filter((word) => !SMALL_WORDS.has(word)).map((word) => word.replace(/s$/, ""));
}
