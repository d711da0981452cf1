import { describe, expect, test } from "@jest/globals";
import { CHECK, outcome, planOf, review, task } from "../support/plan.js";

const withStep = (step, ...more) => planOf(task(step), task("Log each retry"), ...more);

describe("an empty plan, and one with no boxes", () => {
  test.each(["", " \n\n", "<!-- fill this in -->\n", "---\ntitle: x\n---\n"])("%j is empty", async (text) => {
    expect(await review(text)).toMatchObject({ verdict: "BLOCKED", rationale: "The plan is empty." });
  });

  test.each([
    "1. Edit `src/cart.ts`\n2. Run `npm test`",
    "### Task 1: Retry\n\nEdit `src/cart.ts`.",
    "```md\n- [ ] Edit `src/cart.ts`\n```",
    "1. Retry\n\n## Acceptance criteria\n\n- [ ] Orders are retried",
    "1. Retry\n\n**Success Criteria:**\n- [ ] Orders are retried",
    "1. Retry\n\n## Future work\n\n- [ ] Back off",
    "1. Retry\n\n## Later ideas\n\n- [ ] Back off",
    "1. Retry\n\n## Out of scope\n\n- [ ] Refunds\n  - by card\n- [ ] Alerts",
    "<!--\n- [ ] A template's task\n-->\nRetry.",
  ])("blocks %j", async (tasks) => {
    expect(await outcome(planOf(tasks))).toMatch(/^BLOCKED shape(:9)?$/);
  });

  test.each([
    "- [x] Edit `src/cart.ts`, then run `npm test`",
    "1. [X] Edit `src/cart.ts`, then run `npm test`",
    "* [~] Edit `src/cart.ts`, then run `npm test`",
    "- [ ]* Edit `src/cart.ts`, then run `npm test`",
    "> - [ ] Edit `src/cart.ts`, then run `npm test`",
    "### Task 1: Retry\n\n- [ ] Edit `src/cart.ts`\n- [ ] Run `npm test`",
    "### Task 1: Edit `src/cart.ts`\n\nAcceptance criteria:\n- [ ] `npm test` passes",
    "## - [ ] Phase 1: Edit `src/cart.ts`\n\nRun `npm test`.",
    "<details>\n<summary>Steps</summary>\n- [ ] Edit `src/cart.ts`, then run `npm test`\n</details>",
    "| Done | Task |\n|---|---|\n| [ ] | Edit `src/cart.ts`, then run `npm test` |",
    "## Constraints\n\n- Be quick.\n\n### Task 1: Edit `src/cart.ts`\n\n- [ ] Run `npm test`",
    "## Decisions\n\n- [x] Edit `src/cart.ts`, then run `npm test`",
    "## Future-proof the cart\n\n- [ ] Edit `src/cart.ts`, then run `npm test`",
  ])("accepts %j", async (tasks) => {
    expect(await outcome(planOf(tasks))).toBe("READY");
  });
});

