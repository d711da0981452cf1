import * as z from "zod";
import type { ChangedFile, Target } from "../change/types.js";
import type { IncompleteReason } from "../config/settings.js";
import type { Severity } from "../config/severity.js";
import type { Codebase, FlowResults } from "../flow/flow.js";
import type { Module } from "../flow/program.js";
import type { Framework } from "../flow/vocabulary/schema.js";
import type { LanguageId } from "../languages/index.js";
import type { FileStructure } from "../outline/types.js";
import type { PatternRule, ProseRule } from "../rules/types.js";
import type { Segment } from "../segments/types.js";
import type { CodeRange, Suggestion, Trace } from "./finding.js";
import type { Background, BackgroundOptions } from "./model/background.js";

/** The lowest score that is a violation. */
export const VIOLATION_SCORE = 5;
/** A score below this marks a doubt: it rests on code that was not seen or understood. */
export const SURE_SCORE = 7;

export const DRY_RUN_DETAILS = "A dry run makes no model call.";

/** One occurrence, where a judge saw it. It is moved into a hunk later, if it lies outside. */
export interface Violation {
  /** `old` is a finding on removed code, numbered in the old file. */
  side: "new" | "old";
  line: number;
  score: number;
  /** In place of its rule's own. The config still has the last word. */
  severity?: Severity;
  /** What to do about it. */
  comment: string;
  /** Why it is a violation. */
  details: string;
  /** It stays on its line even outside every hunk, since the whole file is new to its rule. */
  isPinned?: boolean;
  /** The changed line that makes an unchanged one wrong. */
  cause?: { side: "new" | "old"; line: number };
  /** From where a value enters to where it does harm. */
  trace?: Trace;
  /** In the new file, as masked. */
  range?: CodeRange;
  /** An edit that passed its checks. */
  suggestion?: Suggestion;
  /** A model's edit of the lines that it quoted, not checked yet. `checkOffers` makes a suggestion of it, or drops it. */
  offer?: Suggestion;
}

/** Why a rule could not see changed code: it does not parse, or a saved diff shows too little around it. */
export type BlindSpot = "syntax" | "context";

/** Reasons to skip a pair that leave the review complete. */
export type BenignSkip = "merge-queue" | "moved" | "reformatted" | BlindSpot;

export type Verdict =
  | { outcome: "scored"; score: number; details: string; violations: Violation[] }
  | {
      outcome: "skipped" | "failed";
      reason: IncompleteReason | BenignSkip;
      details: string;
      /** What was found before the pair ended. It is still delivered. */
      violations?: Violation[];
    };

export const CLEAN: Verdict = { outcome: "scored", score: 1, details: "", violations: [] };

/** A pattern rule's result on one segment. */
export interface PatternPair {
  rule: string;
  verdict: Verdict;
}

/** A violation, unless its code only moved. One file cannot tell, and a thread sees only its own files. */
export interface Suspect {
  /** The index of its segment. */
  segment: number;
  rule: string;
  violation: Violation;
  /** The `codeKey` of the hit. */
  key: string;
  /** Whether a `diffrule-ignore` comment covers it. */
  isIgnored: boolean;
  /** For a lost hit, the keys of the lines that left its function with it. For one that may replace it, of those beside it. */
  work: string[];
  /** For a lost hit: whether its function still does that work, in other words. */
  keepsWork?: boolean;
  /** The first name that the hit calls. */
  callee: string | null;
  /** For a lost hit. */
  uses?: Uses;
}

/** The names in a function that lost a hit. */
export interface Uses {
  calls: string[];
  /** Those that it uses more often than before. */
  anew: string[];
  /** Those of `anew` that first stand below the place of the hit. */
  late: string[];
}

export interface PatternResults {
  /** For each segment, by index, every pattern rule that applies to it. They have no violations yet. */
  patternPairs: PatternPair[][];
  suspects: Suspect[];
  blindSpots: BlindSpot[];
}

