import type { ChangedFile, FilePlace } from "../change/types.js";
import type { RuleSet } from "../rules/rule-set.js";
import type { Rule } from "../rules/types.js";
import { taintItemsFor } from "./flows/coverage.js";
import { isInPlay } from "./moves/analysed-change.js";
import { searchesOf } from "./patterns/search.js";

function isAlike({ path, profile, skipped }: FilePlace, other: FilePlace): boolean {
  const { language, isTest } = other.profile;
  return (
    path === other.path &&
    skipped === other.skipped &&
    profile.language === language &&
    profile.isTest === isTest
  );
}

function covered(rule: Rule, ruleSet: RuleSet, place: FilePlace | null): boolean {
  // The secret scan reads every file that is not ignored.
  const isRead =
    place !== null && (rule.kind === "check" ? place.skipped !== "ignored" : place.skipped === null);
  return isRead && isInPlay(rule, ruleSet, place) && (rule.scope.tests !== "only" || place.profile.isTest);
}

/**
 * The rules that have never seen this file's old code, as when it comes out of `vendor/` or stops being a test.
 * A pattern rule is cut down to the matchers and `taint` items that are new to it.
 */
export function rulesNewTo(file: ChangedFile, rules: readonly Rule[], ruleSet: RuleSet): Rule[] {
  const { previous, status } = file;
  if (status === "added" || status === "removed" || file.skipped || (previous && isAlike(file, previous)))
    return [];
  return rules.flatMap((rule): Rule[] => {
    if (!covered(rule, ruleSet, file)) return [];
    const before = covered(rule, ruleSet, previous) ? previous : null;
    if (rule.kind !== "pattern") return before ? [] : [rule];
    const matchers = searchesOf(rule)
      .filter((search) => search.appliesTo(file) && !(before && search.appliesTo(before)))
      .map(({ matcher }) => matcher);
    const known = before ? taintItemsFor(rule, file, "old") : [];
    const taint = taintItemsFor(rule, file).filter((item) => !known.includes(item));
    return rule.when === "added" && matchers.length + taint.length > 0 ? [{ ...rule, matchers, taint }] : [];
  });
}
