import { groupBy } from "../group-by.js";
import type { PatternRule, Rule } from "../rules/types.js";
import type { Segment } from "../segments/types.js";
import { listNames } from "../wording.js";
import {
  entriesOf,
  type FlowInput,
  findNewFlows,
  type NewFlows,
  type SearchedHead,
  searchHead,
} from "./flows/new-flows.js";
import type { LandedFlow } from "./flows/one-per-fault.js";
import { type FileFlows, MAX_FILE_DEPTH } from "./flows/search-flows.js";
import { maskerFor, violationOf } from "./flows/violations.js";
import { type JudgedFile, type JudgedPair, violationsOf } from "./judged-file.js";
import type { Violation } from "./types.js";

export interface FlowStage extends FlowInput {
  /** Those that judge code in this run. */
  rules: readonly Rule[];
  secretValues: ReadonlySet<string>;
}

export interface JudgedFlows {
  files: JudgedFile[];
  /** The bounds that were hit, beside each file's own `limit`. A gap makes the review `partial`, and a note does not. */
  gaps: string[];
  notes: string[];
}

const followsValues = (rule: Rule): rule is PatternRule => rule.kind === "pattern" && rule.taint.length > 0;

/** Begins the search beside the pattern stage, where that is quicker than after it. Otherwise it starts when it is called. */
export function searchAhead(stage: FlowStage): () => Promise<SearchedHead> {
  const entries = entriesOf(stage.change, stage.rules.filter(followsValues));
  const search = () => searchHead(entries, stage);
  const begun = stage.analyser.meanwhile(entries, search);
  return () => begun ?? search();
}

/** Adds the flows that the change brought about to the pairs of their rules, which the pattern stage has formed. */
export async function judgeByFlows(
  files: readonly JudgedFile[],
  stage: FlowStage,
  search = searchAhead(stage),
): Promise<JudgedFlows> {
  const rules = stage.rules.filter(followsValues);
  const found = await findNewFlows(await search(), rules, stage);
  const { landed, searches, unchanged } = found;
  const mask = await maskerFor(landed, unchanged, stage.secretValues);
  const byPath = groupBy(landed, ({ landing }) => landing.file.path);
  const searchOf = new Map(searches.map((search) => [search.file.path, search]));
  const judged = files.map((each) => {
    const { path } = each.file;
    const search = searchOf.get(path);
    const withFound = withFlows(withLimit(each, search?.limit ?? null), byPath.get(path) ?? [], mask);
    return search && leadsOutOfDiff(search)
      ? { ...withFound, blindSpots: [...withFound.blindSpots, "context" as const] }
      : withFound;
  });
  return { files: judged, gaps: [...unchanged.gaps], notes: notesOn(found) };
}

/** Whether a value is handed to a file of the project that a saved diff does not hold. Other imports may be libraries. */
function leadsOutOfDiff({ outOfReach }: FileFlows): boolean {
  return outOfReach.some(({ by, name }) => by === "import" && /^(\.|[@~#]\/)/.test(name));
}

function mapPairs(
  judged: JudgedFile,
  change: (pair: JudgedPair, segment: Segment) => JudgedPair,
): JudgedFile {
  const segments = judged.segments.map((each) => ({
    ...each,
    pairs: each.pairs.map((pair) => (followsValues(pair.rule) ? change(pair, each.segment) : pair)),
  }));
  return { ...judged, segments };
}

/** A rule that could not follow every value has not found the file clean. */
function withLimit(judged: JudgedFile, limit: string | null): JudgedFile {
  if (limit === null || judged.limit !== null) return judged;
  return mapPairs({ ...judged, limit }, (pair) =>
    violationsOf(pair).length > 0
      ? pair
      : { ...pair, verdict: { outcome: "skipped", reason: "limit", details: limit } },
  );
}

/** A file that is new to a rule is judged twice. A flow on none of its changed lines goes to the view of the whole. */
function segmentFor({ landing }: LandedFlow, { file, segments }: JudgedFile): Segment | undefined {
  if (landing.segment) return file === landing.file ? landing.segment : undefined;
  if (file === landing.file) return undefined;
  return segments.find(({ segment }) => segment.addedLines.includes(landing.line))?.segment;
}

function withFlows(
  judged: JudgedFile,
  flows: readonly LandedFlow[],
  mask: (violation: Violation) => Violation,
): JudgedFile {
  if (flows.length === 0) return judged;
  const bySegment = groupBy(flows, (flow) => segmentFor(flow, judged));
  return mapPairs(judged, (pair, segment) => {
    const own = bySegment.get(segment)?.filter(({ rule }) => rule.name === pair.rule.name) ?? [];
    if (own.length === 0) return pair;
    // A matcher's hit has taken the place of the pair's own word on this.
    const isCutOff =
      pair.verdict.outcome === "scored"
        ? violationsOf(pair).length > 0 && judged.blindSpots.includes("context")
        : pair.verdict.reason === "context";
    // Where a matcher hits the same line with the same score, the first is reported, and that has the trace.
    const violations = [...own.map((flow) => mask(violationOf(flow, isCutOff))), ...violationsOf(pair)];
    const { score, details } = violations.reduce((one, other) => (other.score > one.score ? other : one));
    return { ...pair, verdict: { outcome: "scored", score, details, violations } };
  });
}

function notesOn({ searches, unchanged }: NewFlows): string[] {
  const note = (paths: Iterable<string>, say: (names: string) => string) => {
    const distinct = [...new Set(paths)];
    return distinct.length > 0 ? [say(listNames(distinct))] : [];
  };
  const deep = searches.flatMap(({ file, wentDeeper }) => (wentDeeper ? file.path : []));
  const dense = [...unchanged.unusable, ...searches.flatMap(({ exhausted }) => exhausted)];
  const cutOff = searches.flatMap(({ file, outOfReach }) => (outOfReach.length > 0 ? file.path : []));
  return [
    ...note(
      unchanged.gaps.size > 0 ? [] : cutOff,
      (names) =>
        `Values were not followed from ${names} into code that the diff does not hold. Review the branch to follow them.`,
    ),
    ...note(
      deep,
      (names) =>
        `Values are followed through ${MAX_FILE_DEPTH} unchanged files, and some go further from ${names}.`,
    ),
    ...note(dense, (names) => `Too large or too intricate for values to be followed all through: ${names}.`),
  ];
}
