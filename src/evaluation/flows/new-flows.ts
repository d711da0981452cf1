import type { ChangedFile, Snapshot } from "../../change/types.js";
import type { PatternRule } from "../../rules/types.js";
import { plainTokens } from "../../same-code/code-text.js";
import type { AnalysedChange } from "../moves/analysed-change.js";
import { rulesNewTo } from "../newly-covered.js";
import type { FileAnalyser } from "../types.js";
import { CodeVersion } from "./code-version.js";
import { taintItemsFor } from "./coverage.js";
import { landingOf } from "./landing.js";
import { flowsBroughtAbout, wasInScope } from "./old-flows.js";
import { type LandedFlow, onePerFault } from "./one-per-fault.js";
import { FlowRuling, isInNewUnit, isTouched, type RuledFlow } from "./ruled-flow.js";
import { type FileFlows, searchFlows, withCallersSeen } from "./search-flows.js";
import { READING_BOUNDS, UnchangedFiles } from "./unchanged-files.js";

export interface FlowInput {
  change: AnalysedChange;
  /** Every changed file, skipped or not. */
  allFiles: readonly ChangedFile[];
  /** Null for a saved diff. */
  head: Snapshot | null;
  analyser: FileAnalyser;
}

export interface NewFlows {
  landed: LandedFlow[];
  /** How far the search got from each file. */
  searches: FileFlows[];
  unchanged: UnchangedFiles;
}

/** The new version, searched from each file in which a rule follows values. */
export interface SearchedHead extends Omit<NewFlows, "landed"> {
  after: CodeVersion;
}

const isNewTo = (rule: PatternRule, file: ChangedFile, { ruleSet }: AnalysedChange) =>
  rulesNewTo(file, [rule], ruleSet).some((each) => each.kind === "pattern" && each.taint.length > 0);

/** Of the whole change, so that every shard finds the same. */
export function entriesOf(change: AnalysedChange, rules: readonly PatternRule[]): ChangedFile[] {
  const ruling = new FlowRuling(change, rules);
  return change.files.filter(
    (file) =>
      file.newText !== null &&
      rules.some(
        (rule) =>
          taintItemsFor(rule, file).length > 0 &&
          ruling.covers(rule, file, "new") &&
          (file.hunks.length > 0 || isNewTo(rule, file, change)),
      ),
  );
}

/** It needs no analysis of the change, but spares itself a parse of each file that has one. */
export async function searchHead(entries: readonly ChangedFile[], input: FlowInput): Promise<SearchedHead> {
  const { change, allFiles, head, analyser } = input;
  const unchanged = new UnchangedFiles(head, analyser, READING_BOUNDS);
  const after = new CodeVersion("new", entries.length > 0 ? allFiles : [], unchanged, analyser, {
    termsOf: (file) => change.termsOf(file),
  });
  return { after, unchanged, searches: withCallersSeen(await searchFlows(entries, after, analyser)) };
}

/** Of the new version's flows, those that the change brought about. */
export async function findNewFlows(
  { after, searches, unchanged }: SearchedHead,
  rules: readonly PatternRule[],
  { change, allFiles, analyser }: FlowInput,
): Promise<NewFlows> {
  const ruling = new FlowRuling(change, rules);
  const flows = await ruling.rule(searches, after);

  const origins = originsOf(flows, change).filter(
    (file) => file.oldText !== null && rules.some((rule) => ruling.covers(rule, file, "old")),
  );
  const before = new CodeVersion("old", origins.length > 0 ? allFiles : [], unchanged, analyser, {
    guide: after,
  });
  const consulted = new Set(flows.flatMap((ruled) => ruled.consulted.map(({ file }) => before.pathOf(file))));
  await before.read([[...consulted].filter((path) => before.fileAt(path))]);
  const oldSearches = await searchFlows(origins, before, analyser, searches);
  const oldFlows = (await ruling.rule(oldSearches, before)).filter(wasInScope);
  // Where the old version could not be searched to its end, only an edit to a flow shows that it is new.
  const unsure = new Set(oldSearches.flatMap(({ file, limit }) => (limit === null ? [] : file)));

  const landed = flowsBroughtAbout(flows, oldFlows).flatMap((ruled) => {
    if (unsure.has(ruled.entry) && !isTouched(ruled)) return [];
    const landing = landingOf(ruled, {
      covers: (file) => ruling.covers(ruled.rule, file, "new"),
      isNewTo: (file) => isNewTo(ruled.rule, file, change),
    });
    return landing ? { ...ruled, landing, otherSinks: 0 } : [];
  });
  const oldLimits = new Map(oldSearches.map(({ file, limit }) => [file, limit]));
  return {
    landed: onePerFault(landed),
    searches: searches.map((each) => ({ ...each, limit: each.limit ?? oldLimits.get(each.file) ?? null })),
    unchanged,
  };
}

/** The files whose old versions may have had these flows: those that they pass, and those that a new unit may have left. */
function originsOf(flows: readonly RuledFlow[], change: AnalysedChange): ChangedFile[] {
  const passed = new Set(
    flows.flatMap(({ entry, stops }) => [entry, ...stops.map(({ edited }) => edited?.file)]),
  );
  const arrived = flows.filter(({ stops }) => stops.some(isInNewUnit));
  const names = new Set(
    arrived.flatMap(({ flow: { source, sink, through } }) =>
      [source?.name ?? "", sink.name, ...through].flatMap(
        (name) => plainTokens(name).findLast(({ kind }) => kind === "word")?.text ?? [],
      ),
    ),
  );
  const losesName = ({ hunks }: ChangedFile) =>
    hunks.some(({ lines }) =>
      lines.some(
        ({ kind, text }) => kind === "removed" && plainTokens(text).some((token) => names.has(token.text)),
      ),
    );
  return change.files.filter((file) => passed.has(file) || (names.size > 0 && losesName(file)));
}
