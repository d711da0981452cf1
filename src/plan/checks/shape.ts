import { counted, listSome } from "../../wording.js";
import { finding, nameOf } from "../findings.js";
import { anyOf } from "../sentences.js";
import { isSignOffTask } from "../sign-off.js";
import type { Category, Passage, Plan, PlanFinding, Task } from "../types.js";
import { actionOf, isCheckTask } from "../verification.js";
import { labelOf } from "../zones.js";

/** One of the four shape rules that count, as a plan breaks it. */
export interface BrokenRule {
  name: string;
  category: Category;
  text: string;
  /** Empty when the fault is the plan's as a whole. */
  tasks: Task[];
  edit(tasks: readonly Task[]): string;
}

const [LEAST_MINUTES, MOST_MINUTES, MOST_FILES, MOST_STEPS] = [2, 30, 6, 12];
const DURATION =
  "(\\d+(?:[.,]\\d+)?|an?|one|two|three|half an?)(?: ?(?:-|–|to) ?(\\d+(?:\\.\\d+)?))? ?(seconds?|secs?|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?)\\b";
const ABOUT = "(?:(?:~|≈|about|approx\\.?|around|roughly) ?)";
const STATED = new RegExp(
  `\\b(?:(?:estimated?(?: time| effort)?|est\\.?|eta|takes|will take|should take):?|(?<!\\w )(?:time|effort|duration|size):) ${ABOUT}?${DURATION}`,
  "i",
);
const IN_TITLE = new RegExp(`(?:[([|—–]| -|,|~) ?${ABOUT}?${DURATION} ?(?:[)\\]|]|\\.?$)`, "i");
const MINUTES: Record<string, number> = { s: 1 / 60, m: 1, h: 60, d: 480, w: 2400 };
const AMOUNTS: Record<string, number> = { a: 1, an: 1, one: 1, two: 2, three: 3 };
const STATES_GOAL = anyOf(
  "(?:the|our) (?:goal|aim|objective|purpose|end state)(?: \\w+){0,3} is|(?:done|complete|finished) when|when (?:this|we)(?: \\w+){0,2} (?:is|are) (?:done|complete|finished)",
  "after this (?:plan|change|work)|this plan (?:adds|implements|makes|replaces|moves|delivers|will)|by the end",
);
const STATES_LIMITS = anyOf(
  "out of scope|not in scope|non-goals?|must not|will not|won't|do not (?:change|touch|modify)|constraints?",
);

export function brokenRules(plan: Plan): BrokenRule[] {
  const { tasks } = plan;
  const rules: BrokenRule[] = [
    {
      name: "files",
      category: "shape",
      text: "No file is named",
      tasks: tasks.filter((task) => task.files.length === 0 && needsFiles(task)),
      edit: (some) => `Name the files to create or modify in ${tasksAt(some)}.`,
    },
    checksRule(tasks),
    {
      name: "task size",
      category: "shape",
      text: "The work is not about 2 to 30 minutes",
      tasks: tasks.filter((task) => sizeFault(task) !== null),
      edit: (some) =>
        `Split or merge ${tasksAt(some)} into tasks of 2 to 30 minutes, each with its files and a check.`,
    },
  ];
  const goal: BrokenRule = {
    name: "end state",
    category: "shape",
    text: "The end state is not stated",
    tasks: [],
    edit: () => 'Add a "Goal:" line that says what is true when the work is done.',
  };
  return [...rules.filter((rule) => rule.tasks.length > 0), ...(statesGoal(plan) ? [] : [goal])];
}

export function checksRule(tasks: readonly Task[]): BrokenRule {
  return {
    name: "checks",
    category: "verification",
    text: "There is no check that can fail",
    tasks: tasks.filter(({ verified }) => !verified),
    edit: (some) =>
      `Add a test, a command with its expected output, or a string to find to ${tasksAt(some)}.`,
  };
}

export function ruleFinding(rule: BrokenRule, priority: PlanFinding["priority"], total: number): PlanFinding {
  const { tasks, name, text, category } = rule;
  const names = tasks.map((task) =>
    name === "task size" ? `${nameOf(task)} with ${sizeFault(task)}` : nameOf(task),
  );
  const where =
    tasks.length === 0 ? "" : ` in ${tasks.length} of ${counted(total, "task")}: ${listSome(names, 3)}`;
  return finding(
    priority,
    category,
    tasks[0]?.line ?? null,
    `${text}${where}.`,
    rule.edit(tasks.length > 10 ? [] : tasks),
  );
}

