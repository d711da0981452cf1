import { isRecord, validate } from "../config/fields.js";
import { DiffruleError } from "../errors.js";
import { splitFrontMatter } from "./front-matter.js";
import { matcherSchema } from "./matcher.js";
import { type FrontMatter, frontMatterSchema } from "./rule-schema.js";
import type { CompanionRule, Rule, SkippedRule } from "./types.js";

export interface RuleFile {
  name: string;
  path: string;
  source: Rule["source"];
  text: string;
}

const SKIPPED = /^\s*>\s*\*\*SKIPPED:?\*\*:?([^\n]*)/i;

/** Reads one rule. A rule that cannot be used as written is an error, never silently dropped. */
export function parseRuleFile(file: RuleFile): Rule | SkippedRule {
  const { name, path, source } = file;
  const skipped = (reason: string) => ({ name, path, source, reason });
  const markedBefore = skipReason(file.text);
  if (markedBefore) return skipped(markedBefore);
  const { data, body } = splitFrontMatter(file.text, path);
  const markedAfter = skipReason(body);
  if (markedAfter) return skipped(markedAfter);
  if (isRecord(data) && "violation_script" in data) {
    return skipped("Unsupported: it has a `violation_script`, and diffrule never runs code from a rule.");
  }
  const origin = {
    path,
    code: "E_RULE_INVALID",
    remedy: "Correct that field; see docs/writing-rules.md.",
  } as const;
  // Compiling a parser for each of its objects takes zod longer than reading a folder of rules without one.
  const frontMatter = validate(frontMatterSchema, data, origin, { jitless: true });
  // An empty field elsewhere means its default. Here that would silently make this a prose rule.
  if (isRecord(data) && "match" in data) frontMatter.match ??= [];
  if (isRecord(data) && "taint" in data) frontMatter.taint ??= [];
  const rule = toRule(file, frontMatter, body.trim());
  const companion = withCompanions(rule, sharedFields(file, frontMatter, rule.text), frontMatter);
  checkFieldsFit(companion?.trigger ?? companion ?? rule, frontMatter);
  return companion ?? rule;
}

function withCompanions(
  rule: Rule,
  base: ReturnType<typeof sharedFields>,
  { requires_change: wanted }: FrontMatter,
): CompanionRule | null {
  if (!wanted) return null;
  const trigger = rule.kind === "pattern" ? rule : null;
  return { ...base, kind: "companion", requiresChange: wanted.any, requiresAll: wanted.all, trigger };
}

function skipReason(text: string): string | null {
  const marker = SKIPPED.exec(text);
  return marker ? `Marked as skipped${marker[1]?.trim() ? `: ${marker[1].trim()}` : "."}` : null;
}

function toRule(file: RuleFile, fields: FrontMatter, text: string): Rule {
  const base = sharedFields(file, fields, text);
  const { violation_regex: regex, doubts, replace } = fields;
  const matchers = [
    ...(fields.match ?? []),
    ...(regex === undefined ? [] : [matcherSchema.parse({ regex })]),
  ].map((matcher) => ({
    ...matcher,
    ...(doubts && { doubts: [...(matcher.doubts ?? []), ...doubts] }),
    ...(replace && { replacements: matcher.replacements ?? replace }),
  }));
  const { taint = [] } = fields;
  if (matchers.length + taint.length > 0) {
    return {
      ...base,
      kind: "pattern",
      matchers,
      taint,
      when: fields.when ?? "added",
      stillUsed: fields.still_used ?? null,
      removal: fields.removal ?? "only",
      unseenScore: fields.unseen_score ?? null,
      confirm: fields.confirm ?? false,
    };
  }
  if (fields.check) return { ...base, kind: "check", check: fields.check };
  const focus = fields.focus_type === "file" ? "file" : "segment";
  const { ask, overlaps } = fields;
  return { ...base, kind: "prose", focus, ask, overlaps, optional: file.source === "builtin" };
}

