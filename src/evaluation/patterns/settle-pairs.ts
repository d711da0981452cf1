import type { MovedCode } from "../../change/moved-code.js";
import { groupBy } from "../../group-by.js";
import type { FileAnalysis, PatternPair, Verdict, Violation } from "../types.js";

/**
 * The stretches of a hit that would all have to be found elsewhere in the change for it to have only moved:
 * the numbers of added lines, or the text of removed ones.
 */
export type Stretches = { added: number[][] } | { removed: string[] };

/** A violation, unless its code only moved. One file cannot tell, and a thread sees only its own files. */
export interface Suspect {
  /** The index of its segment. */
  segment: number;
  rule: string;
  violation: Violation;
  stretches: Stretches;
}

/** A file's analysis before the rest of the change is consulted: its pairs have no violations yet. */
export interface UnsettledAnalysis extends FileAnalysis {
  suspects: Suspect[];
}

function hasMoved(path: string, stretches: Stretches, moved: MovedCode): boolean {
  const found =
    "added" in stretches
      ? stretches.added.map((lines) => moved.onlyMoved(path, lines))
      : stretches.removed.map((text) => moved.wasAdded(text));
  return found.length > 0 && found.every(Boolean);
}

/** One violation for each line: the one that scores highest. */
function verdictOf(suspects: readonly Suspect[]): Verdict {
  const worst = (violations: Violation[]) =>
    violations.reduce((one, other) => (other.score > one.score ? other : one));
  const byLine = groupBy(
    suspects.map(({ violation }) => violation),
    ({ side, line }) => `${side} ${line}`,
  );
  const violations = [...byLine.values()].map(worst).sort((left, right) => left.line - right.line);
  const { score, details } = worst(violations);
  return { outcome: "scored", score, details, violations };
}

export function settlePairs(
  path: string,
  { suspects, ...analysis }: UnsettledAnalysis,
  moved: MovedCode,
): FileAnalysis {
  const standing = groupBy(
    suspects.filter(({ stretches }) => !hasMoved(path, stretches, moved)),
    ({ segment }) => segment,
  );
  const patternPairs = analysis.patternPairs.map((pairs, segment) => {
    if (!standing.has(segment)) return pairs;
    const byRule = groupBy(standing.get(segment) ?? [], ({ rule }) => rule);
    return pairs.map((pair): PatternPair => {
      const own = byRule.get(pair.rule);
      return own ? { rule: pair.rule, verdict: verdictOf(own) } : pair;
    });
  });
  return { ...analysis, patternPairs };
}
