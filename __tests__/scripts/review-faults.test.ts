import { expect, test } from "@jest/globals";
import { readGitDiff } from "../../scripts/history/git-diff.js";
import { reviewFaults } from "../../scripts/history/review-faults.js";

const diff = readGitDiff("--- a/a.sql\n+++ b/a.sql\n@@ -4,2 +4,2 @@\n kept\n--- old\n+++ new\n");
const segment = { addedLines: [5], removedLines: [5] };
const finding = {
  file: "a.sql",
  rule: "r",
  side: "RIGHT",
  lineNumber: 5,
  snippet: "++ new",
  onRemovedCode: false,
};
const review = (segments, change = {}) => ({
  files: [{ path: "a.sql", skipped: null, segments }],
  feedback: [{ ...finding, ...change }],
});

test.each([
  [review([segment]), []],
  [review([segment], { lineNumber: 4, snippet: "-- old", onRemovedCode: true }), []],
  [review([{ ...segment, addedLines: [] }]), ["a.sql: added line 5 is in 0 segments"]],
  [review([segment, { ...segment, addedLines: [] }]), ["a.sql: removed line 5 is in 2 segments"]],
  [review([{ ...segment, addedLines: [4, 5] }]), ["a.sql: a segment has line 4, which was not added"]],
  [review([segment], { lineNumber: 6 }), ["a.sql:6 (r) is outside every hunk"]],
  [review([segment], { lineNumber: 4 }), ["a.sql:4 (r) quotes other code: ++ new"]],
  [{ files: [], feedback: [] }, ["a.sql is not in the review"]],
])("the history check reports what is wrong, and nothing else (%#)", (subject, faults) => {
  expect(reviewFaults(subject, diff)).toEqual(faults);
});
