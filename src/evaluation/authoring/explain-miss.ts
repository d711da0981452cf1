import type { ChangedFile } from "../../change/types.js";
import type { Matcher } from "../../rules/matcher.js";
import { appliesToSegment, whyNotInFile } from "../../rules/scope.js";
import type { PatternRule } from "../../rules/types.js";
import type { Grammar } from "../../syntax/engine.js";
import { clip } from "../../wording.js";
import type { AnalysisTools } from "../patterns/analyse-file.js";
import { Region } from "../patterns/file-version.js";
import type { Hit } from "../patterns/hit.js";
import { Search, searchesOf } from "../patterns/search.js";
import { inspectFile } from "./inspect-file.js";
import { lookingFurther, type MatcherStage, stagesOf } from "./matcher-stages.js";
import { nearestCode, quoteNode } from "./nearest-code.js";

interface Scene {
  rule: PatternRule;
  region: Region;
  grammar: Grammar | null;
}

interface Explanation {
  /** How many conditions held. A pattern that matched in part counts as a fraction. */
  progress: number;
  text: string;
}

const MOST_MATCHERS = 3;
const NO_FLOW =
  "`taint` found no unguarded flow from a source to a sink. The example has to import the library that they belong to.";

/** Why a rule reports nothing on some lines of a file, or with none, anywhere in it. Of several matchers, those that came nearest speak. */
export async function explainMiss(
  rule: PatternRule,
  file: ChangedFile,
  lines: readonly number[],
  tools: AnalysisTools,
): Promise<string[]> {
  const obstacle = whyOutOfScope(rule, file);
  if (obstacle) return [`The rule does not apply to ${file.path}: ${obstacle}.`];
  const side = rule.when === "removed" ? "old" : "new";
  if (side === "old" && file.oldText === null)
    return ["The rule has `when: removed`, so its example has to be a `diff` that removes a line."];
  const byTaint = rule.taint.length > 0 ? [NO_FLOW] : [];
  return inspectFile(file, tools, (parsed, grammar) => {
    const version = parsed.versions[side];
    const ranges = lines.map((line) => ({ start: line, end: line }));
    const whole = { start: 1, end: version.text.split("\n").length };
    const scene = { rule, grammar, region: new Region(version, ranges.length > 0 ? ranges : [whole]) };
    const explained = searchesOf(rule).flatMap((search, index) => {
      if (!search.appliesTo(file)) return [];
      const { progress, text } = explainMatcher(search.matcher, scene);
      return { progress, text: rule.matchers.length > 1 ? `match[${index}]: ${text}` : text };
    });
    if (explained.length + byTaint.length === 0)
      return [`No matcher's \`language\` and \`files\` cover ${file.path}.`];
    const best = Math.max(...explained.map(({ progress }) => progress));
    const nearest = explained.filter(({ progress }) => progress >= Math.min(best, 1)).slice(0, MOST_MATCHERS);
    const unparsed = parsed.unparsedLines(side).map(({ start }) => version.lines.slice(start, start).trim());
    return [
      ...unparsed.slice(0, 1).map((code) => `\`${clip(code, 60)}\` does not parse as ${grammar?.id}.`),
      ...nearest.map(({ text }) => text),
      ...byTaint,
    ];
  });
}

function whyOutOfScope(rule: PatternRule, file: ChangedFile): string | null {
  const onlyGrep = { ...rule, scope: { ...rule.scope, segmentTypes: [], tests: "include" as const } };
  const lines = file.hunks.flatMap((hunk) => hunk.lines);
  const passesGrep = appliesToSegment(onlyGrep, file, { type: "other", lines });
  return whyNotInFile(rule, file) ?? (passesGrep ? null : "its code does not match `grep`");
}

function hitsOf(matcher: Matcher, { rule, region, grammar }: Scene): Hit[] {
  const hits = new Search(rule, matcher).find(region, grammar);
  return hits.filter(({ lines }) => lines.some((range) => region.overlaps(range)));
}

function explainMatcher(matcher: Matcher, scene: Scene): Explanation {
  const stages = stagesOf(matcher);
  let hit: Hit | undefined;
  for (const [progress, stage] of stages.entries()) {
    const [next] = hitsOf(stage.matcher, scene);
    if (!next) return hit ? { progress, text: whyDropped(hit, stage, scene) } : whyNoStart(stage, scene);
    hit = next;
  }
  return { progress: stages.length, text: `The matcher holds, but ${whyNotCounted(scene.rule)}.` };
}

function whyNoStart({ label, condition, matcher }: MatcherStage, { region, grammar }: Scene): Explanation {
  const nearest = condition.pattern && grammar && nearestCode(condition.pattern, region.nodes(null), grammar);
  const text = `${label} matches nothing there.`;
  if (matcher.text?.regexes.some((source) => source.startsWith("^")))
    return {
      progress: 0,
      text: `${text} Here \`^\` is the start of a line. Inside \`rule\`, it is that of a node.`,
    };
  if (!nearest) return { progress: 0, text };
  return { progress: nearest.matched / (nearest.matched + 1), text: `${text} ${nearest.text}` };
}

function whyDropped(hit: Hit, stage: MatcherStage, scene: Scene): string {
  const code = hit.matcher.text
    ? `\`${clip(scene.region.version.lines.slice(hit.line, hit.line).trim(), 60)}\``
    : quoteNode(hit.node);
  if (stage.excuses) return `${code} matches, but ${stage.label} excuses it.`;
  const further = lookingFurther(stage);
  const hint = further && hitsOf(further, scene).length > 0 ? " It would with `stopBy: end`." : "";
  return `${code} matches until ${stage.label}, which does not hold.${hint}`;
}

function whyNotCounted({ when, scope }: PatternRule): string {
  if (when === "removed")
    return "the loss does not count: see `removal`, `still_used`, `becomes` and `afterwards`, and keep the function in the diff";
  if (scope.segmentTypes.length > 0 || scope.tests !== "include")
    return "its segment may be one that `segment_types` or `tests` leaves out";
  return "the hit is on no changed line, or is reported at another. `report` names the capture to point at";
}
