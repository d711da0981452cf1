import { describe, expect, test } from "@jest/globals";
import { auditReview } from "../../src/audit/audit.js";
import { readComment } from "../../src/audit/comments.js";
import { buildChecklist } from "../../src/checklist/build.js";
import { CART_EDIT, CART_TEST, checklistInput } from "../support/checklist.js";

const at = (seconds) => new Date(Date.UTC(2026, 0, 5, 9, 0, seconds));
const review = (state, seconds = 3600, reviewer = "first") => ({
  reviewer,
  state,
  submittedAt: at(seconds),
  url: null,
});
const comment = (body, path = null) => ({ body, path, line: path && 1, url: null });
const linesOfDocs = (lines) => ({ "guide.md": "A line.\n".repeat(lines) });
const ROUTE = {
  "src/orders.js": 'app.get("/orders/:id", (req, res) => {\n  res.json(find(req.params.id));\n});\n',
};

/** Approved after an hour, unless `activity` says otherwise. A comment can be its text alone. */
async function auditOf(changes, { comments = [], findings, ...activity } = {}) {
  const input = await checklistInput(changes, { findings });
  const audit = auditReview({
    ...input,
    gates: buildChecklist(input).gates,
    gaps: [],
    activity: {
      reviewableSince: [at(0)],
      reviews: [review("approved")],
      unresolvedThreads: [],
      comments: comments.map((entry) => (typeof entry === "string" ? comment(entry) : entry)),
      ...activity,
    },
  });
  return {
    ...audit,
    detected: audit.failureModes.filter(({ detected }) => detected).map(({ id }) => id),
    evidence: (id) => audit.failureModes.find((mode) => mode.id === id).evidence,
    gate: (id) => audit.gates.find((gate) => gate.id === id).state,
  };
}

describe("rubber-stamp", () => {
  const quick = { reviews: [review("approved", 120)] };
  test("is 500 lines approved in 2 minutes with only courtesies", async () => {
    const audit = await auditOf(linesOfDocs(500), {
      ...quick,
      comments: ["Looks good to me, thanks for the quick turnaround! :tada:"],
    });
    expect(audit.detected).toEqual(["rubber-stamp"]);
    expect(audit.evidence("rubber-stamp")[0]).toContain("500 lines came 120 seconds after");
    expect([audit.verdict, audit.gate("files-examined")]).toEqual(["concerns", "failed"]);
  });

  test("counts from when a draft became ready", async () => {
    const audit = await auditOf(linesOfDocs(500), { reviewableSince: [at(0), at(3590)] });
    expect(audit.detected).toEqual(["rubber-stamp"]);
  });

  test.each([
    ["499 lines", 499, quick],
    ["121 seconds", 500, { reviews: [review("approved", 121)] }],
    [
      "a substantive comment",
      500,
      { ...quick, comments: ["The second section contradicts the install guide."] },
    ],
    [
      "a draft that was read before",
      500,
      { reviewableSince: [at(0), at(3590)], reviews: [review("commented", 2000), review("approved")] },
    ],
    ["a return to draft after the approval", 500, { reviewableSince: [at(0), at(3610)] }],
    [
      "an approval that was withdrawn",
      500,
      { reviews: [review("approved", 60), review("changes-requested")] },
    ],
  ])("is not %s", async (_name, lines, activity) => {
    expect((await auditOf(linesOfDocs(lines), activity)).detected).toEqual([]);
  });
});

describe("logic-blindness", () => {
  const nits = (amount) => Array(amount).fill("nit: rename `err` to error");
  test("is ten comments on style and none on logic", async () => {
    expect((await auditOf(CART_EDIT, { comments: nits(10) })).detected).toEqual(["logic-blindness"]);
  });

  test.each([
    ["nine", nits(9)],
    ["ten beside one on an edge case", [...nits(10), "What happens when the cart is empty?"]],
  ])("is not %s", async (_name, comments) => {
    expect((await auditOf(CART_EDIT, { comments })).detected).toEqual([]);
  });
});

describe("authorization-gap", () => {
  test("is an approved route with no word on permissions", async () => {
    const audit = await auditOf(ROUTE, {
      comments: ["> Who can call this?\n\nThe author field could be returned too."],
    });
    expect(audit.detected).toEqual(["authorization-gap"]);
    expect(audit.evidence("authorization-gap")).toContain("src/orders.js:1 GET /orders/:id");
    expect(audit.gate("security-assessed")).toBe("failed");
  });

  test.each([
    [
      "a route that was asked about",
      ROUTE,
      { comments: ["Can one customer read another customer's order?"] },
    ],
    ["a route that awaits approval", ROUTE, { reviews: [review("commented")] }],
    ["a change with no route", CART_EDIT, {}],
  ])("is not %s", async (_name, changes, activity) => {
    expect((await auditOf(changes, activity)).detected).toEqual([]);
  });
});

