import { appliesToFile, appliesToSegment } from "../../rules/scope.js";
import type { PatternRule } from "../../rules/types.js";
import type { Segment } from "../../segments/types.js";
import type { Grammar } from "../../syntax/engine.js";
import type { LanguageId } from "../../syntax/languages.js";
import type { PatternPair, Verdict, Violation } from "../types.js";
import { addedOccurrences } from "./added-hits.js";
import type { Comparison, FindHits, Occurrence } from "./comparison.js";
import { removedOccurrences } from "./removed-hits.js";
import { type Search, searchesOf } from "./search.js";

export interface Judging {
  language: LanguageId | null;
  grammar: Grammar | null;
  /** Why a matcher cannot run on this file, if it cannot. */
  obstacleTo(rule: PatternRule, search: Search): string | null;
  /** Told before each rule runs, so that a time limit can name the one that met it. */
  onRule(rule: PatternRule): void;
}

const NO_HIT: Verdict = { outcome: "scored", score: 1, details: "", violations: [] };

function occurrencesOf(
  rule: PatternRule,
  searches: readonly Search[],
  comparison: Comparison,
  grammar: Grammar | null,
): Occurrence[] {
  const find: FindHits = (region) => searches.flatMap((search) => search.find(region, grammar));
  if (rule.when === "removed") {
    return removedOccurrences(comparison, rule, find, (hit, node) =>
      searches.some((search) => search.matcher === hit.matcher && search.holdsAfterwards(hit, node, grammar)),
    );
  }
  const hits = searches.flatMap((search) =>
    search.find(search.hasFlows ? comparison.flowTargets : comparison.changedUnits, grammar),
  );
  return addedOccurrences(comparison, hits, find);
}

function toViolation(rule: PatternRule, { hit: { matcher }, side, line }: Occurrence): Violation {
  const details = matcher.description ?? rule.description;
  return {
    side,
    line,
    score: matcher.score ?? rule.score,
    comment: matcher.message ?? rule.message ?? details,
    details,
  };
}

function verdictsOf(rule: PatternRule, occurrences: readonly Occurrence[]): Map<Segment, Verdict> {
  const bySegment = new Map<Segment, Map<string, Violation>>();
  for (const occurrence of occurrences) {
    const violation = toViolation(rule, occurrence);
    const byLine = bySegment.get(occurrence.segment) ?? new Map<string, Violation>();
    bySegment.set(occurrence.segment, byLine);
    const place = `${violation.side} ${violation.line}`;
    if (violation.score > (byLine.get(place)?.score ?? 0)) byLine.set(place, violation);
  }
  return new Map(
    [...bySegment].map(([segment, byLine]) => {
      const violations = [...byLine.values()].sort((left, right) => left.line - right.line);
      const { score, details } = violations.reduce((worst, other) =>
        other.score > worst.score ? other : worst,
      );
      return [segment, { outcome: "scored", score, details, violations }];
    }),
  );
}

/** For each segment, by index, the verdict of every pattern rule that applies to it. */
export function judgePatterns(
  comparison: Comparison,
  rules: readonly PatternRule[],
  judging: Judging,
): PatternPair[][] {
  const { file, segments } = comparison;
  const pairs = segments.map((): PatternPair[] => []);
  for (const rule of rules) {
    if (!appliesToFile(rule, file.path)) continue;
    const searches = searchesOf(rule).filter((search) =>
      search.appliesTo(file.path, judging.language, judging.grammar),
    );
    if (searches.length === 0) continue;
    judging.onRule(rule);
    const applies = segments.map((segment) => appliesToSegment(rule, file.path, segment));
    if (!applies.includes(true)) continue;
    const obstacles = searches.map((search) => judging.obstacleTo(rule, search));
    const runnable = searches.filter((_, index) => obstacles[index] === null);
    const verdicts = verdictsOf(rule, occurrencesOf(rule, runnable, comparison, judging.grammar));
    // A rule that ran only in part may have hits, but cannot be called clean.
    const obstacle = obstacles.find((details) => details !== null);
    const otherwise: PatternPair = {
      rule: rule.name,
      verdict: obstacle === undefined ? NO_HIT : { outcome: "skipped", reason: "limit", details: obstacle },
    };
    for (const [index, segment] of segments.entries()) {
      const verdict = verdicts.get(segment);
      if (applies[index]) pairs[index]?.push(verdict ? { rule: rule.name, verdict } : otherwise);
    }
  }
  return pairs;
}
