import { expect, test } from "@jest/globals";
import { renderRdjson } from "../../src/report/rdjson.js";
import { buildChangeFinding, buildFinding, buildReview } from "../support/review.js";

const diagnosticsOf = (fields) => JSON.parse(renderRdjson(buildReview(fields))).diagnostics;

test("a finding is a diagnostic on its whole line, in Markdown that pings nobody", () => {
  const finding = buildFinding({ details: "Ask @octocat.", documentation: "https://example.com/errors" });
  expect(diagnosticsOf({ feedback: [finding] })).toEqual([
    {
      message: expect.stringMatching(/^Ask `@octocat`\. Log the error/),
      location: { path: "src/cart.ts", range: { start: { line: 42 } } },
      severity: "WARNING",
      code: { value: finding.rule, url: "https://example.com/errors" },
    },
  ]);
});

test("no line is given where the head has none", () => {
  const diagnostics = diagnosticsOf({
    feedback: [buildFinding({ side: "LEFT" })],
    changeFindings: [buildChangeFinding()],
  });
  expect(diagnostics.map(({ location }) => location)).toEqual([{ path: "src/cart.ts" }, {}]);
});

test("a failed review is an error of its own", () => {
  expect(diagnosticsOf({ gaps: [{ reason: "model-error", details: "The key was refused." }] })).toMatchObject(
    [
      {
        severity: "ERROR",
        code: { value: "model-error" },
        message: expect.stringContaining("The key was refused."),
      },
    ],
  );
});
