import * as z from "zod";
import type { Segment } from "../../segments/types.js";
import { headOfLine, isCode } from "./lines.js";

export const testSchema = z.object({
  name: z.string(),
  line: z.number(),
  endLine: z.number(),
  status: z.enum(["added", "modified", "removed"]),
  asserts: z.boolean().describe("False only when the whole test was seen, and nothing in it can be a check."),
  hostile: z.boolean().describe("It holds input that an attacker would send."),
});
export type TestFact = z.infer<typeof testSchema>;

/** Generous on purpose: a helper named `checkTotal` may assert, and calling a sound test empty is the worse fault. */
const ASSERTION =
  /assert|expect|should|verif|check|ensure|validat|must|raises|throw|fail|panic|snapshot|refute|\brequire\.|\bREQUIRE|\bt\.[A-Za-z]|\(t[,)]|, t\)|\bdone\b|\bunwrap\(|\w!\(|\b(?:run|test|_test)\w*\(/i;
/** An assertion that holds whatever the code does. */
const TAUTOLOGY =
  /\bexpect\((true|false|\d+)\)\.to(?:Be|Equal)\(\1\)|\bexpect\(true\)\.toBeTruthy\(\)|\bassert(?:\.ok|\.True|\.IsTrue|True|!)?[ (](?:t, )?true\b\)?(?=;?\s*$)/gi;
const HOSTILE =
  /' ?(?:OR|AND) ['\d]|'\)?;? ?--|\b(?:DROP TABLE|UNION SELECT)\b|<script|onerror=|\.\.\/\.\.\/etc|; ?rm -|%27|\b(?:sql.?injection|injection|malicious|hostile|xss)\b|_injection|O'[A-Z]/i;
const FIXTURE =
  /^(?:(?:before|after)(?:Each|All)?|set_?up\w*|tear_?down\w*|TestMain|Benchmark\w*|Example\w*|describe|let)$/i;

export function findTests(segments: readonly Segment[], isWhole: boolean): TestFact[] {
  return segments.filter(isChangedTest).map((segment) => {
    const lines = segment.lines.filter(({ kind, text }) => kind !== "removed" && isCode(text));
    const name = headOfLine(segment.symbol ?? segment.name);
    const body = lines.map(({ text }) => headOfLine(text));
    return {
      name,
      line: (segment.newRange ?? segment.oldRange)?.start ?? 1,
      endLine: (segment.newRange ?? segment.oldRange)?.end ?? 1,
      status: segment.status,
      asserts: !isWhole || segment.status === "removed" || canFail(body, name),
      hostile: body.some((text) => HOSTILE.test(text)),
    };
  });
}

function isChangedTest({ type, symbol, lines }: Segment): boolean {
  if (type !== "test" || FIXTURE.test(symbol ?? "")) return false;
  return lines.some(({ kind, text }) => kind !== "context" && isCode(text));
}

/** A test's name often says "should", so the header is read without it. */
function canFail(lines: readonly string[], name: string): boolean {
  const header = lines.findIndex((text) => text.includes(name));
  return lines.some((text, index) => {
    const code =
      index === Math.max(header, 0) ? text.replace(name, "").replace(/^[^(]*\(\s*(["'`].*["'`])?/, "") : text;
    return ASSERTION.test(code.replace(TAUTOLOGY, ""));
  });
}

const MOST_MENTIONS = 400;

/** The lower-case names that a test file's imports and changed units use, to tell which code it exercises. */
export function findMentions(segments: readonly Segment[], imports: readonly string[]): string[] {
  const mentions = new Set<string>();
  const texts = [...imports, ...segments.flatMap((segment) => segment.lines.map(({ text }) => text))];
  for (const text of texts) {
    if (mentions.size >= MOST_MENTIONS) break;
    for (const word of headOfLine(text).match(/[A-Za-z][\w-]{2,}/g) ?? []) mentions.add(normaliseName(word));
  }
  return [...mentions];
}

/** `order-total`, `order_total` and `OrderTotal` are one name. */
export function normaliseName(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, "");
}
