import type { Review } from "../review/schema.js";
import { inlineCode } from "./escape.js";
import { type AnyFinding, hasLine, placeOf } from "./findings.js";

/** A list beside the findings. Its items are prose with code spans, so that every format can show them. */
export interface Aside {
  title: string;
  items: string[];
}

/** The gaps that make a review partial or failed. */
export function notReviewed(review: Review): Aside {
  return {
    title: "Not Reviewed",
    items: review.coverage.gaps.map(({ reason, details }) => `${details} (${reason})`),
  };
}

/** What was left out by design, and costs no coverage. */
export function leftOut(review: Review): Aside {
  const rules = review.skippedRules.map(({ name, reason }) => `Rule ${inlineCode(name)} skipped: ${reason}`);
  return { title: "Notes", items: [...review.coverage.notes, ...rules] };
}

/** Findings that neither gate nor count, and that a reviewer may still want to see. */
export function setAside(review: Review): Aside[] {
  const added = review.suppressed.filter(({ suppression }) => suppression.addedByChange);
  const earlier = review.suppressed.filter(({ suppression }) => !suppression.addedByChange);
  const withReason = (finding: Review["suppressed"][number]) =>
    `${identify(finding)}: ${finding.suppression.reason}`;
  return [
    { title: "Suppressions That This Change Adds", items: added.map(withReason) },
    { title: "Suppressed Earlier", items: earlier.map(withReason) },
    { title: "Pattern Hits That the Model Cleared", items: clearedHits(review) },
    {
      title: "Shadow Findings",
      items: review.shadow.map((finding) => `${identify(finding)}: ${finding.details}`),
    },
  ].filter(({ items }) => items.length > 0);
}

function identify(finding: AnyFinding): string {
  const rule = inlineCode(finding.rule);
  return hasLine(finding) ? `${rule} at ${inlineCode(placeOf(finding))}` : rule;
}

function clearedHits(review: Review): string[] {
  const hits: string[] = [];
  for (const { path, segments } of review.files) {
    for (const segment of segments) {
      for (const { rule, cleared, details } of segment.rules) {
        for (const line of cleared ?? []) {
          hits.push(
            `${inlineCode(rule)} at ${inlineCode(`${path}:${line}`)}${details ? `: ${details}` : ""}`,
          );
        }
      }
    }
  }
  return hits;
}
