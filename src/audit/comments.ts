import { at } from "../checklist/evidence.js";
import { quote } from "../checklist/statements.js";
import type { ReviewComment } from "./types.js";

const LONGEST_COMMENT = 5000;
/** A comment with fewer words of its own than this acknowledges, and no more. */
const SUBSTANTIVE_WORDS = 4;

const COURTESY =
  /\b(lgtm|sgtm|look(s|ing)? (\w+ )?(good|great|fine|ok(ay)?)( to me)?|thank(s| you)( (so|very) much| a lot)?( for [^.,!\n]{1,60})?|(nice|great|good|awesome|excellent|amazing) (work|job|stuff|one|catch|change|pr)|ship it|approv(ed?|ing)|(good|ready) to (go|merge)|(let'?s|please|feel free to) merge( it| this)?|go ahead|well done|no (comments|concerns|objections)( from me)?|this|all|everything|overall|and|really)\b|@[\w-]+|:\w+:/gi;
const STYLE =
  /\b(nit(s|pick)?|style|stylistic|format(ting|ted)?|indent\w*|whitespace|spacing|(extra|missing|trailing|add a) (space|comma|newline)|(blank|empty|new) ?lines?|semicolons?|(single|double) quotes|typos?|spelling|grammar|renam\w+|naming|(variable|better|shorter|clearer) name|camel.?case|snake.?case|alphabeti\w+|(sort|order) (the |these )?imports|import order|line (is )?(too long|length)|lint\w*|prettier|gofmt|braces|capitali[sz]\w+|prefer const)\b/i;
/** These are about behaviour wherever they stand. */
const LOGIC =
  /\b(edge.cases?|corner.cases?|off.by.one|race|deadlock|overflow\w*|underflow|bugs?|crash\w*|panics?|leaks?|injection|what (happens|if)|(is|are|be|was) (\w+ )?(null|nil|none|undefined|empty|negative|zero)|(null|nil|bounds?|error) (check|handling|pointer)|unhandled|swallow\w*|infinite|thread.safe\w*|idempoten\w+|(returns?|gives?) the wrong)\b/i;
/** These are about behaviour unless the comment is about style: "rename this error". */
const MAYBE_LOGIC =
  /\b(errors?|exceptions?|throws?|fail\w*|null|nil|undefined|empty|incorrect\w*|wrong|correct(ness|ly)?|logic|breaks?|validat\w+|timeouts?|retr(y|ies)|concurren\w+|transaction|boundary|handled?|condition|inverted|regression)\b/i;

export interface Remark extends ReviewComment {
  /** The reviewer's own words: no quotation, code block or hidden comment. */
  prose: string;
  kind: "logic" | "style" | "other" | "courtesy";
}

export function readComment(comment: ReviewComment): Remark {
  const body = comment.body.slice(0, LONGEST_COMMENT);
  const prose = body
    .replace(/<!--[\s\S]*?(-->|$)|```[\s\S]*?(```|$)|^[ \t]*>.*$|https?:\/\/\S+/gm, " ")
    .replaceAll("’", "'")
    .trim();
  return { ...comment, prose, kind: kindOf(prose, body.includes("```")) };
}

function kindOf(prose: string, hasCode: boolean): Remark["kind"] {
  const words = prose.replace(/`[^`\n]*`/g, "code");
  if (LOGIC.test(words)) return "logic";
  if (STYLE.test(words)) return "style";
  if (MAYBE_LOGIC.test(words)) return "logic";
  // Scripts that are written without spaces count a word for each pair of characters.
  const own =
    words
      .replace(COURTESY, " ")
      .match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{1,2}|[\p{L}']{2,}/gu) ?? [];
  return hasCode || own.length >= SUBSTANTIVE_WORDS || (own.length > 0 && words.includes("?"))
    ? "other"
    : "courtesy";
}

export function isSubstantive({ kind }: Remark): boolean {
  return kind === "logic" || kind === "other";
}

/** Quotes a comment by its place and address, never by its author. */
export function citeComment({ path, line, body, url }: ReviewComment, text = body): string {
  const said = `${quote(text)}${url === null ? "" : ` ${url}`}`;
  return path === null ? said : at(path, line ?? 1, said);
}

/** The comments that say something which matches, as evidence. */
export function citeRemarks(remarks: readonly Remark[], words: RegExp): string[] {
  return remarks.flatMap((remark) => {
    const sentence = remark.prose.split(/(?<=[.!?])\s|\n/).find((candidate) => words.test(candidate));
    return sentence === undefined ? [] : citeComment(remark, sentence);
  });
}
