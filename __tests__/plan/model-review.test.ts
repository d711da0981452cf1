import { expect, test } from "@jest/globals";
import { planOf, review, task } from "../support/plan.js";

const PLAN = planOf(task("Send each order over the new transport"), task("Empty the ledger"));

/** A model that reports these points, and keeps the prompts that it was sent. */
function modelWith(points, inputBudget = 10_000) {
  const prompts = [];
  const findings = points.map((point) => ({
    line: 9,
    finding: "A fault.",
    recommendation: "Mend it.",
    ...point,
  }));
  const ask = async ({ prompt }) => {
    prompts.push(prompt);
    return { outcome: "answered", value: { findings } };
  };
  return { prompts, ask, profile: { inputBudget } };
}

test.each([
  ["unmade-choice", "over the new transport", "BLOCKED P0 9"],
  ["irreversible-step", "Empty the ledger", "BLOCKED P0 12"],
  ["unmade-choice", "words that the plan lacks", "READY P2 null"],
  ["unmade-choice", "the", "READY P2 null"],
  ["unmade-choice", "failed orders are retried", "NEEDS_REVISION P1 3"],
  ["open-question", "over the new transport", "NEEDS_REVISION P1 9"],
  ["wrong-order", "Send each order", "NEEDS_REVISION P1 9"],
  ["weak-check", "Send each order", "NEEDS_REVISION P1 9"],
  ["improvement", "Send each order", "READY P3 9"],
])("%s quoting %j gives %s", async (kind, quote, expected) => {
  const { verdict, findings, actions } = await review(PLAN, {}, modelWith([{ kind, quote }]));
  expect(`${verdict} ${findings[0].priority} ${findings[0].line}`).toBe(expected);
  expect(actions.length > 0).toBe(verdict !== "READY");
});

test("a model cannot block a finished task or a step that has a sign-off", async () => {
  const model = modelWith([{ kind: "irreversible-step", quote: "Empty the ledger" }]);
  expect((await review(PLAN.replaceAll("[ ]", "[x]"), {}, model)).verdict).toBe("READY");
  const signed = planOf("- [ ] Get sign-off from finance", task("Empty the ledger"));
  expect((await review(signed, {}, model)).verdict).toBe("READY");
});

test("a long plan is sent whole, in parts, and one part cannot block it", async () => {
  const model = modelWith([{ kind: "unmade-choice", quote: "over the new transport" }], 2000);
  const long = PLAN + Array.from({ length: 100 }, (_, index) => task(`Case ${index}`)).join("\n");
  const { verdict, findings } = await review(long, {}, model);
  expect(model.prompts.length).toBeGreaterThan(1);
  expect(model.prompts.join("").match(/Case \d+/g)).toHaveLength(100);
  expect([verdict, findings.length]).toEqual(["NEEDS_REVISION", 1]);
});

test("a secret reaches neither the model nor the result", async () => {
  const secret = ["ghp", "R8xk2Lq9Zt4Vb7Nc1Md6Hs3Jf0Gw5Ye8UaPo"].join("_");
  const model = modelWith([]);
  const plan = `${planOf(task(`Log in with ${secret} (scope TBD)`))}[More](docs/more.md)`;
  const result = await review(plan, { "docs/more.md": `The linked token is ${secret}` }, model);
  expect(model.prompts[0]).toContain("The linked token is [secret]");
  expect(result.tasks[0].title).toBe("Log in with [secret] (scope TBD)");
  expect(JSON.stringify([result, model.prompts])).not.toContain(secret.slice(0, 10));
});
