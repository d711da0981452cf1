import { auditReview } from "../audit/audit.js";
import type { Audit, ReviewActivity } from "../audit/types.js";
import { DiffruleError } from "../errors.js";
import type { ReviewResult } from "./review.js";

/** Sets what people did on a pull request against what diffrule found in it. */
export function auditChange({ review, facts }: ReviewResult, activity: ReviewActivity): Audit {
  const gaps = review.coverage.gaps
    .filter(({ reason }) => reason !== "no-model")
    .map(({ details }) => details);
  if (review.status === "failed")
    throw new DiffruleError(
      "E_INTERRUPTED",
      `The change could not be read to its end. ${gaps.join(" ")}`,
      "Run it again.",
    );
  const { target, files, feedback: findings, checklist } = review;
  return auditReview({ target, files, facts, findings, gates: checklist.gates, gaps, activity });
}
