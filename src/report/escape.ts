import {
  escapeMarkdown,
  inlineCode,
  longestBacktickRun,
  proseToMarkdown,
  revealHidden,
} from "../evaluation/markdown-text.js";

export { escapeMarkdown, inlineCode, markdownLink, proseToMarkdown } from "../evaluation/markdown-text.js";

/** Prose for a table cell. Literal text needs only `escapeMarkdown`. */
export function tableProse(text: string): string {
  return proseToMarkdown(text, { inTable: true });
}

/** Code, such as a path, for a table cell, where a pipe would end a code span's cell. */
export function tableCode(text: string): string {
  return text.includes("|") ? escapeMarkdown(text) : inlineCode(text);
}

/** A table of cells that are Markdown already. */
export function markdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** A fenced block whose fence outgrows its content. `indent` places it inside a list item. */
export function codeBlock(text: string, language = "", indent = ""): string {
  const fence = "`".repeat(Math.max(3, longestBacktickRun(text) + 1));
  return `${fence}${language}\n${revealHidden(text)}\n${fence}`.replace(/^/gm, indent);
}

/** For an element's content or a quoted attribute. */
export function escapeHtml(text: string): string {
  return revealHidden(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * For a runner's log, which obeys `::` after a line's leading space and `##[` anywhere. Line breaks stay.
 * The runner compares by culture, and so looks through joiners and other format characters.
 */
export function escapeLog(text: string): string {
  return revealHidden(text)
    .replace(/#[\p{Cf}\p{M}]*#[\p{Cf}\p{M}]*\[/gu, "## [")
    .replace(/^((?:[^\S\n]|[\p{Cf}\p{M}])*):[\p{Cf}\p{M}]*:/gmu, "$1: :");
}

/** One line for a terminal, which may be a runner's log too. */
export function escapeTerminal(text: string): string {
  return escapeLog(text.replace(/\r?\n/g, " "));
}
