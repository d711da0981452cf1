import { join } from "node:path";
import type { ChangeSource, Snapshot } from "../change/types.js";
import { type ReviewJob, type ReviewResult, reviewChange } from "../commands/review.js";
import { type TriagedChange, triageChange } from "../commands/triage.js";
import type { RuleSettings, Settings } from "../config/settings.js";
import { DiffruleError } from "../errors.js";
import type { Review } from "../review/schema.js";
import { directorySnapshot } from "../workspace/working-tree.js";
import type { Host } from "./host.js";
import { requireRules, withReviewer } from "./reviewer.js";
import { loadSetup } from "./setup.js";

/** What a front end adds to a review. */
export interface ReviewHooks {
  /** The working tree, for a local target. Rules then come from it by default, and otherwise from the base. */
  localTree?: Snapshot;
  /** Runs once the scope is settled and before anything is judged, so a failure here costs no model call. */
  prepare?(change: TriagedChange): Promise<Partial<Pick<ReviewJob, "intent" | "qualityChecks">> | undefined>;
}

export async function reviewSource(
  source: ChangeSource,
  settings: Settings,
  host: Host,
  hooks: ReviewHooks = {},
): Promise<Review> {
  return (await reviewWithFacts(source, settings, host, hooks)).review;
}

export async function reviewWithFacts(
  source: ChangeSource,
  settings: Settings,
  host: Host,
  hooks: ReviewHooks = {},
): Promise<ReviewResult> {
  const tree = rulesTree(source, settings, host, hooks.localTree);
  const setup = await loadSetup(tree, settings, host);
  for (const warning of setup.warnings) host.warn(warning);
  // A fork's code can steer a model, so its verdicts are kept where no trusted run looks.
  const cacheDir =
    settings.cacheDir && source.fromFork ? join(settings.cacheDir, "forks") : settings.cacheDir;
  return withReviewer(setup, { ...settings, cacheDir }, host, async (reviewer) => {
    requireRules(reviewer, tree);
    const [change, historySubjects = []] = await Promise.all([
      triageChange(source, setup.config),
      source.historySubjects?.(),
    ]);
    const prepared = await hooks.prepare?.(change);
    return reviewChange({
      ...reviewer,
      // A model's second opinion must not eject a change that was already approved.
      model: change.target.kind === "merge-group" ? { kind: "merge-queue" } : reviewer.model,
      change,
      head: source.head,
      settings,
      historySubjects,
      intent: prepared?.intent ?? null,
      qualityChecks: prepared?.qualityChecks ?? null,
      withOverview: settings.shard === null,
      signal: host.signal,
    });
  });
}

/** The tree that rules and config are read from. */
export function rulesTree(
  source: ChangeSource,
  settings: RuleSettings,
  host: Host,
  localTree?: Snapshot,
): Snapshot {
  const from = settings.rulesFrom ?? (localTree ? "workspace" : "base");
  if (from === "workspace") return localTree ?? directorySnapshot(host.workspaceRoot, "the workspace");
  const tree = source[from];
  if (tree) return tree;
  throw new DiffruleError(
    "E_USAGE",
    `This target has no ${from} to read rules from.`,
    "Read them from the workspace.",
  );
}
