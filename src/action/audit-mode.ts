import { resolve } from "node:path";
import { auditPullRequest } from "../compose/audit.js";
import type { Host } from "../compose/host.js";
import { renderAudit, renderAuditFiles } from "../report/audit.js";
import { writeOutputFiles } from "../workspace/output-files.js";
import type { Outcome } from "./deliver.js";
import type { Inputs } from "./inputs.js";
import { logInfo, logWarning } from "./log.js";
import { outputsWithoutFindings } from "./outputs.js";
import { requirePullRequest } from "./subject.js";

export async function run(inputs: Inputs, host: Host): Promise<Outcome> {
  const { github, name } = await requirePullRequest(inputs, host);
  const audit = await auditPullRequest(github, name, inputs.settings, host);
  const folder = inputs.outputFolder;
  return {
    name: `audit-${name.number}`,
    files: await writeOutputFiles(folder, renderAuditFiles(audit), host.workspaceRoot),
    outputs: {
      ...outputsWithoutFindings("complete", { verdict: audit.verdict }),
      verdict: audit.verdict,
      "pr-number": name.number,
      "head-sha": audit.target.headSha,
      "result-file": resolve(folder, "review-audit.json"),
      "summary-file": resolve(folder, "review-audit.md"),
    },
    jobSummary: renderAudit(audit, "markdown"),
    announce(where) {
      if (audit.verdict === "concerns") logWarning(`${audit.summary} See ${where}.`);
      else logInfo(audit.summary);
    },
    failure: null,
  };
}
