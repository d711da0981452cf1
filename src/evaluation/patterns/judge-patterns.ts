import type { LineRange, Side } from "../../diff/types.js";
import { appliesToFile, appliesToSegment } from "../../rules/scope.js";
import type { PatternRule } from "../../rules/types.js";
import type { Segment } from "../../segments/types.js";
import type { Grammar } from "../../syntax/engine.js";
import type { Suggestion } from "../finding.js";
import { taintItemsFor } from "../flows/coverage.js";
import {
  type BlindSpot,
  CLEAN,
  type PatternPair,
  type PatternResults,
  type Suspect,
  type Verdict,
} from "../types.js";
import { addedHits } from "./added-hits.js";
import { BlindSpots, isUnsupported } from "./blind-spots.js";
import type { Comparison, RuleRun } from "./comparison.js";
import type { CountedHit, Hit } from "./hit.js";
import { ParseArtefacts } from "./parse-artefacts.js";
import { removedHits } from "./removed-hits.js";
import { type CodeReader, type Search, searchesOf } from "./search.js";
import { type LineOfHits, SuspectMaker } from "./suspect.js";

export interface Judging {
  grammar: Grammar | null;
  unparsed: Record<Side, readonly LineRange[]>;
  /** Why a matcher cannot run on this file, if it cannot. */
  obstacleTo(rule: PatternRule, search: CodeReader): string | null;
  /** Told before each rule runs, so that a time limit can name the one that met it. */
  onRule(rule: PatternRule): void;
  suggest(rule: PatternRule, hits: readonly Hit[]): Suggestion | null;
}

const BLIND: Record<BlindSpot, Verdict> = {
  syntax: { outcome: "skipped", reason: "syntax", details: "Some of the changed code does not parse." },
  context: {
    outcome: "skipped",
    reason: "context",
    details: "The diff shows only a part of the code that this rule reads.",
  },
};

/** A rule's `taint` forms its pairs here, and the flow stage fills them in. */
const TAINT: CodeReader = { needsTree: true, looksAround: true, canMatchIn: () => true };

function unsupported({ name }: PatternRule): Verdict {
  const details = `The rule ${name} needs a syntax tree, and there is no grammar for this kind of file. A \`regex\` matcher needs none.`;
  return { outcome: "skipped", reason: "unsupported", details };
}

/** Runs every rule that applies to a segment of the file. */
export function judgePatterns(
  comparison: Comparison,
  rules: readonly PatternRule[],
  judging: Judging,
): PatternResults {
  const { file, segments } = comparison;
  const results: PatternResults = { patternPairs: segments.map(() => []), suspects: [], blindSpots: [] };
  const found: LineOfHits[] = [];
  const blindSpots = new BlindSpots(comparison, judging.unparsed, judging.grammar);
  const artefacts = new ParseArtefacts(comparison, judging.unparsed);
  const unseen: BlindSpot = comparison.versions.new.tree.knownLines ? "context" : "syntax";
  const note = (blindSpot: BlindSpot | false | null) => {
    if (blindSpot && !results.blindSpots.includes(blindSpot)) results.blindSpots.push(blindSpot);
  };
  for (const rule of rules) {
    if (!appliesToFile(rule, file)) continue;
    judging.onRule(rule);
    const searches = searchesOf(rule).filter((search) => search.appliesTo(file));
    const taint = taintItemsFor(rule, file).length > 0 ? [TAINT] : [];
    const readers = [...searches, ...taint];
    if (!readers.some((reader) => reader.canMatchIn(judging.grammar)) && !isUnsupported(rule, file)) continue;
    const inScope = new Set<Segment>(segments.filter((segment) => appliesToSegment(rule, file, segment)));
    // Code that cannot be seen whole may well be a kind of unit that the rule asks for.
    for (const segment of rule.scope.segmentTypes.length > 0 ? segments : [])
      if (!inScope.has(segment)) note(blindSpots.of(rule, readers, segment));
    if (inScope.size === 0) continue;

    const obstacles = readers.map((search) => judging.obstacleTo(rule, search));
    const runnable = searches.filter((_, index) => obstacles[index] === null);
    const { hits, unsure } = runRule(comparison, rule, runnable, inScope, judging.grammar);
    const real = hits
      .filter((hit) => !artefacts.includes(rule, hit))
      .map((hit) => artefacts.withDoubt(rule, hit));
    for (const line of new SuspectMaker(comparison, rule).suspectsOf(real)) found.push(line);

    // A rule that ran only in part may have hits, but cannot be called clean.
    const obstacle = obstacles.find((details) => details !== null);
    const verdict: Verdict = obstacle
      ? { outcome: "skipped", reason: "limit", details: obstacle }
      : readers.length === 0
        ? unsupported(rule)
        : CLEAN;
    const shared: PatternPair = { rule: rule.name, verdict };
    for (const segment of inScope) {
      const blindSpot =
        verdict === CLEAN && (blindSpots.of(rule, readers, segment) ?? (unsure.has(segment) && unseen));
      note(blindSpot);
      results.patternPairs[comparison.indexOf(segment)]?.push(
        blindSpot ? { rule: rule.name, verdict: BLIND[blindSpot] } : shared,
      );
    }
  }
  // Last, so that the time which suggestions take is never missed by a rule.
  return { ...results, suspects: found.map((line) => withSuggestion(line, judging)) };
}

function withSuggestion({ suspect, rule, hits }: LineOfHits, { suggest }: Judging): Suspect {
  const suggestion = suggest(rule, hits);
  return suggestion ? { ...suspect, violation: { ...suspect.violation, suggestion } } : suspect;
}

/** The hits that count, and the segments in which the answer hangs on code that a saved diff does not show. */
function runRule(
  comparison: Comparison,
  rule: PatternRule,
  searches: readonly Search[],
  inScope: ReadonlySet<Segment>,
  grammar: Grammar | null,
): { hits: CountedHit[]; unsure: Set<Segment | undefined> } {
  const unsure = new Set<Segment | undefined>();
  const searchOf = (hit: Hit) => searches.find(({ matcher }) => matcher === hit.matcher);
  const run: RuleRun = {
    rule,
    appliesTo: (segment) => inScope.has(segment),
    find: (region) => searches.flatMap((search) => search.find(region, grammar)),
    afterwards: (hit, node) => searchOf(hit)?.afterwards(hit, node, grammar) ?? null,
  };
  const findNew = (search: Search) =>
    search.find(search.hasFlows ? comparison.flowTargets : comparison.changedUnits, grammar, (line) =>
      unsure.add(comparison.segmentAt("new", line)),
    );
  const counted =
    rule.when === "removed"
      ? removedHits(rule.source === "builtin" ? comparison.withoutLogLines : comparison, run)
      : addedHits(comparison, run, searches.flatMap(findNew));
  for (const { hit, segment } of counted) if (hit.isDoubtful) unsure.add(segment);
  const isReported = ({ hit, segment }: CountedHit) =>
    inScope.has(segment) && (!hit.isDoubtful || rule.unseenScore !== null);
  const weighed = ({ hit, ...place }: CountedHit) => ({
    ...place,
    hit: searchOf(hit)?.withDoubt(hit, grammar) ?? hit,
  });
  return { hits: counted.filter(isReported).map(weighed), unsure };
}
