import { describe, expect, test } from "@jest/globals";
import { CHECK, outcome, planOf, review, task } from "../support/plan.js";

const withoutGoal = (plan) => plan.replace(/^Goal:.*/m, "");
const sound = (count) => Array.from({ length: count }, (_, index) => task(`Handle case ${index}`));
const NO_FILES = `- [ ] Retry\n  - ${CHECK}`;
const NO_CHECK = "- [ ] Edit `src/cart.ts`";

describe("the shape rules", () => {
  const faults = { files: NO_FILES, check: NO_CHECK, size: task("Retry (3 hours)") };

  test.each(Object.entries(faults))(
    "the %s rule alone passes, and with no goal it does not",
    async (_, fault) => {
      const plan = planOf(fault, ...sound(3));
      expect(await outcome(plan)).toBe("READY");
      expect(await outcome(withoutGoal(plan))).toMatch(/^NEEDS_REVISION shape \w+:9$/);
    },
  );

  test("a missing goal alone passes, and missing constraints are only a P3", async () => {
    const { verdict, findings } = await review(sound(2).join("\n"));
    expect([verdict, ...findings.map(({ priority }) => priority)]).toEqual(["READY", "P2", "P3"]);
  });

  const manyFiles = (count) =>
    `Create: ${Array.from({ length: count }, (_, index) => `\`src/${index}a.ts\``).join(", ")}`;
  test.each([
    [task("Retry (45 min)"), true],
    [task("Retry", "Estimate: 2 days"), true],
    [task("Retry — ~1.5h"), true],
    [task("Retry", "**Time:** 30 seconds"), true],
    [task("Retry", manyFiles(7)), true],
    [task("Retry", ...Array(13).fill("[ ] Add a case")), true],
    [task("Retry (30 min)"), false],
    [task("Retry", "Estimate: 10-20 minutes", manyFiles(7)), false],
    [task("Cache orders for 2 hours"), false],
  ])("the size of %j is wrong: %s", async (each, isWrong) => {
    expect(await outcome(withoutGoal(planOf(each)))).toBe(isWrong ? "NEEDS_REVISION shape shape:9" : "READY");
  });

  test.each([
    "## Goal\n\nOrders retry.",
    "**Objective:** retry",
    "## Definition of Done\n- [ ] Retries",
    "We are done when orders retry.",
  ])("%j states the end", async (goal) =>
    expect(await outcome(`${goal}\n\n## Tasks\n${NO_FILES}`)).toBe("READY"),
  );
});

describe("verification", () => {
  test("30% of tasks may lack it, and no more", async () => {
    expect(await outcome(planOf(...Array(3).fill(NO_CHECK), ...sound(7)))).toBe("READY");
    expect(await outcome(planOf(NO_CHECK, ...sound(2)))).toBe("NEEDS_REVISION verification:9");
  });

  const isVerified = async (line) => (await review(planOf(`${NO_CHECK}\n  - ${line}`))).tasks[0].verified;
  test.each([
    "Run `go test ./...`",
    "Verify: pytest tests/test_cart.py",
    "Write a unit test for the retry",
    "Test: `src/cart.test.ts`",
    "Run: `node cli.js --help`\n    Expected: lists --retries",
    "`curl localhost:3000/health` returns 200",
    "`grep -c retry src/cart.ts`",
    'Confirm that the log contains "retrying"',
    "Check: README.md contains `--retries`",
    "Verify the endpoint returns 429",
  ])("%j can fail", async (line) => expect(await isVerified(line)).toBe(true));

  test.each([
    "Verify: the file exists",
    "Verify: `src/cart.ts` exists",
    "Check that the section is present",
    'Verify: the "Usage" section is present in `README.md`',
    "Run `ls src/cart.ts`\n    Expected: file exists",
    "Verify: `test -f src/cart.ts`",
    "Verify it works",
    "Verification: looks good",
    "Run `npm install`",
    "No tests needed",
    "Check the token before each request",
  ])("%j cannot", async (line) => expect(await isVerified(line)).toBe(false));

  test("a box of its own or a phase's checkpoint is a check", async () => {
    expect(await outcome(planOf(NO_CHECK, "- [ ] Run `npm test`"))).toBe("READY");
    expect(await outcome(planOf(NO_CHECK, NO_CHECK, "\n**Checkpoint**: `shop retry` prints 3"))).toBe(
      "READY",
    );
  });
});