function sharedFields({ name, path, source }: RuleFile, fields: FrontMatter, text: string) {
  const { applies_to: appliesTo } = fields;
  const folder = name.includes("/") ? name.slice(0, name.indexOf("/")) : null;
  return {
    name,
    category: folder ?? fields.category ?? "general",
    source,
    path,
    description: fields.description?.trim() || firstLine(text) || name,
    documentation: fields.documentation ?? fields.documentation_link ?? null,
    severity: fields.severity,
    text,
    message: (fields.message ?? fields.violation_message)?.trim() ?? null,
    score: fields.score,
    scope: {
      fileExtensions: appliesTo.file_extensions,
      filePatterns: appliesTo.file_patterns,
      excludePatterns: appliesTo.exclude_patterns,
      segmentTypes: appliesTo.segment_types,
      tests: appliesTo.tests,
      fileStatus: appliesTo.file_status,
      segmentStatus: appliesTo.segment_status,
      grep: fields.grep,
    },
    enabled: fields.enabled,
    suppressible: fields.suppressible,
    unlessLabel: fields.unless_label,
    supersedes: fields.supersedes,
    answers: fields.answers ?? null,
  };
}

/** The heading or opening line stands in for a missing description. */
function firstLine(text: string): string {
  const [line = ""] = text.split("\n", 1);
  return line.startsWith("```") ? "" : line.replace(/^#+\s*/, "").slice(0, 200);
}

/** A field that the rule's kind ignores is a mistake that would otherwise never show. */
function checkFieldsFit(rule: Rule, fields: FrontMatter): void {
  const invalid = (cause: string, remedy: string) =>
    new DiffruleError("E_RULE_INVALID", `${rule.path}: ${cause}`, remedy);
  const given = (...keys: (keyof FrontMatter)[]) => keys.filter((key) => fields[key] !== undefined);
  const wanted = fields.requires_change;
  const [kind, otherKind] = wanted
    ? given("requires_change", "taint", "confirm", "check")
    : given(fields.match ? "match" : "taint", "check");
  if (otherKind) throw invalid(`\`${kind}\` and \`${otherKind}\` do not go together.`, "Make it two rules.");
  if (kind && rule.kind === "prose") throw invalid(`\`${kind}\` is empty.`, "Fill it in, or remove it.");
  if (wanted && wanted.any.length + wanted.all.length === 0)
    throw invalid("`requires_change` is empty.", "Fill it in, or remove it.");
  if (wanted && fields.match?.length === 0) throw invalid("`match` is empty.", "Fill it in, or remove it.");
  if (fields.taint?.length === 0) throw invalid("`taint` is empty.", "Fill it in, or remove it.");
  if (fields.taint && fields.when === "removed") {
    throw invalid(
      "`taint` and `when: removed` do not go together.",
      "Remove `when`: a flow that a deleted check opens is reported anyway.",
    );
  }
  const [needsMatch] = given("when", "still_used", "removal", "unseen_score", "doubts", "confirm");
  if (needsMatch && rule.kind !== "pattern") {
    throw invalid(`\`${needsMatch}\` only applies to a pattern rule.`, "Add `match`, or remove that field.");
  }
  if (fields.replace && !fields.match && fields.violation_regex === undefined) {
    throw invalid("`replace` only applies to the hits of `match`.", "Add `match`, or remove `replace`.");
  }
  const [needsProse] = given("ask", "overlaps");
  if (needsProse && (rule.kind !== "prose" || wanted)) {
    throw invalid(`\`${needsProse}\` only applies to a prose rule.`, "Remove that field.");
  }
  const [needsRemoval] = given("still_used", "removal");
  if (needsRemoval && fields.when !== "removed") {
    throw invalid(`\`${needsRemoval}\` only applies to removed code.`, "Add `when: removed`.");
  }
  if (rule.kind === "prose" && rule.text === "" && !fields.description) {
    throw invalid("the rule has no text and no `match`.", "Write the rule below its front matter.");
  }
}
