import { expect, test } from "@jest/globals";
import { selectAnnotations } from "../../src/report/annotations.js";
import { buildChangeFinding, buildFinding, buildReview } from "../support/review.js";

const twelve = (severity) =>
  Array.from({ length: 12 }, (_, index) =>
    buildFinding({ severity, lineNumber: index + 1, score: index === 11 ? 10 : 7 }),
  );
const review = buildReview({ feedback: [...twelve("nit"), ...twelve("should-fix"), ...twelve("must-fix")] });
const atLevel = (annotations, wanted) => annotations.filter(({ level }) => level === wanted);

test("each level's ten go to its clearest findings, and the rest are counted", () => {
  const { annotations, left } = selectAnnotations(review);
  for (const level of ["error", "warning", "notice"]) {
    expect(atLevel(annotations, level).map(({ line }) => line)).toEqual([12, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  }
  expect(left).toBe(6);
});

test("slots that the caller reserves stay free", () => {
  const { annotations, left } = selectAnnotations(review, { warning: 2 });
  expect(atLevel(annotations, "warning")).toHaveLength(8);
  expect(left).toBe(8);
});

test("an old line's number is not put on the new file, and a message fits the runner", () => {
  const feedback = [buildFinding({ side: "LEFT", onRemovedCode: true, details: "x".repeat(9000) })];
  const { annotations } = selectAnnotations(
    buildReview({ feedback, changeFindings: [buildChangeFinding()] }),
  );
  expect(annotations).toMatchObject([
    { file: "src/cart.ts", line: null },
    { file: null, line: null },
  ]);
  expect(annotations[0].message.length).toBeLessThan(4096);
  expect(annotations[0].message).toContain("To suppress");
});
