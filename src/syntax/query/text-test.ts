import { linearRegex } from "../../config/linear-regex.js";
import { capturedText, lookUp } from "./captures.js";
import type { Captures } from "./types.js";

/** `$` ends the text, so `$NAME` could never match as a regex. It stands for that capture's text instead. */
const CAPTURE_OR_ESCAPE = /\\.|\$([A-Z][A-Z\d_]*)/g;
const WHOLE_WORDS = /^\^(?:\((?:\?:)?([\w|]+)\)|(\w+))\$$/;

function fillRegex(source: string, captures: Captures): string {
  return source.replace(CAPTURE_OR_ESCAPE, (written, name: string | undefined) => {
    const capture = name === undefined ? null : lookUp(captures, name);
    return capture ? `(?:${capturedText(capture).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")})` : written;
  });
}

/** Tests a node's text. As in ast-grep, `^` and `$` are its two ends rather than those of its lines. */
export function textTest(source: string): (text: string, captures: Captures) => boolean {
  // Most are a list of names, for which compiling a regex costs more than all its uses.
  const [, list, single] = WHOLE_WORDS.exec(source) ?? [];
  const words = (list ?? single)?.split("|");
  if (words) return (text) => words.includes(text);
  const anchored = `(?-m)${source}`;
  if (!/\$[A-Z]/.test(source)) return (text) => linearRegex(anchored).test(text);
  return (text, captures) => linearRegex(fillRegex(anchored, captures)).test(text);
}
