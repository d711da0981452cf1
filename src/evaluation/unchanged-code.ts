import type { ChangedFile } from "../change/types.js";
import type { Segment } from "../segments/types.js";
import type { Verdict } from "./types.js";

/** Languages in which line breaks and indentation mean nothing. In any other they are compared. */
const FREE_FORM = /\.([cm]?[jt]sx?|java|kts?|swift|go|rs|cs|php|json|css|scss|sql)$/i;

/** A string or a line comment keeps its spaces and its end; anything else is a word or one symbol. */
const TOKEN =
  /"(?:[^"\\\n]|\\.){0,2000}"|'(?:[^'\\\n]|\\.){0,2000}'|`[^`]{0,20000}`|(?:\/\/|#|--\s)[^\n]*|\n[ \t]*(?=\S)|\w+|[-+*/<>=!&|]+|\S/g;

/** The skip for a segment that holds nothing new to ask a model about, or null. */
export function whyUnchanged(
  file: ChangedFile,
  segment: Segment,
  hasMoved: (segment: Segment) => boolean,
): Verdict | null {
  if (segment.status === "modified" && isReformatted(segment, FREE_FORM.test(file.path))) {
    return { outcome: "skipped", reason: "reformatted", details: "The code was only reformatted." };
  }
  return hasMoved(segment) ? { outcome: "skipped", reason: "moved", details: "The code only moved." } : null;
}

function isReformatted({ lines }: Segment, freeForm: boolean): boolean {
  const without = (kind: string) => lines.flatMap((line) => (line.kind === kind ? [] : line.text)).join("\n");
  return meaningOf(without("added"), freeForm) === meaningOf(without("removed"), freeForm);
}

/** The tokens, with each line's depth of indentation where that matters. */
function meaningOf(source: string, freeForm: boolean): string {
  const tokens: string[] = [];
  const indents: number[] = [];
  let brackets = 0;
  for (const [token] of `\n${source}`.matchAll(TOKEN)) {
    if (token.startsWith("\n")) {
      // After these words a line break ends the statement, even in a free-form language.
      if (freeForm && /^(return|throw|break|continue|yield)$/.test(tokens.at(-1) ?? "")) tokens.push("\n");
      if (freeForm || brackets > 0) continue;
      while ((indents.at(-1) ?? 0) >= token.length) indents.pop();
      tokens.push(`\n${indents.push(token.length)}`);
      continue;
    }
    if (token === "(" || token === "[") brackets++;
    if (token === ")" || token === "]") brackets--;
    if (freeForm && ")]}".includes(token) && tokens.at(-1) === ",") tokens.pop();
    tokens.push(token);
  }
  return tokens.join(" ");
}
