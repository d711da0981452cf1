import * as z from "zod";

/** The most severe first. */
export const SEVERITIES = ["must-fix", "should-fix", "nit"] as const;
export const severitySchema = z.enum(SEVERITIES);
export type Severity = z.infer<typeof severitySchema>;

/** Sorts the more severe first. */
export function compareSeverity(left: Severity, right: Severity): number {
  return SEVERITIES.indexOf(left) - SEVERITIES.indexOf(right);
}