describe("open questions", () => {
  test.each([
    "Retry after a delay (timeout TBD)",
    "Add the queue client (retry limit: TBD)",
    "Retry 3 or 5 times?",
    "Publish to the usual queue",
    "Retry as discussed",
    "Should we also retry refunds?",
  ])("%j in a task", async (step) => {
    expect(await outcome(planOf(task(step)))).toBe("NEEDS_REVISION open-question:9");
  });

  const listing = (entry) => planOf(task("Retry"), `\n## Open questions\n\n${entry}`);
  test.each(["- How many retries?", "- [ ] Who owns the alert?", "1. Limit: TBD", "- Whether to alert"])(
    "%j in a list",
    async (entry) => {
      expect(await outcome(listing(entry))).toBe("NEEDS_REVISION open-question:15");
    },
  );

  test.each([
    "None.",
    "- How many retries? Answer: three.",
    "- Do we alert?\n  - Yes, on the third.",
    "- [x] How many retries?",
    "- ~~How many retries?~~",
    "- Which colour? (non-blocking)",
    "### Resolved\n\n- How many retries? Three.",
    "### Deferred to implementation\n\n- How many retries?",
  ])("%j is not open, or not important", async (entry) =>
    expect(await outcome(listing(entry))).toBe("READY"),
  );

  test("the usual queue may be named", async () => {
    expect(await outcome(planOf(task("Publish to the usual queue (`orders.retry`)")))).toBe("READY");
    expect(
      await outcome(`The queue is \`orders.retry\`.\n\n${planOf(task("Publish to the usual queue"))}`),
    ).toBe("READY");
  });
});

describe("ordering", () => {
  test.each([
    ["Task 1: Call it (depends on Task 2)", "Task 2: Build it"],
    ["1. Call it. Depends on: 2", "2. Build it"],
    ["T001 Call it, after T002", "T002 Build it"],
    ["Call it (requires task 2)", "Build it"],
    ["Task 1: Call it, blocked by Task 2", "Task 2: Build it"],
    ["Task 1: Use the client from Task 2", "Task 2: Build it"],
    ["Task 1: Call it once Task 2 is done", "Task 2: Build it"],
    ["Edit `src/new.ts`", "Create `src/new.ts`"],
    ["Import the client from `src/new.ts`", "Create: `src/new.ts`"],
    ["Modify: `src/new.ts`", "Add a client in a new file `src/new.ts`"],
  ])("%j before %j", async (first, second) => {
    expect(await outcome(planOf(task(first), task(second)))).toBe("NEEDS_REVISION ordering:9");
    if (!first.includes("task 2")) expect(await outcome(planOf(task(second), task(first)))).toBe("READY");
  });

  test.each([
    "Task 1: Write the test, which will pass after Task 2",
    "Task 1: Call it. It does not depend on Task 2",
    "Task 1: Retry (requires 2 attempts)",
  ])("%j is no dependency", async (first) =>
    expect(await outcome(planOf(task(first), task("Task 2: Build it")))).toBe("READY"),
  );

  test("a cycle is named", async () => {
    const { actions } = await review(
      planOf(task("Task 1: A, after Task 2"), task("Task 2: B, after Task 1")),
    );
    expect(actions[0]).toMatch(/^Break the cycle between/);
  });
});

