import type { ChangedFile } from "../change/types.js";
import { isChange } from "../diff/hunks.js";
import type { DiffLine, Side } from "../diff/types.js";
import { lexicalSpans } from "../languages/lexical-spans.js";
import { codeOnly, withoutComments } from "../languages/spans.js";
import { Tally } from "../same-code/tally.js";

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"), "i");
}

/** Code that decides who may do something, told by its words. It is matched with strings blanked. */
export const ACCESS_CHECK = anyOf(
  /\b(?:authenticat|authori[sz])\w*[(\]!]/,
  /(?:\b|_)(?:is_?(?:admin|staff|superuser|owner|authenticated|logged_?in)(?![a-z])|has_?(?:any_?)?(?:role|perm|scope|access|authority))/,
  /\b(?:require|check|verify|ensure|assert)_?(?:auth(?!or)|authori[sz]|admin|role|permission|login|access\b|owner|token|password)/,
  /\bwith_?(?:auth|admin|role|permission)s?\(/,
  /\b(?:(?:login|permission|admin)_required|permission_classes|jwt\.|bcrypt|csrf)/,
  /\b(?:PreAuthorize|RolesAllowed|AllowAnonymous|IsInRole|UseGuards|user_?can\w*\()|@Secured\b/,
  // A question about the caller: `user.admin?`, `user.can(…)`, `canEditPost(user, …)`.
  /user(?:\(\))?(?:\??\.|->)(?:admin\b|can(?:not)?\??\()|\bcan\w+\(\$?(?:current_?)?(?:user|auth|session)\b/,
  // A comparison with the caller's role or identity.
  /(?:user|session|claims|auth)\??\.roles?(?:\s*[!=]=|\.(?:includes|contains)\()/,
  /\b(?:owner|creator|author|user)_?id\s*[!=]==?\s*[\w.?$>-]{0,40}user|\b(?:current_?)?user\??\.id\s*[!=]==?\s*[\w.?]{0,40}(?:owner|creator|author|user)/,
);

/** Code that changes stored data. It is matched with strings, where SQL is written. */
const DATA_WRITE = anyOf(
  /\b(?:INSERT INTO|UPDATE \S+ SET|DELETE FROM|(?:DROP|ALTER|TRUNCATE) TABLE)\b/,
  /(?:\b(?:db|tx|trx|conn|knex|session|objects|store|prisma(?:\.\w+){1,2})|repo(?:sitory)?|dao)(?:\.|->)(?:insert|update|upsert|delete|create|save|commit|bulk_)\w*\(/,
  /(?:\.|->)(?:(?:insert|update|delete)(?:One|Many)|saveChanges\w*)\(|\.(?:save!|update!|destroy!|(?:update|delete|destroy)_all\b)/,
);

/** Naming a check is not making it. */
const IMPORT = /^\s*(?:import|from \S+ import|use|using)\s[^(]*$|\brequire\(\s*["']/;

/** Bounds the patterns' backtracking on a minified line. */
const LONGEST_LINE = 300;

/** How many lines of a kind came and went. One that only moved or was indented is neither. */
export interface LineTurnover {
  added: number;
  removed: number;
}

export const NO_LINES: LineTurnover = { added: 0, removed: 0 };

export function changedAccessChecks(file: ChangedFile): LineTurnover {
  return turnover(file, ACCESS_CHECK, codeOnly);
}

export function changedDataWrites(file: ChangedFile): LineTurnover {
  return turnover(file, DATA_WRITE, withoutComments);
}

/** Triage parses nothing, so comments and strings are told by the lexer, and only in a file that has a candidate. */
function turnover(file: ChangedFile, pattern: RegExp, readable: typeof codeOnly): LineTurnover {
  const holds = (text: string) => pattern.test(text.slice(0, LONGEST_LINE));
  const candidates = file.hunks.flatMap(({ lines }) =>
    lines.filter((line) => isChange(line) && holds(line.text)),
  );
  const keysOn = (side: Side, kind: DiffLine["kind"]): string[] => {
    const lines = candidates.filter((line) => line.kind === kind);
    const text = side === "old" ? file.oldText : file.newText;
    if (lines.length === 0 || text === null) return [];
    const spans = lexicalSpans(file.profile.language, text);
    const [shown, uncommented] = [
      readable(text, spans).split("\n"),
      withoutComments(text, spans).split("\n"),
    ];
    return lines
      .map(({ oldLine, newLine }) => (newLine ?? oldLine ?? 0) - 1)
      .filter((index) => holds(shown[index] ?? "") && !IMPORT.test(shown[index] ?? ""))
      .map((index) => (uncommented[index] ?? "").replace(/[\s;,"'`]/g, ""));
  };
  const [before, after] = [keysOn("old", "removed"), keysOn("new", "added")];
  const arrivals = new Tally(after);
  const removed = before.filter((key) => !arrivals.take(key)).length;
  return { added: after.length - (before.length - removed), removed };
}
