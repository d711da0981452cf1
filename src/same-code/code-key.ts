import { createHash } from "node:crypto";
import type { CodeText, Token } from "./code-text.js";

/** After these words a line break ends the statement, even where layout is otherwise free. */
const ENDS_AT_LINE_BREAK = new Set(["return", "throw", "yield"]);
/** After these marks a statement goes on, even where a line break otherwise ends it. */
const CONTINUES = new Set([",", "\\", "=", "&"]);
const CLOSERS = new Set([")", "]", "}"]);

interface Bracket {
  mark: string;
  /** The comma of `(a,)` makes a tuple, so it is no formatter's doing. */
  mayBeTuple: boolean;
  commas: number;
}

/** Gathers what tokens say, leaving out what a formatter may change. */
class Meaning {
  readonly parts: string[] = [];
  private readonly brackets: Bracket[] = [];
  private readonly indents: number[] = [];
  private previous: Token | undefined;
  private line = 0;

  constructor(private readonly code: CodeText) {}

  add(token: Token): void {
    this.addLineBreakBefore(token);
    if (token.kind === "mark") this.addMark(token);
    else this.parts.push(token.kind === "comment" ? token.text.replace(/\s+/g, " ").trim() : token.text);
    this.previous = token;
  }

  private addMark({ text: mark, offset }: Token): void {
    const { hasOptionalSemicolons, hasMeaningfulLayout = false } = this.code.lexicon;
    const open = this.brackets.at(-1);
    if (mark === ";" && hasOptionalSemicolons && open?.mark !== "(") return;
    if (mark === "," && open) open.commas++;
    if (CLOSERS.has(mark)) {
      this.brackets.pop();
      if (this.parts.at(-1) === "," && !(open?.mayBeTuple && open.commas === 1)) this.parts.pop();
    } else if ("([{".includes(mark)) {
      const isCall = this.followsCallee(offset);
      this.brackets.push({ mark, mayBeTuple: hasMeaningfulLayout && mark === "(" && !isCall, commas: 0 });
    }
    this.parts.push(mark);
  }

  /** The tokens may start at a call's arguments, without the name before them. */
  private followsCallee(offset: number): boolean {
    const { previous, code } = this;
    if (!previous) return /[\p{L}\p{N}_)\]]/u.test(code.text.charAt(offset - 1));
    return previous.kind === "word" || CLOSERS.has(previous.text);
  }

  private addLineBreakBefore({ offset, text }: Token): void {
    const { lines, lexicon } = this.code;
    const last = this.previous?.text ?? "";
    if (!lexicon.hasMeaningfulLayout) {
      if (!ENDS_AT_LINE_BREAK.has(last)) return;
      const isOnNextLine = lines.lineAt(offset) > lines.lineAt(this.previous?.offset ?? 0);
      if (isOnNextLine || text === ";" || text === "}") this.parts.push("\n");
      return;
    }
    const line = lines.lineAt(offset);
    const startsLine = line > this.line;
    this.line = lines.lineAt(offset + text.length - 1);
    if (!startsLine || this.brackets.length > 0 || CONTINUES.has(last)) return;
    // Depth, not width: code that is indented anew as a whole stays the same.
    const column = offset - lines.startOf(line);
    while ((this.indents.at(-1) ?? -1) >= column) this.indents.pop();
    this.parts.push(`\n${this.indents.push(column)}`);
  }
}

/** The tokens that carry meaning, with the line breaks that do. */
export function meaningOf(code: CodeText, tokens: readonly Token[]): string[] {
  const meaning = new Meaning(code);
  for (const token of tokens) meaning.add(token);
  const { parts } = meaning;
  if (parts.at(-1) === ",") parts.pop();
  return parts;
}

const digestOf = (text: string) => createHash("sha1").update(text).digest("base64");

/** Most keys are this one: a new unit has no old code, and most units have no comment. */
const OF_NOTHING = digestOf("");

/** Two runs of tokens are the same code when their keys are equal. A key gives none of the text away. */
export function codeKey(code: CodeText, tokens: readonly Token[]): string {
  return tokens.length === 0 ? OF_NOTHING : digestOf(meaningOf(code, tokens).join("\0"));
}
