import type { ChangedFile, OpenSearch, Snapshot } from "../change/types.js";
import { readSurroundings } from "../checklist/facts/read-surroundings.js";
import { collectFileFacts, type FileFacts } from "../checklist/facts.js";
import { globMatcher } from "../config/glob.js";
import type { Settings } from "../config/settings.js";
import { judgeCallers } from "../evaluation/caller-stage.js";
import { checkOffers } from "../evaluation/fixes/offers.js";
import { judgeByFlows, searchAhead } from "../evaluation/flow-stage.js";
import { joinViews } from "../evaluation/join-views.js";
import { backgroundReader } from "../evaluation/model/context/read-background.js";
import { awaitsModel, judgeByModel, type ModelAccess, overviewByModel } from "../evaluation/model-stage.js";
import { AnalysedChange } from "../evaluation/moves/analysed-change.js";
import { judgeByPatterns } from "../evaluation/pattern-stage.js";
import type { FileAnalyser } from "../evaluation/types.js";
import { assembleReview } from "../review/assemble.js";
import { judgeWholeChange } from "../review/change-rules.js";
import { readDismissals } from "../review/dismissals/read.js";
import { draftReview } from "../review/draft-review.js";
import { excuseByLabels } from "../review/labels.js";
import { maskInput, type ReviewInput } from "../review/masked-input.js";
import { narrowDraft, pathChooser } from "../review/narrowing.js";
import { recordFile } from "../review/reviewed-file.js";
import type { ReviewSetup } from "../review/setup.js";
import { assembleShard, filesOfShard, type StoredReview } from "../review/shards.js";
import { withUnrunRules } from "../review/unrun-rules.js";
import type { TriagedChange } from "./triage.js";

export interface ReviewJob extends Omit<ReviewInput, "ruleSet"> {
  change: TriagedChange;
  head: Snapshot | null;
  openSearch?: OpenSearch | undefined;
  setup: ReviewSetup;
  settings: Settings;
  analyser: FileAnalyser;
  model: ModelAccess;
  /** Whether a model, if there is one, writes the overview. */
  withOverview: boolean;
  signal: AbortSignal;
}

export interface ReviewResult {
  review: StoredReview;
  /** What the checklist was built from. */
  facts: FileFacts[];
  /** What was masked, for whoever adds text of their own. */
  secrets: ReadonlySet<string>;
  /** The files as they were reviewed. Under `--all`, only those with a suggestion. */
  files: readonly ChangedFile[];
}

export async function reviewChange(job: ReviewJob): Promise<ReviewResult> {
  const { settings } = job;
  const { shard } = settings;
  const { draft, allFiles, secrets } = await judgeChange(job);
  const review = shard
    ? assembleShard(draft, allFiles, { ...settings, shard })
    : assembleReview(draft, settings);
  return { review, facts: draft.groundwork.facts, secrets, files: job.change.files };
}

/** The stages of a review, in order. */
export async function judgeChange(job: ReviewJob) {
  const { setup, settings, analyser, model, head, openSearch } = job;
  const { shard, dryRun, narrowing } = settings;

  const input = await maskInput({ ...job, ruleSet: excuseByLabels(setup.ruleSet, job.change.target.labels) });
  const { ruleSet, secrets, secretValues } = input;
  const allFiles = input.change.files;
  const isChosen = pathChooser(narrowing);
  const chosen = allFiles.filter(({ path }) => isChosen(path));
  const ownFiles = shard ? filesOfShard(chosen, shard) : chosen;
  const rules = ruleSet.active.filter((rule) => !awaitsModel(rule, model));
  const change = new AnalysedChange(allFiles, ruleSet, analyser);
  const isIgnored = globMatcher(setup.config.ignore);
  const backgroundOf = backgroundReader(change, {
    allFiles,
    head,
    openSearch,
    analyser,
    secretValues,
    isIgnored,
  });
  const context = { target: input.change.target, intent: input.intent?.text ?? null, backgroundOf };

  const flowStage = { change, rules, allFiles, head, analyser, secretValues };
  const ahead = searchAhead(flowStage);
  const byPatterns = await judgeByPatterns(ownFiles, { change, rules, secrets });
  const byFlows = await judgeByFlows(byPatterns, flowStage, ahead);
  const byModel = joinViews(await judgeByModel(byFlows.files, { change, model, context }));
  const byCallers = await judgeCallers(byModel, { change, rules, allFiles, analyser, openSearch, isIgnored });
  const judged = await checkOffers(byCallers.files, { analyser, secretValues });
  const modelOverview = job.withOverview ? await overviewByModel(judged, model, context) : null;
  const onWholeChange = await judgeWholeChange(allFiles, { ...setup, ruleSet }, analyser);

  const recorded = judged.map((file) => recordFile(file, { ruleSet, rules, config: setup.config }));
  const surroundings = await readSurroundings(judged, { allFiles, head, analyser });
  const facts = judged.map(({ file, structure }) => collectFileFacts(file, structure, surroundings));

  const dismissals = await readDismissals(input.change.target, setup.config.dismissals);
  const draft = draftReview(
    { input, byFlows, byCallers, judged, recorded, onWholeChange, facts, modelOverview, dismissals },
    { setup, model, dryRun, wasInterrupted: job.signal.aborted },
  );
  return {
    draft: narrowDraft(withUnrunRules(draft, chosen, setup), narrowing),
    allFiles,
    secrets: secretValues,
  };
}