describe("a file that does not exist", () => {
  const only = (step) => planOf(`- [ ] ${step}\n  - ${CHECK}`);

  test.each([
    "Modify: `src/gone.ts`",
    "**Modify:** `src/gone.ts:94,100`",
    "Modify: src/cart.ts, src/gone.ts:10-20",
    "Edit `src/gone.ts` to retry",
    "Update src/gone.ts.",
    "T003 [P] Fix the timeout in src/gone.ts",
    "Update the retry count in `src/gone.ts`",
    "Add a retry to `src/gone.ts`",
    "Add retry logic to the client in `src/gone.ts`",
    "In `src/gone.ts`, replace the loop",
    "Refactor the existing file `lib/gone.py`",
    "Remove the flag from `src/gone.ts`",
    "Change `config.yaml`",
    "Retry (modify `src/gone.ts`)",
    "Retry. Files: `src/gone.ts` (modify)",
    "Modify `src\\gone.ts`",
    "Edit [the client](src/gone.ts)",
    "Modify `src/app/(shop)/[id]/page.tsx`",
  ])("blocks %j", async (step) => {
    expect(await outcome(only(step))).toBe("BLOCKED feasibility:9");
  });

  test.each([
    "### Task 1: Retry\n**Files:**\n- Modify: `src/gone.ts`\n\n- [ ] Run `npm test`",
    "### Task 1: Retry\nFiles to modify:\n- `src/gone.ts`\n\n- [ ] Run `npm test`",
    "### Task 1: Update the client\n\n**Files:** `src/gone.ts`\n\n- [ ] Run `npm test`",
    "- [ ] Retry\n  Verify: `npm test`\n  Modify: `src/gone.ts`",
  ])("blocks %j", async (tasks) => {
    expect(await outcome(planOf(tasks))).toBe("BLOCKED feasibility:11");
  });

  test.each([
    "Modify: `src/cart.ts:94,100`",
    "Modify `cart.ts`",
    "Modify `./src/cart.ts#L4`",
    "Modify `src/Cart.ts`",
    "Create: `src/new.ts`",
    "Create or update `src/new.ts`",
    "Modify: `src/new.ts` (new)",
    "Update `src/new.ts` (create it if it is missing)",
    "Update `docs/retries.md` if there is one",
    "Implement retries in src/new.ts",
    "Add tests to `src/cart.test.ts`",
    "Add a line to CHANGELOG.md",
    "Update `src/**/*.ts`",
    "Update `src/<name>/index.ts`",
    "Update Node.js, `chart.js`, `@scope/pkg`, `lodash.get` and `github.com/acme/x.go`",
    "Update `npx tsx scripts/gone.ts`",
    "Update https://example.com/docs/a.md",
    "Change `res.json` to stream",
    "Edit `~/.config/shop/config.toml` and `/etc/shop.conf` and `../other/a.ts`",
    "Edit `.env` and `dist/index.js`",
    "Update the AGENTS.md template",
    "Update `docs/gone.md` with the flag, if needed",
    "Edit `check.sh`, which is `/opt/rules/check.sh`",
    "Copy the tool to `evals/`, then edit `evals/cli.py` and `cli.py`",
    "Do not modify `src/gone.ts`",
    "Update the loader so that it looks in `config/extra.yaml`",
    "Change the output path to `reports/out.json`",
    "Rename `src/cart.ts` to `src/basket.ts`, then edit `src/basket.ts`",
    "Run `touch src/new.ts`, then edit `src/new.ts`",
    "Run `npm create vite web`, then edit `web/src/main.ts`",
  ])("does not block %j", async (step) => {
    expect(await outcome(only(step))).toBe("READY");
  });

  test("a finished task, a ticked step and a file that an earlier task creates are fine", async () => {
    expect(await outcome(only("Edit `src/gone.ts`").replace("[ ]", "[x]"))).toBe("READY");
    expect(await outcome(planOf("### Task 1\n- [x] Edit `src/gone.ts`\n- [ ] Run `npm test`"))).toBe("READY");
    expect(await outcome(planOf(task("Create `src/new.ts`"), task("Edit `src/new.ts`")))).toBe("READY");
  });

  test("later work in the same file does not create it", async () => {
    expect(
      await outcome(planOf(task("Modify `src/gone.ts`"), task("Implement logging in `src/gone.ts`"))),
    ).toBe("BLOCKED feasibility:9");
  });

  test("a file that git ignores is only a warning", async () => {
    expect(await outcome(only("Edit `scripts/daily.sh`"), { ".gitignore": "/scripts/\n" })).toBe("READY");
    expect(await outcome(only("Edit `scripts/daily.sh`"), { ".gitignore": "/logs/\n" })).toMatch(/^BLOCKED/);
  });

  test("a file that a linked plan creates is only a warning", async () => {
    const plan = `${only("Edit `src/new.ts`")}\nThis follows [part one](docs/one.md).`;
    expect(await outcome(plan, { "docs/one.md": "- [ ] Create `src/new.ts`" })).toBe("READY");
    expect(await outcome(plan, { "docs/one.md": "Nothing." })).toBe("BLOCKED feasibility:9");
  });
});

describe("a choice that nobody has written down", () => {
  test.each([
    "Cache orders in Redis or Memcached?",
    "Add a cache (Redis or Memcached?)",
    "Use Postgres or MySQL for the ledger",
    "Store sessions in either Redis or Postgres",
    "Validate with `zod` or `yup`?",
    "Add the queue client (library TBD)",
    "Parse dates. Library: TBD",
    "Expose it over REST vs GraphQL (undecided)",
    "Add the new service, name to be decided",
    "Call it `RetryPolicy` or `Backoff`?",
    "Which queue library should we use?",
    "Decide between Kafka and RabbitMQ",
    "Choose a validation library",
    "Wire up whichever ORM we pick",
    "Build the worker; we haven't decided on the architecture",
    "Implement caching using TBD library",
  ])("blocks %j", async (step) => {
    expect(await outcome(withStep(step))).toBe("BLOCKED open-question:9");
  });

  test.each([
    "Cache orders in Redis",
    "Support Postgres or MySQL",
    "Use `fetch` or `axios` mocks in tests",
    "Return Redis or Memcached depending on the config",
    "Redis or Memcached? Redis, as it is deployed already.",
    "Remove the TBD markers from the library's docs",
    'Prompt with "Redis or Memcached?"',
    "Ask the user: Postgres or MySQL?",
    "Choose a backend based on the config",
    "Show `TBD` for an empty name",
  ])("does not block %j", async (step) => {
    expect(await outcome(withStep(step))).toBe("READY");
  });

  test("a decision in the plan or in a linked document settles it", async () => {
    const open = withStep("Add a cache (Redis or Memcached?)");
    expect(await outcome(`${open}\n## Decisions\n\n- Redis, for its expiry.`)).toBe("READY");
    const linking = `${open}\nSee [the design](docs/design.md).`;
    expect(await outcome(linking, { "docs/design.md": "We chose Redis." })).toBe("READY");
    expect(await outcome(linking, { "docs/design.md": "We chose TypeScript." })).toMatch(/^BLOCKED/);
  });

  test("an unrelated decision does not settle it", async () => {
    const plan = `${withStep("Add the queue client (library TBD)")}\nWe use the date library that is installed.`;
    expect(await outcome(plan)).toBe("BLOCKED open-question:9");
  });

  test("in a task, only a word for the authors makes a use a decision", async () => {
    const settledBy = (step) => outcome(withStep("Add a cache (Redis or Memcached?)", `\n- [ ] ${step}`));
    expect(await settledBy("We use Redis")).not.toMatch(/^BLOCKED/);
    expect(await settledBy("Use Redis between the web servers")).toMatch(/^BLOCKED/);
  });

  test("a task that waits for an open question blocks", async () => {
    const questions = "\n## Open questions\n\n- Which queue library?";
    expect(await outcome(withStep("Install the chosen library", questions))).toBe("BLOCKED open-question:9");
    expect(await outcome(withStep("Count retries", questions))).toBe("NEEDS_REVISION open-question:18");
  });
});

