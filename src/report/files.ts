import type { Review } from "../review/schema.js";
import { notReviewed } from "./asides.js";
import { renderChecklist } from "./checklist.js";
import { renderHtml } from "./html/render.js";
import { renderJson } from "./json.js";
import { triageOf } from "./manifest.js";
import { asideSection, markdownDocument, statusBanner } from "./markdown-parts.js";
import { renderRdjson } from "./rdjson.js";
import { renderSarif } from "./sarif.js";
import { renderSummary, summaryFileName } from "./summary.js";
import { renderTriageFiles } from "./triage-files.js";

/** Every file of the artifact, by name. `createdAt` is an ISO 8601 time and `version` is diffrule's. */
export function renderArtifactFiles(
  review: Review,
  { createdAt, version }: { createdAt: string; version: string },
): Record<string, string> {
  const calledModel = review.estimates.length === 0 && (review.usage.calls > 0 || review.coverage.failed > 0);
  return {
    "review.json": renderJson(review),
    [summaryFileName(review.target)]: renderSummary(review),
    ...renderTriageFiles(triageOf(review), createdAt, { calledModel }),
    "review-checklist.md": checklistFile(review),
    "review.sarif": renderSarif(review, version),
    "review.rdjson": renderRdjson(review),
    "review.html": renderHtml(review),
  };
}

/** Its answers come from the findings, so it has to say when those are incomplete. */
function checklistFile(review: Review): string {
  const checklist = renderChecklist(review.checklist, "markdown");
  if (review.status === "complete") return checklist;
  const titleEnd = checklist.indexOf("\n");
  const body = checklist.slice(titleEnd).trim();
  return markdownDocument([
    checklist.slice(0, titleEnd),
    statusBanner(review),
    body,
    asideSection(notReviewed(review)),
  ]);
}
