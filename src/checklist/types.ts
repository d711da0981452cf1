import * as z from "zod";

export const changeTypeSchema = z.enum([
  "feature",
  "bug-fix",
  "refactoring",
  "dependencies",
  "config",
  "docs",
  "tests",
]);
export type ChangeType = z.infer<typeof changeTypeSchema>;

const checklistItemSchema = z.object({
  id: z.string(),
  question: z.string(),
  state: z.enum(["passed", "failed", "open", "not-applicable"]),
  /** Plain text. An entry about code starts with `path:line`. */
  evidence: z.array(z.string()),
});
export type ChecklistItem = z.infer<typeof checklistItemSchema>;

export const checklistSchema = z.object({
  /** The main one first. */
  changeTypes: z.array(changeTypeSchema),
  changeTypeEvidence: z.array(z.object({ type: changeTypeSchema, evidence: z.array(z.string()) })),
  items: z.array(checklistItemSchema),
  gates: z.array(checklistItemSchema),
  referrals: z.array(z.object({ id: z.string(), topic: z.string(), evidence: z.array(z.string()) })),
});
export type Checklist = z.infer<typeof checklistSchema>;
