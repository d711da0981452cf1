import { triageChange } from "../../commands/triage.js";
import { withMaskedTitle } from "../../compose/deliver.js";
import { rulesTree } from "../../compose/review.js";
import { loadConfig } from "../../compose/setup.js";
import { renderReviewPlanText } from "../../report/review-plan.js";
import { MANIFEST_FILE, PLAN_FILE, renderTriageFiles } from "../../report/triage-files.js";
import { writeOutputFiles } from "../../workspace/output-files.js";
import { EXIT, type ExitCode } from "../exit-codes.js";
import type { Invocation } from "../invocation.js";
import { noticeIfEmpty } from "../no-diff.js";
import { openTarget } from "../target.js";
import { printDocument, printNotice, printResult, printWarning } from "../terminal.js";

export async function triage(invocation: Invocation): Promise<ExitCode> {
  const { format, host, root } = invocation;
  const settings = invocation.settings();
  const { source, localTree, folderFor } = await openTarget(invocation);
  const config = await loadConfig(rulesTree(source, settings, host, localTree), settings.configPath, host);
  const change = await withMaskedTitle(await triageChange(source, config));
  noticeIfEmpty(change, change.gaps);
  for (const { details } of change.gaps) printWarning(details);
  const files = renderTriageFiles(change, host.now().toISOString());
  if (format === "markdown") printDocument(files[PLAN_FILE]);
  else printResult(format === "json" ? files[MANIFEST_FILE] : renderReviewPlanText(change));
  const folder = await folderFor(change);
  if (folder !== null) {
    await writeOutputFiles(folder, files, root);
    printNotice(`Saved in ${invocation.shown(folder)}`);
  }
  return EXIT.passed;
}
