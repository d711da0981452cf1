import { reviewPlan } from "../../src/commands/review-plan.js";

export const PROJECT_FILES = { "src/cart.ts": "", "src/order.ts": "", "README.md": "" };
export const CHECK = "Verify: `npm test` passes";

/** A sound task on `src/cart.ts`, with more lines below it. */
export function task(title, ...lines) {
  return [`- [ ] ${title}`, ...["Modify: `src/cart.ts`", CHECK, ...lines].map((line) => `  - ${line}`)].join(
    "\n",
  );
}

/** A plan with a goal and a scope, whose first task is on line 9. */
export function planOf(...blocks) {
  return `# Retries\n\nGoal: failed orders are retried.\n\nOut of scope: refunds.\n\n## Tasks\n\n${blocks.join("\n")}\n`;
}

/** Reviews `PLAN.md` in a tree that is held in memory. */
export function review(text, files = {}, model = null) {
  const all = new Map(
    Object.entries({ ...PROJECT_FILES, ...files }).map(([path, each]) => [path, Buffer.from(each)]),
  );
  const tree = {
    label: "the test's tree",
    list: async () => [...all.keys()],
    read: async (paths) =>
      new Map(paths.filter((path) => all.has(path)).map((path) => [path, all.get(path)])),
  };
  return reviewPlan({ path: "PLAN.md", bytes: Buffer.from(text) }, tree, model);
}

/** The verdict and the findings that caused it, as in `BLOCKED risk:9`. */
export async function outcome(text, files = {}) {
  const { verdict, findings } = await review(text, files);
  const causes = findings.filter(({ priority }) => priority === (verdict === "BLOCKED" ? "P0" : "P1"));
  return [
    verdict,
    ...causes.map(({ category, line }) => (line === null ? category : `${category}:${line}`)),
  ].join(" ");
}