/** What parsing and pattern matching learn about one file. Plain data, so that it can leave a worker. */
export interface FileAnalysis extends FileStructure, PatternResults {
  /** Anywhere in the new version, changed or not. */
  hasParseErrors: boolean;
  /** How many more the new version has than the old. Counted only in an analysis without rules. */
  addedSyntaxErrors?: number;
  /** Each segment's `unitName` as it is written, where the file has a secret. Only fingerprints may read these. */
  unmaskedUnits: string[];
  /** Set when a size or time limit, or a grammar's crash, cost the file its structure. */
  limit: string | null;
  /** Those of the new version, where they were asked for and its tree could serve. */
  terms?: KeptTerms | undefined;
}

/** One version of a file, as the flow engine reads it. */
export interface FileTerms {
  /** None where values are not followed, or the file could not be read. A template with a script has two. */
  modules: Module[];
  /** Why some or all of its code is missing. */
  limit: string | null;
  /** How many of its lines do not parse. */
  unparsedLines?: number;
}

/** Terms as they wait for their search, with what is asked of them meanwhile. */
export interface KeptTerms extends Pick<FileTerms, "limit"> {
  modules: Module[] | Uint8Array;
  languages: LanguageId[];
  globalFunctions: string[];
}

export interface FileAnalyser {
  /** Throws for a rule whose pattern does not parse, or whose `taint` names nothing in the vocabulary. */
  validate(rules: readonly PatternRule[], moreFrameworks?: readonly Framework[]): Promise<void>;
  /** One analysis for each file, in order. `withTerms` spares a file in which a rule follows values a second parse. */
  analyse(
    files: readonly ChangedFile[],
    rules: readonly PatternRule[],
    withTerms?: boolean,
  ): Promise<FileAnalysis[]>;
  /** The terms of each file's new version, in order. */
  lower(files: readonly ChangedFile[]): Promise<FileTerms[]>;
  /**
   * Starts `work` now, if it pays to leave analyses to other threads until it ends. They then give no terms.
   * Otherwise it does nothing. `files` are those that `work` is about.
   */
  meanwhile<Result>(files: readonly ChangedFile[], work: () => Promise<Result>): Promise<Result> | undefined;
  /** The flows of each search, in order. A fault or a time limit gives that one none, and a `limit`. */
  follow(searches: readonly FlowRequest[]): Promise<FollowedFlows[]>;
}

/** One file's modules, and the code that their values may go on into. */
export interface FlowRequest {
  entries: Module[];
  codebase: Codebase;
}

export type FollowedFlows = FlowResults & Pick<FileTerms, "limit">;

/** A pair for the model: a prose rule, or a pattern rule with `confirm` and its hits. */
export interface ModelPair {
  file: ChangedFile;
  structure: FileStructure;
  segment: Segment;
  rule: ProseRule | PatternRule;
  hits: Violation[];
}

export interface ModelContext {
  target: Target;
  /** The issue or plan that the change carries out, when one was found. */
  intent: string | null;
  /** One for each pair, in order. Absent where there is nothing but the code, as for an example. */
  backgroundOf?(pairs: readonly ModelPair[], options: BackgroundOptions): Promise<Background[]>;
}

export const usageSchema = z.object({
  calls: z.number(),
  cacheHits: z.number(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  /** Null when the model's price is unknown. */
  costUsd: z.number().nullable(),
});
export type Usage = z.infer<typeof usageSchema>;

/** What a dry run expects one rule to cost. */
export const ruleEstimateSchema = usageSchema.extend({ rule: z.string(), pairs: z.number() });
export type RuleEstimate = z.infer<typeof ruleEstimateSchema>;

/** One judge serves a whole run, so its budgets and usage span every call made through it. */
export interface ModelJudge {
  /** One verdict a pair, in order. The budget is spent from the front. A model's failure is a verdict. */
  judge(pairs: readonly ModelPair[], context: ModelContext): Promise<Verdict[]>;
  /** A few sentences on the change, or null when the model could not give them. */
  overview(
    files: readonly { file: ChangedFile; structure: FileStructure }[],
    context: ModelContext,
  ): Promise<string | null>;
  usage(): Usage;
  /** Empty unless this is a dry run. */
  estimates(): RuleEstimate[];
}
