import { defaults } from "@actions/github/lib/utils";
import type { Host } from "../compose/host.js";
import { restrainLargeHeap } from "../workspace/v8-flags.js";
import { deliver, deliverFailure, type Outcome } from "./deliver.js";
import { type Inputs, type Mode, readInputs } from "./inputs.js";
import { runnerHost } from "./runner.js";

const MODES: Record<Mode, () => Promise<{ run(inputs: Inputs, host: Host): Promise<Outcome> }>> = {
  review: () => import("./review-mode.js"),
  "review-plan": () => import("./plan-mode.js"),
  audit: () => import("./audit-mode.js"),
  merge: () => import("./merge-mode.js"),
};

async function runStep(): Promise<boolean> {
  // A cancelled job gets SIGINT, then SIGTERM. The work stops, and what it has found is still delivered.
  const interruption = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => interruption.abort());
  const host = runnerHost(interruption.signal);
  const inputs = readInputs(host.workspaceRoot);
  const { run } = await MODES[inputs.mode]();
  // This fetch honours a self-hosted runner's proxy settings.
  const github = { token: inputs.token, fetch: defaults.request?.fetch };
  return deliver(await run(inputs, { ...host, github }), inputs);
}

restrainLargeHeap();
const crash = new Promise<never>((_, reject) => process.on("uncaughtException", reject));
void Promise.race([runStep(), crash])
  .catch((error) => deliverFailure(error).then(() => false))
  // A service that ran out of time may still be retried in the background, so the process is ended here.
  .then((passed) => process.stdout.write("", () => process.exit(passed ? 0 : 1)));
