import type { ChangedFile, ChangeSource } from "../../change/types.js";
import { DiffruleError } from "../../errors.js";
import { type JudgedFile, violationsOf } from "../../evaluation/judged-file.js";
import { searchesOf } from "../../evaluation/patterns/search.js";
import type { FileAnalyser, Violation } from "../../evaluation/types.js";
import type { HitSearch, RealHit } from "../../report/rules-draft.js";
import type { ReviewSetup } from "../../review/setup.js";
import { appliesToFile } from "../../rules/scope.js";
import type { PatternRule } from "../../rules/types.js";
import { isMet, queryNeed } from "../../syntax/query/literals.js";
import { clip } from "../../wording.js";
import { judgeAlone, pairsOf } from "../judge-alone.js";
import { triageChange } from "../triage.js";

/** The code that a draft is tried on. */
export interface RealCode {
  setup: ReviewSetup;
  analyser: FileAnalyser;
  /** Newest first. */
  commits: readonly string[];
  openCommit(sha: string): Promise<ChangeSource>;
  /** Today's files, in parts. */
  openParts(): Promise<ChangeSource[]>;
  signal: AbortSignal;
  progress(done: number, total: number, label: string): void;
}

export interface FoundHit extends RealHit {
  /** Its path and the lines around it, masked. It is the same hit wherever these are the same. */
  context: string;
  /** To try a later draft on. */
  source: ChangedFile;
}

export const SAMPLE_SIZE = 12;
const ENOUGH_TO_DRAW_FROM = 5 * SAMPLE_SIZE;
const CONTEXT = { above: 14, below: 8, width: 160 };

/** Replays the commits. A team that keeps a rule leaves few hits there, so today's files then fill up the sample. */
export async function findHits(
  rule: PatternRule,
  code: RealCode,
): Promise<{ search: HitSearch; hits: FoundHit[] }> {
  const search = {
    commits: code.commits.length,
    changedLines: 0,
    hitsInCommits: 0,
    files: 0,
    hitsInFiles: 0,
    unjudged: 0,
  };
  const hits: FoundHit[] = [];
  const searchIn = async (source: ChangeSource, commit: string | null) => {
    if (code.signal.aborted)
      throw new DiffruleError("E_INTERRUPTED", "The backtest was stopped.", "Run it again.");
    const change = await triageChange(source, code.setup.config);
    const inScope = change.files.filter((file) => isInScope(rule, file, code.setup));
    const found = await hitsIn(inScope, rule, code.analyser, commit);
    hits.push(...found.hits);
    search.unjudged += found.unjudged;
    return { lines: change.complexity.lines_changed, files: inScope.length };
  };
  for (const [index, commit] of code.commits.entries()) {
    search.changedLines += (await searchIn(await code.openCommit(commit), commit)).lines;
    code.progress(index + 1, code.commits.length, "Replaying commit");
  }
  search.hitsInCommits = hits.length;
  const parts = hits.length < SAMPLE_SIZE && rule.when === "added" ? await code.openParts() : [];
  for (const [index, part] of parts.entries()) {
    if (hits.length < ENOUGH_TO_DRAW_FROM) search.files += (await searchIn(part, null)).files;
    code.progress(index + 1, parts.length, "Searching today's files, part");
  }
  return { search: { ...search, hitsInFiles: hits.length - search.hitsInCommits }, hits };
}

/** A rule that is off everywhere is tried, but not one that the config switches off for this path. */
function isInScope(rule: PatternRule, file: ChangedFile, { ruleSet }: ReviewSetup): boolean {
  const isSpared =
    ruleSet.settingOf(rule, file.path).mode === "off" && ruleSet.settingOf(rule).mode !== "off";
  return file.skipped === null && !isSpared && appliesToFile(rule, file);
}

/** Spares parsing a file that lacks the words which every matcher needs. */
function mayHoldHit(rule: PatternRule, file: ChangedFile): boolean {
  const text = (rule.when === "removed" ? file.oldText : file.newText)?.toLowerCase() ?? "";
  return searchesOf(rule).some(
    (search) => search.appliesTo(file) && isMet(queryNeed(search.matcher.query, search.matcher.utils), text),
  );
}

export async function hitsIn(
  files: readonly ChangedFile[],
  rule: PatternRule,
  analyser: FileAnalyser,
  commit: string | null,
): Promise<{ hits: FoundHit[]; unjudged: number }> {
  const likely = files.filter((file) => mayHoldHit(rule, file));
  const judged =
    likely.length > 0 ? await judgeAlone(likely, rule, { analyser, model: { kind: "none" } }) : [];
  const hits = judged.flatMap((each) => {
    const source = likely.find(({ path }) => path === each.file.path) ?? each.file;
    const byLine = new Map(
      pairsOf(each)
        .flatMap(violationsOf)
        .map((hit) => [`${hit.side} ${hit.line}`, hit]),
    );
    return [...byLine.values()].map((violation) => ({ ...describeHit(each, violation), commit, source }));
  });
  return { hits, unjudged: judged.filter(({ limit }) => limit !== null).length };
}

function describeHit({ file }: JudgedFile, { side, line }: Violation) {
  const lines = (side === "old" ? file.oldText : file.newText)?.split("\n") ?? [];
  const first = Math.max(1, line - CONTEXT.above);
  const mark = side === "old" ? "removed >" : ">";
  const rows = lines
    .slice(first - 1, line + CONTEXT.below)
    .map(
      (text, index) =>
        `${first + index === line ? mark : " ".repeat(mark.length)} ${clip(text, CONTEXT.width)}`,
    );
  const snippet = clip(lines[line - 1]?.trim() ?? "", CONTEXT.width);
  return { file: file.path, line, snippet, context: [file.path, ...rows].join("\n") };
}

/** Hits from as many files as possible, and no line twice, since copies would all get one verdict. */
export function sampleOf(hits: readonly FoundHit[]): FoundHit[] {
  const distinct = [
    ...new Map(hits.toReversed().map((hit) => [`${hit.file}\n${hit.snippet}`, hit])).values(),
  ].reverse();
  const seen = new Map<string, number>();
  const ranked = distinct.map((hit) => {
    const turn = seen.get(hit.file) ?? 0;
    seen.set(hit.file, turn + 1);
    return { hit, turn };
  });
  const ordered = ranked.sort((left, right) => left.turn - right.turn).map(({ hit }) => hit);
  const step = Math.max(1, seen.size / SAMPLE_SIZE);
  return Array.from({ length: SAMPLE_SIZE }, (_, index) => ordered[Math.floor(index * step)] ?? []).flat();
}