describe("test-theater", () => {
  const empty = {
    "src/cart.test.ts": CART_TEST["src/cart.test.ts"].replace("expect(total(null)).toBe(0)", "total(null)"),
  };
  const elsewhere = { "src/cart.test.ts": 'test("adds", () => {\n  expect(1 + 1).toBe(2);\n});\n' };
  test.each([
    ["asserts nothing", empty, 'src/cart.test.ts:3 "totals nothing" asserts nothing'],
    ["does not touch the changed code", elsewhere, "No changed test names anything in `src/cart.ts`."],
  ])("is an approved change whose test %s", async (_name, tests, evidence) => {
    const audit = await auditOf({ ...CART_EDIT, ...tests });
    expect(audit.detected).toEqual(["test-theater"]);
    expect(audit.evidence("test-theater")[0]).toBe(evidence);
    expect(audit.gate("paths-tested")).toBe("failed");
  });

  test.each([
    ["a test of the changed function", { ...CART_EDIT, ...CART_TEST }, {}],
    [
      "a test through the whole program",
      {
        ...CART_EDIT,
        "a.test.js": 'test("pays", async () => {\n  await request(shop).get("/").expect(200);\n});\n',
      },
      {},
    ],
    [
      "an empty test that nobody approved",
      { ...CART_EDIT, ...empty },
      { reviews: [review("changes-requested")] },
    ],
    ["a change to tests alone", elsewhere, {}],
  ])("is not %s", async (_name, changes, activity) => {
    expect((await auditOf(changes, activity)).detected).toEqual([]);
  });
});

describe("scope-creep", () => {
  test.each([
    "While you're at it, could you migrate the mailer to the new queue?",
    "Unrelated to this PR, but can you fix the login page as well?",
    "Could you also rewrite billing/invoice.py?",
  ])("is %j", async (body) => {
    const audit = await auditOf(CART_EDIT, { comments: [body] });
    expect(audit.detected).toEqual(["scope-creep"]);
    expect(audit.evidence("scope-creep")).toEqual([`"${body}"`]);
  });

  test.each([
    "While you're at it, could you add a test for the empty case?",
    "While you're here, please make total() round half up.",
    "Unrelated, but we should fix the login page in a follow-up.",
    "This hunk is unrelated, but harmless. Please revert it.",
    "Could you also update src/cart.ts?",
  ])("is not %j", async (body) => {
    expect((await auditOf(CART_EDIT, { comments: [body] })).detected).toEqual([]);
  });
});

test.each([
  ["LGTM 👍", "courtesy"],
  ["Great work @someone, ship it!", "courtesy"],
  ["Missing a blank line here", "style"],
  ["nit: this is null on the first call", "logic"],
  ["Why a map?", "other"],
  ["```suggestion\nreturn a;\n```", "other"],
  ["这里需要考虑并发的情况", "other"],
])("%j is a comment of the kind %s", (body, kind) => {
  expect(readComment(comment(body)).kind).toBe(kind);
});

describe("gates", () => {
  const remark = "The second section contradicts the install guide.";
  test.each([
    ["substantive-comments", "passed", { comments: [remark, remark] }],
    ["substantive-comments", "failed", { comments: [remark] }],
    ["substantive-comments", "open", { reviews: [review("commented")] }],
    ["substantive-comments", "passed", { comments: ["Trivial."] }],
    ["substantive-comments", "failed", { comments: ["Not trivial."] }],
    [
      "no-blocking-review",
      "failed",
      {
        reviews: [review("changes-requested", 1), review("commented", 2), review("approved", 300, "second")],
      },
    ],
    ["no-blocking-review", "passed", { reviews: [review("changes-requested", 1), review("approved")] }],
    ["no-blocking-review", "passed", { reviews: [review("changes-requested", 1), review("dismissed")] }],
    ["no-blocking-review", "open", { unresolvedThreads: [comment(remark, "guide.md")] }],
    ["files-examined", "passed", { comments: [comment(remark, "guide.md")] }],
    ["files-examined", "passed", { comments: ["I read every file."] }],
    ["files-examined", "open", { comments: ["I haven't read every file."] }],
    ["tried-locally", "passed", { comments: ["Tested it locally."] }],
    ["tried-locally", "open", { comments: ["Have you tested it locally?", "I have not tried it locally."] }],
  ])("%s is %s (%#)", async (id, state, activity) => {
    expect((await auditOf(linesOfDocs(250), activity)).gate(id)).toBe(state);
  });

  test("a word on security passes its gate, unless a finding failed it", async () => {
    const comments = ["I checked the permissions."];
    expect((await auditOf(ROUTE, { comments })).gate("security-assessed")).toBe("passed");
    const findings = [["security/sql-injection", "src/orders.js", 2]];
    expect((await auditOf(ROUTE, { comments, findings })).gate("security-assessed")).toBe("failed");
  });
});

test("a pull request that nobody reviewed is not called sound", async () => {
  expect((await auditOf(linesOfDocs(5), { reviews: [] })).verdict).toBe("not-reviewed");
  expect((await auditOf(linesOfDocs(5), { comments: ["Trivial."] })).verdict).toBe("sound");
});
