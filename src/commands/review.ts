import type { Snapshot } from "../change/types.js";
import { CHANGE_CHECKS } from "../checklist/change-checks.js";
import { readSurroundings } from "../checklist/facts/surroundings.js";
import { collectFileFacts, type FileFacts } from "../checklist/facts.js";
import type { Settings } from "../config/settings.js";
import type { PlacedFinding } from "../evaluation/findings.js";
import type { JudgedFile } from "../evaluation/judged-file.js";
import { judgeByModel, type ModelAccess } from "../evaluation/model-stage.js";
import { type FileAnalyser, judgeByPatterns } from "../evaluation/pattern-stage.js";
import { assembleReview } from "../review/assemble.js";
import { listChangeFindings, toChangeRule } from "../review/change-findings.js";
import { judgeWholeChange } from "../review/change-rules.js";
import { limitGaps } from "../review/coverage.js";
import type { ReviewDraft } from "../review/draft.js";
import { toReviewedFile } from "../review/reviewed-file.js";
import { describeModelUse, describeRules } from "../review/rules-in-play.js";
import type { QualityCheck } from "../review/schema.js";
import type { ReviewSetup } from "../review/setup.js";
import { assembleShard, filesOfShard, type StoredReview } from "../review/shards.js";
import { createMask, type Mask, maskDeep } from "../secrets/mask.js";
import { scanForSecrets } from "../secrets/scan.js";
import type { RankedFile } from "../triage/triage.js";
import type { TriagedChange } from "./triage.js";

export interface ReviewJob {
  change: TriagedChange;
  head: Snapshot | null;
  setup: ReviewSetup;
  settings: Settings;
  analyser: FileAnalyser;
  model: ModelAccess;
  /** The subjects of the latest commits before the change, which show the project's convention. */
  historySubjects: string[];
  intent: { path: string; text: string } | null;
  qualityChecks: QualityCheck[] | null;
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
}

/** The whole review of one change. */
export async function reviewChange(job: ReviewJob): Promise<ReviewResult> {
  const { change, setup, settings, analyser, model } = job;
  const wholeChange = change.files;
  const { ruleSet, config } = setup;
  const files = settings.shard ? filesOfShard(wholeChange, settings.shard) : wholeChange;

  const secrets = await scanForSecrets(wholeChange, proseOf(job), { wholeFiles: model.kind === "ready" });
  const mask = createMask(secrets.values);
  const judged = await judgeByPatterns(files, { wholeChange, ruleSet, secrets, analyser });
  const context = { target: change.target, intent: job.intent?.text ?? null, mask };
  await judgeByModel(judged, { wholeChange, ruleSet, model, context });
  const wantsOverview =
    model.kind === "ready" && job.withOverview && judged.some(({ segments }) => segments.length > 0);
  const modelOverview = wantsOverview ? await model.judge.overview(judged, context) : null;

  const results = judged.map((file) => toReviewedFile(file, { ruleSet, suppress: config.suppress, mask }));
  const draft = { ...(await draftReview(job, judged, results, mask)), modelOverview };
  const masked = secrets.values.size > 0 ? maskDeep(draft, mask) : draft;
  const { shard } = settings;
  const review = shard
    ? assembleShard(masked, wholeChange, { ...settings, shard })
    : assembleReview(masked, settings);
  return { review, facts: masked.groundwork.facts, secrets: secrets.values };
}

/** Everything in words that comes with the change, since a secret can be pasted there too. */
function proseOf({ change: { target }, intent, qualityChecks }: ReviewJob): string {
  const commits = target.commits.flatMap(({ subject, body }) => [subject, body]);
  const outputs = qualityChecks?.map(({ details }) => details) ?? [];
  return [target.title, target.description, ...commits, intent?.text, ...outputs].join("\n");
}

/** Facts hold cut and lower-cased pieces of the code, in which no mask could find a secret afterwards. */
function withoutSecrets(
  { file, structure }: JudgedFile,
  mask: Mask,
): [JudgedFile["file"], JudgedFile["structure"]] {
  const texts =
    file.text === "too-large" || file.skipped
      ? file.hunks.flatMap(({ lines }) => lines.map(({ text }) => text))
      : [file.oldText ?? "", file.newText ?? ""];
  if (texts.every((text) => mask(text) === text)) return [file, structure];
  return maskDeep([file, structure], mask);
}

async function draftReview(
  job: ReviewJob,
  judged: JudgedFile<RankedFile>[],
  results: ReturnType<typeof toReviewedFile>[],
  mask: Mask,
): Promise<Omit<ReviewDraft, "modelOverview">> {
  const { change, setup, model } = job;
  const { ruleSet, config } = setup;
  const placed = results.flatMap((result) => result.placed);
  const listed = (list: PlacedFinding["list"]) => placed.filter((item) => item.list === list);
  const changeResults = await judgeWholeChange(change.files, setup, job.analyser);
  const onChange = listChangeFindings(changeResults, config.suppress);
  const surroundings = await readSurroundings(change.files, job.head);
  const modelUse = describeModelUse(model, ruleSet, job.settings.dryRun);
  const interruption = job.signal.aborted
    ? [{ reason: "interrupted" as const, details: "The run was interrupted." }]
    : [];
  return {
    target: change.target,
    feedback: listed("feedback").map(({ finding }) => finding),
    changeFindings: onChange.changeFindings,
    suppressed: [
      ...listed("suppressed").flatMap(({ finding, suppression }) =>
        suppression ? { ...finding, suppression } : [],
      ),
      ...onChange.suppressed,
    ],
    shadow: [...listed("shadow").map(({ finding }) => finding), ...onChange.shadow],
    ...modelUse.fields,
    qualityChecks: job.qualityChecks,
    intentFile: job.intent?.path ?? null,
    ...describeRules(ruleSet, model, judged, changeResults),
    files: results.map(({ reviewed }) => reviewed),
    groundwork: {
      facts: judged.map((each) => collectFileFacts(...withoutSecrets(each, mask), surroundings)),
      changeChecks: ruleSet.active.flatMap((rule) =>
        rule.kind === "check" &&
        Object.hasOwn(CHANGE_CHECKS, rule.check) &&
        ruleSet.settingOf(rule).mode !== "off"
          ? { check: rule.check, rule: toChangeRule(rule, ruleSet) }
          : [],
      ),
      historySubjects: job.historySubjects,
      suppress: config.suppress,
      gaps: [...change.gaps, ...limitGaps(judged), ...modelUse.gaps, ...interruption],
      notes: [
        ...change.notes,
        ...setup.warnings,
        ...modelUse.notes,
        ...placed.flatMap(({ note }) => note ?? []),
      ],
    },
  };
}
