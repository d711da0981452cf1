import { counted } from "../wording.js";
import { isSubstantive, readComment } from "./comments.js";
import { detectFailureModes } from "./failure-modes.js";
import { settleGates } from "./settle-gates.js";
import { standingReviews } from "./standing.js";
import type { Audit, AuditInput } from "./types.js";

const THREADS_UNREAD =
  "Whether threads are resolved was not read, because GitHub tells that only through GraphQL, which needs a token.";

/** Describes how a pull request was reviewed. It counts comments and approvals, never people. */
export function auditReview(input: AuditInput): Audit {
  const { target, activity, gaps } = input;
  const remarks = activity.comments.map(readComment);
  const failureModes = detectFailureModes(input, remarks);
  const gates = settleGates(input, remarks, failureModes);
  const detected = failureModes.filter((mode) => mode.detected).map(({ id }) => id);
  const failed = gates.filter(({ state }) => state === "failed").length;

  const isReviewed = activity.reviews.length + remarks.length > 0;
  const approvals = counted(standingReviews(activity.reviews, "approved").length, "approval");
  const summary = [
    isReviewed
      ? `${approvals} and ${counted(remarks.length, "comment")}, ${remarks.filter(isSubstantive).length} substantive.`
      : "Nobody has reviewed this yet, apart from its author and bots.",
    detected.length > 0 ? `Detected: ${detected.join(", ")}.` : "No failure mode was detected.",
    ...(failed > 0 ? [`${counted(failed, "gate")} failed.`] : []),
  ];
  const verdict = detected.length + failed > 0 ? "concerns" : "sound";
  return {
    target: { number: target.number, title: target.title, headSha: target.headSha },
    verdict: isReviewed ? verdict : "not-reviewed",
    summary: summary.join(" "),
    failureModes,
    gates,
    notes: [...gaps, ...(activity.unresolvedThreads === null ? [THREADS_UNREAD] : [])],
  };
}
