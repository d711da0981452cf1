import { BYTES_PER_TOKEN, estimateTokens } from "./tokens.js";

/** Coarsest first: headings, paragraphs, lines, words. Each keeps every character. */
const BOUNDARIES = [/^(?=#{1,2} )/m, /^(?=#{3,6} )/m, /(?<=\n\n)/, /(?<=\n)/, /(?<= )/];
const MOST_BYTES_IN_A_CHARACTER = 4;

/** Markdown in parts of at most `budget` tokens, cut at the coarsest boundaries that allow it. */
export function splitText(text: string, budget: number, level = 0): string[] {
  if (estimateTokens(text) <= budget) return [text];
  const boundary = BOUNDARIES[level];
  if (!boundary) {
    const length = Math.max(1, Math.floor((budget * BYTES_PER_TOKEN) / MOST_BYTES_IN_A_CHARACTER));
    return text.match(new RegExp(`.{1,${length}}`, "gsu")) ?? [];
  }
  const parts = [""];
  let used = 0;
  for (const piece of text.split(boundary).flatMap((block) => splitText(block, budget, level + 1))) {
    const size = estimateTokens(piece);
    if (used + size > budget && used > 0) {
      parts.push("");
      used = 0;
    }
    parts[parts.length - 1] += piece;
    used += size;
  }
  return parts;
}
