import { codeBlock } from "../report/escape.js";
import { renderJson } from "../report/json.js";
import { printDocument, printResult } from "./terminal.js";

export interface Renderers {
  /** The data for `--format json`. */
  json: unknown;
  text(): string;
  /** Without one, Markdown is the text in a code block. */
  markdown?(): string;
}

export function printReport(format: string, { json, text, markdown }: Renderers): void {
  if (format === "json") printResult(renderJson(json));
  else if (format === "markdown") printDocument(markdown?.() ?? `${codeBlock(text().trimEnd())}\n`);
  else printResult(text());
}
