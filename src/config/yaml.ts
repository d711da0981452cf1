import { parseDocument } from "yaml";
import { DiffruleError, type ErrorCode, messageOf } from "../errors.js";

export interface YamlOrigin {
  path: string;
  code: ErrorCode;
  /** How many lines of the file come before the YAML. */
  lineOffset?: number;
}

/** Enough for matchers that share definitions, and far too few for an alias bomb. */
const MAX_ALIAS_EXPANSIONS = 2000;

export function parseYaml(text: string, origin: YamlOrigin): unknown {
  const fail = (cause: string, remedy: string) => new DiffruleError(origin.code, cause, remedy);
  const document = parseDocument(text.replace(/\r\n?/g, "\n"), { merge: true, logLevel: "silent" });
  const [error] = document.errors;
  if (error) {
    const line = (error.linePos?.[0].line ?? 1) + (origin.lineOffset ?? 0);
    const problem = error.message.replace(/ at line \d+, column \d+:[\s\S]*/, "");
    throw fail(`${origin.path}:${line} is not valid YAML: ${problem}.`, SYNTAX_REMEDY);
  }
  try {
    return document.toJS({ maxAliasCount: MAX_ALIAS_EXPANSIONS });
  } catch (cause) {
    const isBomb = /excessive alias/i.test(messageOf(cause));
    throw isBomb
      ? fail(`${origin.path} expands its YAML aliases too many times.`, "Use fewer nested aliases.")
      : fail(`${origin.path} is not valid YAML: ${messageOf(cause)}.`, SYNTAX_REMEDY);
  }
}

const SYNTAX_REMEDY =
  "Indent with spaces, and quote any value that starts with * or another symbol, or that holds `: ` or ` #`.";
