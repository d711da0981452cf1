import type { Target } from "../change/types.js";
import type { ChangeFinding, Finding } from "../evaluation/finding.js";
import type { TriagedFile } from "../triage/types.js";
import type { FileFacts } from "./facts.js";
import type { Checklist } from "./types.js";

export interface ChecklistInput {
  target: Target;
  facts: readonly FileFacts[];
  /** In order of risk. */
  files: readonly TriagedFile[];
  findings: readonly Finding[];
  changeFindings: readonly ChangeFinding[];
  status: "complete" | "partial" | "failed";
  qualityChecks: readonly { name: string; command: string; result: "pass" | "fail" | "not-run" }[] | null;
}

export function buildChecklist({ findings }: ChecklistInput): Checklist {
  const evidence = findings
    .filter((finding) => finding.rule.startsWith("security/"))
    .map((finding) => `${finding.file}:${finding.lineNumber} ${finding.details}`);
  const state = evidence.length > 0 ? "failed" : "open";
  const gates = [{ id: "security-assessed", question: "Was security assessed?", state, evidence } as const];
  return { changeTypes: [], changeTypeEvidence: [], items: [], gates, referrals: [] };
}
