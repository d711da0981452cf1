import type { ChangedFile } from "../change/types.js";
import type { Config } from "../config/config.js";

export interface Suppression {
  reason: string;
  by: "comment" | "config";
  addedByChange: boolean;
}

/** A `diffrule-ignore` comment. Its reason is empty when the author gave none. */
export interface IgnoreComment {
  line: number;
  rules: string[];
  reason: string;
  added: boolean;
}

const MARKER = "diffrule-ignore:";
const COMMENT_OPENING = /\/\/|\/\*|#|--|^\s*\*|^\s*;|\s;|^\s*%/;
const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`/g;
const MAX_COMMENT_LINE = 2000;

export function configSuppression(fingerprint: string, entries: Config["suppress"]): Suppression | null {
  const entry = entries.find((each) => fingerprint.startsWith(each.fingerprint));
  return entry ? { reason: entry.reason, by: "config", addedByChange: false } : null;
}

/** Finds the comments that cover a line of the new file: on that line, or alone on the lines just above. */
export function createCommentFinder(file: ChangedFile): (line: number) => IgnoreComment[] {
  const hunkLines = file.hunks.flatMap(({ lines }) => lines);
  const added = new Set(hunkLines.flatMap(({ kind, newLine }) => (kind === "added" ? newLine : [])));
  const texts = file.newText?.split("\n") ?? [];
  for (const { newLine, text } of hunkLines) if (newLine !== null) texts[newLine - 1] = text;
  const commentAt = (line: number) => {
    const comment = parseComment(texts[line - 1] ?? "");
    return comment && { ...comment, line, added: added.has(line) };
  };
  return (line) => {
    const own = commentAt(line);
    const comments = own ? [own] : [];
    for (let above = commentAt(line - 1); above?.standsAlone; above = commentAt(above.line - 1))
      comments.push(above);
    return comments;
  };
}

function parseComment(text: string) {
  const at = text.length > MAX_COMMENT_LINE ? -1 : text.indexOf(MARKER);
  if (at < 0) return null;
  const before = text.slice(0, at).replace(STRING, (literal) => "s".repeat(literal.length));
  const opening = before.search(COMMENT_OPENING);
  const code = before.slice(0, opening);
  // A quote that is still open means that the marker is inside a string.
  if (opening < 0 || /["`]|(?<![&<])'/.test(code)) return null;
  const [, names = "", reason = ""] =
    /^(.*?)(?:\s(?:--|—|–)(.*))?$/.exec(withoutClosing(text.slice(at + MARKER.length))) ?? [];
  return { rules: names.trim().split(/[,\s]+/), reason: reason.trim(), standsAlone: /^[\s{<!]*$/.test(code) };
}

function withoutClosing(comment: string): string {
  return comment.trimEnd().replace(/(\*\/\}?|-->)$/, "");
}
