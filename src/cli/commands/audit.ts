import { auditPullRequest } from "../../compose/audit.js";
import { renderAudit, renderAuditFiles } from "../../report/audit.js";
import { writeOutputFiles } from "../../workspace/output-files.js";
import { EXIT, type ExitCode } from "../exit-codes.js";
import type { Invocation } from "../invocation.js";
import { printReport } from "../print-report.js";
import { chosenFolder, locateOnGitHub } from "../target.js";
import { printNotice } from "../terminal.js";

export async function audit(invocation: Invocation): Promise<ExitCode> {
  const settings = invocation.settings();
  const folder = chosenFolder(invocation);
  const { name, github } = await locateOnGitHub(invocation);
  const result = await auditPullRequest(github, name, settings, invocation.host);
  printReport(invocation.format, {
    json: result,
    text: () => renderAudit(result, "text"),
    markdown: () => renderAudit(result, "markdown"),
  });
  if (folder !== null) {
    await writeOutputFiles(folder, renderAuditFiles(result), invocation.root);
    printNotice(`Saved in ${invocation.shown(folder)}`);
  }
  return EXIT.passed;
}
