import * as z from "zod";

/** The highest first. */
export const RISKS = ["high", "medium", "low"] as const;
export const riskSchema = z.enum(RISKS);
export type Risk = z.infer<typeof riskSchema>;

export const complexitySchema = z.object({
  lines_changed: z.number(),
  files_changed: z.number(),
  estimated_minutes: z.number(),
  effort: z.enum(["small", "medium", "large"]),
});
export type Complexity = z.infer<typeof complexitySchema>;

/** A changed file as triage sees it. A review's `files` have these fields too. */
export interface TriagedFile {
  path: string;
  risk: Risk;
  riskReason: string;
  skipped: string | null;
  additions: number;
  deletions: number;
}