/** The rules of shape that never count toward a revision. */
export function shapeRemarks({ tasks, passages }: Plan): PlanFinding[] {
  const remarks: PlanFinding[] = [];
  const boxless = tasks.filter(({ hasBox }) => !hasBox);
  if (boxless.length > 0 && boxless.length < tasks.length) {
    const text = `There is no checkbox in ${listSome(boxless.map(nameOf), 3)}.`;
    remarks.push(finding("P2", "shape", boxless[0]?.line ?? null, text, "Write each step as `- [ ]`."));
  }
  const statesLimits = (passage: Passage) =>
    passage.zone === "constraints" || /^scope\b/i.test(passage.text) || says(passage, STATES_LIMITS);
  if (!passages.some(statesLimits)) {
    const text = "The plan states no constraints, and nothing that is out of scope.";
    remarks.push(finding("P3", "shape", null, text, 'Add an "Out of scope" section.'));
  }
  return remarks;
}

function tasksAt(tasks: readonly Task[]): string {
  if (tasks.length === 0) return "each of these tasks";
  return `the ${tasks.length === 1 ? "task at line" : "tasks at lines"} ${tasks.map(({ line }) => line).join(", ")}`;
}

function says({ sentences }: Passage, pattern: RegExp): boolean {
  return sentences.some(({ prose }) => pattern.test(prose));
}

function needsFiles({ title, passages }: Task): boolean {
  const isChore = /^(?:commit|push|open (?:a|the) (?:pr|pull request)|deploy|release|tag)\b/i.test(
    actionOf(title),
  );
  const saysNone = passages.some(({ text }) => /^files?: *(?:none|n\/a)/i.test(text));
  return !isCheckTask(title) && !isSignOffTask(title) && !isChore && !saysNone;
}

/** The goal of one task is not the plan's, but a label after the last box is. */
function statesGoal({ passages, taskOf, tasks }: Plan): boolean {
  return passages.some((passage) => {
    const task = taskOf.get(passage);
    if (
      passage.kind === "code" ||
      (task && (task !== tasks.at(-1) || !/^(?:definition of done|end state)/i.test(passage.text)))
    )
      return false;
    const content = passage.text
      .slice(labelOf(passage.text)?.length ?? 0)
      .replace(/^:/, "")
      .trim();
    if (passage.kind === "heading") return /^(?:goal|objective): *\S/i.test(passage.text);
    const isStated =
      (passage.zone === "goal" || passage.zone === "criteria") &&
      !/^(?:tbd|todo|n\/a|\W)*$/i.test(content.slice(0, 20).replace(/\P{ASCII}/gu, "x"));
    return isStated || says(passage, STATES_GOAL);
  });
}

function sizeFault(task: Task): string | null {
  const stated = statedEstimate(task);
  if (stated)
    return stated.minutes < LEAST_MINUTES || stated.minutes > MOST_MINUTES
      ? `an estimate of ${stated.words}`
      : null;
  const changed = task.files.filter(({ use }) => use !== "read" && use !== "mention" && use !== "remove");
  const files = new Set(changed.map(({ path }) => path.slice(path.lastIndexOf("/") + 1) || path)).size;
  const steps = task.passages.slice(1).filter(({ box, zone }) => box !== null && zone === "work").length;
  if (files > MOST_FILES) return counted(files, "file");
  return steps > MOST_STEPS ? counted(steps, "step") : null;
}

/** A range counts as its middle. */
function statedEstimate({ passages }: Task): { minutes: number; words: string } | null {
  const sentences = passages.flatMap(({ sentences }) => sentences);
  const match =
    sentences.map(({ prose }) => STATED.exec(prose)).find(Boolean) ??
    passages[0].sentences.map(({ prose }) => IN_TITLE.exec(prose)).find(Boolean);
  if (!match) return null;
  const [, low = "", high, unit = ""] = match;
  const amount = /^half/i.test(low) ? 0.5 : (AMOUNTS[low.toLowerCase()] ?? Number(low.replace(",", ".")));
  const minutes = ((amount + Number(high ?? amount)) / 2) * (MINUTES[unit.charAt(0).toLowerCase()] ?? 1);
  return { minutes, words: `${low}${high ? `-${high}` : ""} ${unit}` };
}
