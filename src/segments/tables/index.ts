import type { GrammarId } from "../../syntax/languages.js";
import type { LanguageTable } from "../table.js";
import { javascript } from "./javascript.js";
import { python } from "./python.js";

const byStatement: LanguageTable = { units: {} };

export const TABLES: Record<GrammarId, LanguageTable> = {
  typescript: javascript,
  tsx: javascript,
  javascript,
  python,
  go: byStatement,
  java: byStatement,
  kotlin: byStatement,
  swift: byStatement,
  objc: byStatement,
  c: byStatement,
  cpp: byStatement,
  csharp: byStatement,
  rust: byStatement,
  ruby: byStatement,
  php: byStatement,
  bash: byStatement,
  json: byStatement,
  yaml: byStatement,
  toml: byStatement,
  hcl: byStatement,
};
