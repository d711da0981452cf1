import * as z from "zod";
import type { Segment } from "../../segments/types.js";
import { headOfLine } from "./lines.js";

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
  /assert|expect|should|verif|check|ensure|validat|must|raises|throw|fail|panic|snapshot|refute|\brequire\.|\bREQUIRE|\bt\.[A-Za-z]|\(t[,)]|, t\)|\bdone\b|\bunwrap\(|\w!\(|\b(?:run|test|_test)\w*\(|test\(/i;
/** An assertion that holds whatever the code does. */
const TAUTOLOGY =
  /\bexpect\((true|false|\d+)\)\.to(?:Be|Equal)\(\1\)|\bexpect\(true\)\.toBeTruthy\(\)|\bassert(?:\.ok|\.True|\.IsTrue|True|!)?[ (](?:t, )?true\b\)?(?=;?\s*$)/gi;
const HOSTILE =
  /' ?(?:OR|AND) ['\d]|'\)?;? ?--|\b(?:DROP TABLE|UNION SELECT)\b|<script|onerror=|\.\.\/\.\.\/etc|; ?rm -|%27|\b(?:sql.?injection|injection|malicious|hostile|xss)\b|_injection|O'[A-Z]/i;
const FIXTURE =
  /^(?:(?:before|after)(?:Each|All)?|set_?up\w*|tear_?down\w*|TestMain|Benchmark\w*|Example\w*|describe|let)$/i;

/** A suite is a segment of its own, which holds its hooks and none of its tests. */
const SUITE = /^\s*(?:RSpec\.|test\.)?[fx]?(?:describe|context|suite|feature)\b/;

/** `segments` are those whose code changed, without their comments. */
export function findTests(segments: readonly Segment[], isWhole: boolean): TestFact[] {
  return segments.filter(isTest).map((segment) => {
    const name = headOfLine(segment.symbol ?? segment.name);
    const body = segment.lines.filter(({ kind }) => kind !== "removed").map(({ text }) => headOfLine(text));
    const { start = 1, end = 1 } = segment.newRange ?? segment.oldRange ?? {};
    return {
      name,
      line: start,
      endLine: end,
      status: segment.status,
      asserts: !isWhole || segment.status === "removed" || canFail(body, name),
      hostile: body.some((text) => HOSTILE.test(text)),
    };
  });
}

function isTest({ type, symbol, lines: [header] }: Segment): boolean {
  return type === "test" && !FIXTURE.test(symbol ?? "") && !SUITE.test(header?.text ?? "");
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
