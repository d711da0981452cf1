import { expect, test } from "@jest/globals";
import { renderJobSummary } from "../../src/report/job-summary.js";
import { headingsOf } from "../support/markdown.js";
import { buildFinding, buildReview } from "../support/review.js";

const MEBIBYTE = 1024 * 1024;

test("it opens on what was not reviewed and what to fix first, and has the checklist", () => {
  const review = buildReview({
    feedback: [
      buildFinding({ severity: "nit", details: "Minor." }),
      buildFinding({ severity: "must-fix", details: "Grave." }),
    ],
    gaps: [{ reason: "budget", details: "No calls were left." }],
  });
  review.checklist.gates.push({ id: "tests", question: "Do tests pass?", state: "failed", evidence: [] });
  const summary = renderJobSummary(review);
  expect(headingsOf(summary, 2)).toEqual(["Not Reviewed", "Fix First", "Reviewer's checklist"]);
  expect(summary).toMatch(/Grave\..*Minor\./s);
  expect(summary).not.toContain("```diff");
});

test("10,000 findings fit, the most severe is first, and the rest are counted", () => {
  const feedback = Array.from({ length: 10_000 }, (_, lineNumber) =>
    buildFinding({ lineNumber, severity: lineNumber === 9999 ? "must-fix" : "nit", fix: "é".repeat(3000) }),
  );
  const summary = renderJobSummary(buildReview({ feedback }));
  expect(Buffer.byteLength(summary)).toBeLessThan(MEBIBYTE);
  expect(summary).toContain("## Fix First\n\n- **must-fix** [src/cart.ts:9999]");
  expect(summary).toContain("9,790 least severe findings");
});

test("a section that cannot fit is left out by name, and the others stay", () => {
  const review = buildReview({ feedback: [buildFinding()] });
  review.checklist.gates.push({ id: "big", question: "?".repeat(MEBIBYTE), state: "failed", evidence: [] });
  const summary = renderJobSummary(review);
  expect(Buffer.byteLength(summary)).toBeLessThan(MEBIBYTE);
  expect(summary).toMatch(/Left out.*the checklist/);
  expect(summary).toContain("## Fix First");
});
