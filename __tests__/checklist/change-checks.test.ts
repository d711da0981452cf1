import { describe, expect, test } from "@jest/globals";
import { CHANGE_CHECKS } from "../../src/checklist/change-checks.js";
import { target } from "../support/changed-file.js";
import { CART_EDIT, CART_TEST, commits, factsOf } from "../support/checklist.js";

const onFiles = async (check, changes) =>
  CHANGE_CHECKS[check]({ target: target(), facts: await factsOf(changes), historySubjects: [] });
const onSubjects = (check, subjects, historySubjects = []) =>
  CHANGE_CHECKS[check]({ target: target({ commits: commits(...subjects) }), facts: [], historySubjects });
const history = (subject) => Array(20).fill(subject);

test("no-test-touched reports code that changed alone, and has nothing to check without any", async () => {
  expect(await onFiles("no-test-touched", CART_EDIT)).toEqual([
    "Code changed in `src/cart.ts`, and no test did.",
  ]);
  expect(await onFiles("no-test-touched", { ...CART_EDIT, ...CART_TEST })).toEqual([]);
  expect(
    await onFiles("no-test-touched", { "README.md": "# Shop\n", "vite.config.ts": "run();\n" }),
  ).toBeNull();
});

describe("no-doc-touched", () => {
  const flag = { "src/cli.js": 'program.option("--quiet");\n' };
  test("reports a new flag until a doc changes", async () => {
    expect(await onFiles("no-doc-touched", flag)).toEqual([expect.stringContaining("--quiet")]);
    expect(await onFiles("no-doc-touched", { ...flag, "CHANGELOG.md": "Adds --quiet.\n" })).toEqual([]);
  });

  test("takes a doc comment for documentation", async () => {
    expect(await onFiles("no-doc-touched", { "cart.go": "package a\n\nfunc Pay() {}\n" })).toHaveLength(1);
    expect(
      await onFiles("no-doc-touched", { "cart.go": "package a\n\n// Pay charges.\nfunc Pay() {}\n" }),
    ).toEqual([]);
  });

  test("leaves alone what is internal, or only moved", async () => {
    const pay = "package a\n\nfunc Pay() {}\n";
    expect(
      await onFiles("no-doc-touched", { "internal/cart.go": pay, "src/cart.ts": "export const a = 1;\n" }),
    ).toBeNull();
    expect(await onFiles("no-doc-touched", { "a.go": [pay, "package a\n"], "b.go": pay })).toBeNull();
  });
});

test.each([
  [
    "vague-subject",
    ["fix", "Minor changes", "update stuff (#12)", "fix: bug", "...", ""],
    ["Fix typo", "Add a test", "fix(cart): update", "docs: update", "修正购物车", "v1.2.0", "WIP"],
  ],
  [
    "unfinished",
    ["WIP", "wip: cart", "[WIP] Cart", "fixup! Add cart", "squash! Add cart", "Cart, do not merge"],
    ["Wipe the cache", "Temp files are removed", "Draft replies in bulk"],
  ],
  ["long-subject", ["x".repeat(73)], ["x".repeat(72), `${"x".repeat(72)} (#1234)`, "😀".repeat(72)]],
])("%s tells bad subjects from good ones", (check, bad, good) => {
  expect([...bad, ...good].filter((subject) => onSubjects(check, [subject]).length > 0)).toEqual(bad);
});

test("many bad subjects make one finding, and subjects that git wrote make none", () => {
  expect(onSubjects("vague-subject", ["fix", "Add the cart", "stuff"])).toEqual([
    'The subject does not say what changed: 1111111 "fix", 3333333 "stuff".',
  ]);
  expect(onSubjects("long-subject", [`Revert "${"x".repeat(70)}"`])).toBeNull();
});

test("a history of long subjects raises the limit", () => {
  expect(onSubjects("long-subject", ["x".repeat(90)], history("y".repeat(90)))).toEqual([]);
});

test("off-convention follows the history, and checks nothing where that has no convention", () => {
  const conventional = history("fix(cart): round the total");
  expect(onSubjects("off-convention", ["Add coupons"], conventional)).toEqual([
    expect.stringContaining("Conventional Commits"),
  ]);
  expect(onSubjects("off-convention", ["feat!: add coupons", "v2.0.0", "cart-0.4.1"], conventional)).toEqual(
    [],
  );
  expect(onSubjects("off-convention", ["Add coupons"], history("SHOP-12 Round the total"))).toHaveLength(1);
  expect(onSubjects("off-convention", ["Add coupons"], [...conventional, ...history("Round it")])).toBeNull();
  expect(onSubjects("off-convention", ["Add coupons"], conventional.slice(0, 5))).toBeNull();
});
