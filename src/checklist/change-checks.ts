import type { Target } from "../change/types.js";
import { longSubjects, offConventionSubjects, unfinishedCommits, vagueSubjects } from "./commit-subjects.js";
import type { FileFacts } from "./facts.js";

export interface ChangeCheckInput {
  target: Target;
  facts: readonly FileFacts[];
  /** The subjects of the latest commits before the change. */
  historySubjects: readonly string[];
}

/** The details of each finding: empty when the check passed, null when there was nothing to check. */
type ChangeCheck = (input: ChangeCheckInput) => string[] | null;

/** By the key that a rule's `check` field names. */
export const CHANGE_CHECKS: Record<string, ChangeCheck> = {
  "no-test-touched": noTestTouched,
  "vague-subject": ({ target }) => vagueSubjects(target),
  "long-subject": ({ target, historySubjects }) => longSubjects(target, historySubjects),
  unfinished: ({ target }) => unfinishedCommits(target),
  "off-convention": ({ target, historySubjects }) => offConventionSubjects(target, historySubjects),
};

function noTestTouched({ facts }: ChangeCheckInput): string[] | null {
  const changed = facts.filter((file) => file.role === "source" && file.codeAdded + file.codeRemoved > 0);
  if (changed.length === 0) return null;
  if (facts.some((file) => file.role === "test" || file.hasTests)) return [];
  return [`Code changed in ${changed.length} source files, and no test did.`];
}