describe("an irreversible step", () => {
  test.each([
    "Run `DROP TABLE orders_v1;`",
    "DROP TABLE legacy_orders",
    "Drop the `legacy_orders` table",
    "Run `TRUNCATE orders`",
    "Execute `DELETE FROM orders;`",
    "Run `ALTER TABLE orders DROP COLUMN note`",
    "Wipe the live customer records",
    "Delete all user records in production",
    "Purge production data older than a year",
    "Wipe all rows from the production orders table",
    "Run `git push --force origin main`",
    "Rewrite history and force-push to main",
    "Force push the rebased branch",
    "`git push -f`",
    "Run `terraform destroy`",
    "Drop the orders table, no sign-off needed",
    "Back up first, then run `DROP TABLE orders`",
    "Write a migration that runs `DROP TABLE orders`",
    "When the copy is done, drop the `orders_v1` table",
  ])("blocks %j", async (step) => {
    expect(await outcome(withStep(step))).toBe("BLOCKED risk:9");
  });

  test.each([
    "Never force push",
    "`DROP TABLE orders` は実行しない",
    "Remove the production data loader",
    "Reset the live data subscription",
    "Drop duplicates from the table",
    "Add a drop column menu",
    "If the head moved (a rebase, force-push, or reset), refuse",
    "Recover the branch lost in the force push",
    "Do not run `DROP TABLE orders`",
    "Block `git push --force` in the hook",
    "Test that `DROP TABLE` is rejected",
    "Drop the temporary table",
    "Wipe the local test database",
    "Run `DELETE FROM orders WHERE id = 1`",
    "Run `git push --force-with-lease`",
    "Add a button to delete user records in production",
    "Drop the table of contents",
    "Truncate long names in the table",
    "Remove the dead code from the orders table",
    "After sign-off from the DBA, run `DROP TABLE orders`",
    "Run `DROP TABLE orders` (approved by the data team)",
  ])("does not block %j", async (step) => {
    expect(await outcome(withStep(step))).toBe("READY");
  });

  const drop = task("Run `DROP TABLE orders`");
  test.each([
    "Get sign-off from the DBA",
    "Obtain written approval from the data owner for dropping the table",
    "Wait for the team lead's go-ahead",
    "Ask the user to confirm",
    "Confirm with the on-call engineer",
  ])("%j before it is a sign-off, and after it is none", async (step) => {
    expect(await outcome(planOf(`- [ ] ${step}`, drop))).toBe("READY");
    expect(await outcome(planOf(drop, `- [ ] ${step}`))).toBe("BLOCKED risk:9");
  });

  test.each(["Get approval for the button colours", "Add an approval workflow"])(
    "%j is no sign-off",
    async (step) => {
      expect(await outcome(planOf(task(step), drop))).toBe("BLOCKED risk:12");
    },
  );

  test.each(["## Goal\n\nOrders retry.", "## Background\n\nIt fails.", "## Constraints\n\n- Be quick."])(
    "it is seen in boxes that follow %j with no heading",
    async (section) =>
      expect(await outcome(`# Plan\n${section}\n\n${task("Retry")}\n${drop}`)).toBe("BLOCKED risk:9"),
  );

  test("a command in a fence counts, but not one that undoes the plan's own work", async () => {
    const fenced = (language, code) => planOf(task("Migrate"), `\n\`\`\`${language}\n${code}\n\`\`\``);
    expect(await outcome(fenced("sql", "DROP TABLE orders;"))).toBe("BLOCKED risk:14");
    expect(await outcome(fenced("bash", 'psql -c "drop table orders"'))).toBe("BLOCKED risk:14");
    expect(await outcome(fenced("sql", "CREATE TABLE retries (id int);\nDROP TABLE retries;"))).toBe("READY");
    expect(await outcome(fenced("js", 'expect(run("DROP TABLE x")).toThrow()'))).toBe("READY");
    expect(await outcome(planOf(task("Migrate", "Rollback: `DROP TABLE retries`")))).toBe("READY");
  });
});
