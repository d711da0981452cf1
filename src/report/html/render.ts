import type { Review } from "../../review/schema.js";
import { escapeHtml } from "../escape.js";
import { renderTerminal } from "../terminal.js";

export function renderHtml(review: Review): string {
  const text = renderTerminal(review, { color: false, pathOf: (file) => file });
  return `<!doctype html>\n<meta charset="utf-8">\n<title>diffrule</title>\n<pre>${escapeHtml(text)}</pre>\n`;
}
