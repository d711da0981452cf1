import { join } from "node:path";
import type { ChangeSource, Snapshot } from "../change/types.js";
import { type ReviewJob, type ReviewResult, reviewChange } from "../commands/review.js";
import { type PartedJob, reviewInParts } from "../commands/review-all.js";
import { triageChange } from "../commands/triage.js";
import type { Settings } from "../config/settings.js";
import { usageError } from "../errors.js";
import { readable } from "../readable.js";
import { narrowSetup, pathChooser } from "../review/narrowing.js";
import { listNames } from "../wording.js";
import type { Host } from "./host.js";
import { openReviewer, type Reviewer, requireRules } from "./reviewer.js";
import { loadSetup } from "./setup.js";
import { lostSetupPaths } from "./setup-after-merge.js";
import { rulesTree } from "./setup-places.js";

const FROM_THE_ROOT = "Write the glob from the repository's root, in quotes.";

export type PreparedReview = ReviewJob & Pick<Reviewer, "close"> & { inParts: PartedJob | null };

/**
 * Reads the rules and the change. Nothing is judged yet, so a failure up to `runReview` costs no model call.
 * `localTree` is the working tree of a local target: rules then come from it by default, and otherwise from the base.
 */
export async function prepareReview(
  source: ChangeSource,
  settings: Settings,
  host: Host,
  localTree?: Snapshot,
): Promise<PreparedReview> {
  const tree = rulesTree(source, settings, host, localTree);
  source.readAhead?.();
  const loaded = await loadSetup(tree, settings, host);
  // Rules from any other tree are already those that the next review reads.
  const next = tree === source.base ? source.head : null;
  const paths = { ...loaded.paths, findLost: async () => (next ? lostSetupPaths(next, settings, host) : []) };
  const whole = { ...loaded, paths };
  const setup = narrowSetup(whole, settings.narrowing, source.parts !== undefined);
  const inParts = await partsOf(source, settings, host);
  for (const warning of setup.warnings) host.warn(warning);
  // A fork's code can steer a model, so its verdicts are kept where no trusted run looks.
  const cacheDir =
    settings.cacheDir && source.fromFork ? join(settings.cacheDir, "forks") : settings.cacheDir;
  const triage = readable(() =>
    Promise.all([triageChange(source, setup.config), source.historySubjects?.()]),
  );
  // Git then works while the patterns are checked. GitHub is not asked before they have passed.
  if (source.readAhead) triage.start();
  const reviewer = await openReviewer(setup, { ...settings, cacheDir }, host);
  requireRules(reviewer, tree);
  const [change, historySubjects = []] = await triage.take();
  const isChosen = pathChooser(settings.narrowing);
  const chosen = change.files.filter(({ path }) => isChosen(path));
  if (change.files.length > 0 && chosen.length === 0)
    host.warn(`No changed file matches ${listNames(settings.narrowing.paths)}. ${FROM_THE_ROOT}`);
  await reviewer.analyser.expect(chosen.filter(({ skipped }) => skipped === null));
  return {
    ...reviewer,
    // A model's second opinion must not eject a change that was already approved.
    model: change.target.kind === "merge-group" ? { kind: "merge-queue" } : reviewer.model,
    change,
    inParts,
    head: source.head,
    openSearch: source.openSearch,
    settings,
    historySubjects,
    intent: null,
    qualityChecks: null,
    withOverview: settings.shard === null,
    signal: host.signal,
  };
}

export function runReview(job: PreparedReview): Promise<ReviewResult> {
  return reviewOnce(job).finally(job.close);
}

/** The job stays open, for whoever reviews it several times. */
export function reviewOnce(job: PreparedReview): Promise<ReviewResult> {
  return job.inParts ? reviewInParts(job, job.inParts) : reviewChange(job);
}

/** Null for a target that is loaded at once. */
async function partsOf(source: ChangeSource, settings: Settings, host: Host): Promise<PartedJob | null> {
  if (!source.parts) return null;
  if (settings.shard) throw usageError("--all cannot be sharded.", "Give each job its own --path.");
  const parts = await source.parts(pathChooser(settings.narrowing));
  if (parts.length > 0)
    return { parts, progress: (done, total) => host.progress(done, total, "Reviewing part") };
  const { paths } = settings.narrowing;
  throw paths.length > 0
    ? usageError(`No tracked file matches ${listNames(paths)}.`, FROM_THE_ROOT)
    : usageError(
        "The repository has no tracked file on disk.",
        "Use --uncommitted for files that are not added yet.",
      );
}
