import * as z from "zod";
import type { Segment } from "../../segments/types.js";
import { type CodeEdits, type Edit, isComment } from "./lines.js";

export const surfaceSchema = z.object({
  name: z.string(),
  kind: z.enum(["declaration", "member", "flag"]),
  line: z.number(),
  status: z.enum(["added", "modified", "removed"]),
  documented: z.boolean().describe("A doc comment changed with it, or with its type."),
});
export type Surface = z.infer<typeof surfaceSchema>;

const MODIFIED_MEMBER =
  /^\s*(?:@\w+ )*(?:public|open) (?!override\b|.*\boverride\b)(?:[\w ]*?\b(?:class|interface|enum|struct|record|protocol|trait|typealias|func|function|fun|var|let|val|const) (?<name>\w+)|[^=([]*?(?:\[\] )?(?<member>\w+)(?:<[^(]*>)? ?(?:\(|\{ get))/;

/** How each language marks a declaration as public. */
const DECLARATIONS: [files: RegExp, declaration: RegExp][] = [
  [
    /\.[cm]?[jt]sx?$/,
    /^(?:export (?:declare |default |abstract |async )*(?:function\*?|class|const|let|interface|type|enum) (?<name>[\w$]+)|(?:module\.)?exports\.(?<member>[\w$]+) =)/,
  ],
  [/\.py$/, /^(?:(?:async )?def|class) (?<name>[A-Za-z]\w*)/],
  [/\.go$/, /^(?:func (?:\((?:\w+ )?\*?(?<owner>[A-Z]\w*)[^)]*\) )?|type |var |const )(?<name>[A-Z]\w*)/],
  [/\.rs$/, /^\s*pub (?:async |unsafe |const )*(?:fn|struct|enum|trait|type|const|static|mod) (?<name>\w+)/],
  [/\.(java|cs|swift|php)$/, MODIFIED_MEMBER],
  [
    /\.kt$/,
    /^(?:\s*public |(?=\w))(?:(?:data|sealed|open|abstract|suspend|inline|enum|expect) )*(?:fun|class|interface|object) (?:<[^>]*> )?(?:\w+\.)?(?<name>\w+)/,
  ],
  [/\.rb$/, /^\s*(?:class (?<name>[A-Z][\w:]*)|def self\.(?<member>[a-z]\w*[?!]?))/],
  [/\.h$/, /^(?:[-+] ?\([^)]*\) ?(?<member>\w+)|@(?:interface|protocol) (?<name>\w+))/],
  [/\.proto$/, /^\s*(?:rpc|message|service) (?<name>\w+)/],
];

const FLAGS = [
  /\b(?:add_argument|add_option|addOption|option|requiredOption|Option|on)\(\s*(?:["'`]-\w["'`], ?)?["'`](?:-\w, ?)?--(?<name>[a-z][\w-]*)/,
  /\b(?:p?flag|[fF]lags\(\)|PersistentFlags\(\))\.(?:String|Bool|U?[iI]nt|Float|Duration|Var)\w*\((?:&[\w.]+, ?)?"(?<name>[a-z][\w-]*)"/,
  /(?:\.long\(|\blong ?= ?)"(?<name>[a-z][\w-]*)"/,
];
/** A call that a formatter spread over lines leaves the flag alone on one. */
const LONE_FLAG =
  /^\s*(?:["']-\w["'], ?)?["'](?:-\w, ?)?--(?<name>[a-z][\w-]*)(?: [<[][^"']*)?["'],(?: ?["']-\w["'],)?$/;
const OPENS_FLAG = /\b(?:add_argument|option|requiredOption|Option)\($/;

/** The public declarations and command-line flags that the change adds, removes or gives another signature. */
export function findSurface(path: string, edits: CodeEdits, segments: readonly Segment[]): Surface[] {
  const declaration = DECLARATIONS.find(([files]) => files.test(path))?.[1];
  const before = declared(edits.removed, declaration);
  const after = declared(edits.added, declaration);
  const commented = new Set(segments.filter(hasChangedDocComment).map(({ symbol }) => symbol));
  const documented = new Set(
    segments
      .filter(({ symbol, parents }) => [symbol, ...parents].some((name) => commented.has(name)))
      .map(({ symbol }) => symbol),
  );
  const surface: Surface[] = [];
  for (const [name, { kind, line, signature }] of after) {
    if (before.get(name)?.signature === signature) continue;
    const status = before.has(name) ? "modified" : "added";
    surface.push({ name, kind, line, status, documented: documented.has(name.split(".").at(-1) ?? name) });
  }
  for (const [name, { kind, line }] of before) {
    if (!after.has(name)) surface.push({ name, kind, line, status: "removed", documented: false });
  }
  return surface;
}

function declared(lines: readonly Edit[], declaration: RegExp | undefined) {
  const found = new Map<string, { kind: Surface["kind"]; line: number; signature: string }>();
  for (const [index, { line, text }] of lines.entries()) {
    const previous = lines[index - 1]?.text ?? "";
    const flag = flagIn(text, previous);
    if (flag !== undefined) found.set(`--${flag}`, { kind: "flag", line, signature: "" });
    const groups = declaration?.exec(text)?.groups;
    const name = groups?.name ?? groups?.member;
    if (name === undefined || (previous + text).includes("@Override")) continue;
    const qualified = groups?.owner === undefined ? name : `${groups.owner}.${name}`;
    found.set(qualified, {
      kind: /^[\s+-]/.test(text) ? "member" : "declaration",
      line,
      signature: signatureOf(text),
    });
  }
  return found;
}

function flagIn(text: string, previous: string): string | undefined {
  if (OPENS_FLAG.test(previous)) return LONE_FLAG.exec(text)?.groups?.name;
  if (!/--|[fF]lag|long/.test(text)) return undefined;
  return FLAGS.map((form) => form.exec(text)?.groups?.name).find((name) => name !== undefined);
}

/** What callers see of a function. A type or a value has no parameters, and so no signature to compare. */
function signatureOf(text: string): string {
  if (/^[^(]*(?:\{| = (?!\(|async|function|<)|$)/.test(text)) return "";
  const [header = ""] = text.split(/(?<=\)[^(){}]{0,80}) (?:\{|=>)/);
  return header.replace(/@\w+|\b(?:_?[nN]ullable|_Nonnull|any|final)\b|[\s;{]+/g, "");
}

function hasChangedDocComment({ lines }: Segment): boolean {
  return lines.slice(0, 40).some(({ kind, text }, index) => {
    if (kind !== "added") return false;
    return (
      text.trimStart().startsWith('"""') || (isComment(text) && isComment(lines[0]?.text ?? "") && index < 30)
    );
  });
}