describe("To move to READY", () => {
  /** Does what each action says, knowing only its words. Tasks are kept as blocks, by their first line. */
  function apply(plan, actions) {
    const blocks = [];
    for (const [index, text] of plan.split("\n").entries()) {
      if (text.startsWith("  ")) blocks.at(-1).text += `\n${text}`;
      else blocks.push({ line: index + 1, text });
    }
    const at = (line) => blocks.findLast((block) => block.line === line);
    for (const action of actions) {
      const lines = [...action.matchAll(/\blines? ([\d, ]+)/g)].flatMap(([, list]) =>
        list.match(/\d+/g).map(Number),
      );
      const edit = (change) =>
        lines.map(at).map((block) => Object.assign(block, { text: change(block.text) }));
      if (action.startsWith("Name the files")) edit((text) => `${text}\n  - Modify: \`src/order.ts\``);
      else if (action.startsWith("Add a test")) edit((text) => `${text}\n  - ${CHECK}`);
      else if (action.startsWith("Split or merge"))
        edit(() => `${task("First half (20 min)")}\n${task("Second half (20 min)")}`);
      else if (action.startsWith("Replace")) edit((text) => text.replace(/TBD|the usual queue/, "`30`"));
      else if (action.startsWith('Add a "Goal:"')) blocks[0].text += "\n\nGoal: orders are retried.";
      else if (action.startsWith("Move")) {
        const [moved] = blocks.splice(blocks.indexOf(at(lines[0])), 1);
        blocks.splice(blocks.indexOf(at(lines[1])), 0, moved);
      } else throw new Error(`Unknown action: ${action}`);
    }
    return blocks.map(({ text }) => text).join("\n");
  }

  test.each([
    ["every shape rule", withoutGoal(planOf(NO_FILES, NO_FILES, NO_CHECK, task("Retry (2h)"), ...sound(2)))],
    ["too few checks", planOf(...Array(5).fill(NO_CHECK), ...sound(2))],
    ["no files or checks", planOf("- [ ] Retry", "- [ ] Log", "- [ ] Alert", "- [ ] Count")],
    ["questions", planOf(task("Wait (delay TBD)"), task("Publish to the usual queue"))],
    [
      "a chain",
      planOf(
        task("Edit `src/b.ts`"),
        task("Create `src/a.ts`"),
        task("Create `src/b.ts`", "Modify: `src/a.ts`"),
      ),
    ],
  ])("the edits mend %s, and each is needed", async (_, plan) => {
    const { verdict, actions } = await review(plan);
    expect(verdict).toBe("NEEDS_REVISION");
    expect(await outcome(apply(plan, actions))).toBe("READY");
    for (const skipped of actions) {
      expect(
        await outcome(
          apply(
            plan,
            actions.filter((action) => action !== skipped),
          ),
        ),
      ).toMatch(/^NEEDS_REVISION/);
    }
  });

  test("it asks for no more checks than the limit needs", async () => {
    const { actions } = await review(planOf(...Array(4).fill(NO_CHECK), ...sound(6)));
    expect(actions).toEqual([expect.stringMatching(/to the task at line 9\.$/)]);
  });
});

describe("advice, which never changes the verdict", () => {
  const advice = async (...tasks) => {
    const { verdict, findings } = await review(planOf(...tasks));
    return [verdict, ...findings.map(({ category }) => category)].join(" ");
  };
  const apart = (folder) => [1, 2].map((each) => `- [ ] Create \`${folder}/a${each}.ts\`\n  - ${CHECK}`);

  test.each([
    [[task("Add a temporary shim")], "READY gap"],
    [[task("Add a temporary shim"), task("Remove the shim")], "READY"],
    [[task("Run `ALTER TABLE orders ADD tries int`")], "READY gap"],
    [[task("Run `ALTER TABLE orders ADD tries int`", "Rollback: the down migration")], "READY"],
    [[task("While we're at it, restyle the header")], "READY scope"],
    [["- [ ] Create `src/auth/token.ts`", ...sound(3)], "READY verification risk"],
    [[...apart("web"), ...apart("api")], "READY improvement"],
    [[task("Follow [the design](docs/gone.md)")], "READY gap"],
  ])("%j gives %s", async (tasks, expected) => expect(await advice(...tasks)).toBe(expected));
});
