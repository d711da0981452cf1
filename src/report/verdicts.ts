import type { ReviewedPair } from "../review/schema.js";

const SET_ASIDE = {
  shadow: "the rule is in shadow",
  suppressed: "suppressed",
  superseded: "another rule reports it",
};

interface Verdicts {
  /** Each with details to show. */
  scored: ReviewedPair[];
  unjudged: ReviewedPair[];
  quietPatterns: number;
}

/** A segment's pairs, but for the `broken` rules, which their findings speak for. */
export function otherVerdicts(pairs: readonly ReviewedPair[], broken: ReadonlySet<string>): Verdicts {
  const verdicts: Verdicts = { scored: [], unjudged: [], quietPatterns: 0 };
  for (const pair of pairs) {
    if (pair.outcome !== "scored") verdicts.unjudged.push(pair);
    else if (broken.has(pair.rule)) continue;
    else if (pair.details === undefined) verdicts.quietPatterns++;
    else verdicts.scored.push(explainSetAside(pair));
  }
  return verdicts;
}

function explainSetAside(pair: ReviewedPair): ReviewedPair {
  if (pair.setAside === undefined) return pair;
  return { ...pair, details: `${pair.details} Not counted: ${SET_ASIDE[pair.setAside]}.` };
}

export function whyNotJudged({ outcome, reason, details }: ReviewedPair): string {
  return `${outcome === "failed" ? "Failed" : "Skipped"} (${reason})${details ? `: ${details}` : ""}`;
}
