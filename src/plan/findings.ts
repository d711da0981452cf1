import { clip } from "../wording.js";
import type { Category, PlanFinding, Task } from "./types.js";

export function finding(
  priority: PlanFinding["priority"],
  category: Category,
  line: number | null,
  text: string,
  recommendation: string,
): PlanFinding {
  return { priority, category, finding: text, recommendation, line, judge: "pattern" };
}

/** The plan's own words, short enough for a table cell. */
export function quoted(text: string, limit = 120): string {
  const shown = clip(text.trim(), limit);
  return `"${shown.length < text.trim().length ? shown.replaceAll("`", "") : shown}"`;
}

export function nameOf(task: Task): string {
  return `${quoted(task.title, 50)} (line ${task.line})`;
}
