import { splitCodeSpans } from "../../evaluation/markdown-text.js";
import { escapeHtml } from "../escape.js";
import type { Prose } from "./page/data.js";

export function toProse(text: string): Prose {
  return splitCodeSpans(text).map((piece) => piece.text);
}

export function proseToHtml(text: string): string {
  return splitCodeSpans(text)
    .map((piece) => (piece.code ? `<code>${escapeHtml(piece.text)}</code>` : escapeHtml(piece.text)))
    .join("");
}
