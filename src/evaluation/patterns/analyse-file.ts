import { asWritten } from "../../change/file-views.js";
import type { ChangedFile } from "../../change/types.js";
import { DiffruleError, messageOf } from "../../errors.js";
import { hasGrammar } from "../../languages/index.js";
import { outlineFile } from "../../outline/outline-file.js";
import type { FileStructure, OutlinedSegment } from "../../outline/types.js";
import { appliesToFile } from "../../rules/scope.js";
import type { PatternRule } from "../../rules/types.js";
import type { Grammar, SyntaxEngine } from "../../syntax/engine.js";
import { loadAstGrepGrammar } from "../../syntax/query/ast-grep/find-matches.js";
import { unitName } from "../fingerprints.js";
import { Suggester } from "../fixes/suggester.js";
import { taintItemsFor } from "../flows/coverage.js";
import { keep, type TermForm, termsOfTree } from "../flows/kept-terms.js";
import { OutOfTime, type TimedJob, type WithinTime } from "../time-limit.js";
import type { FileAnalysis, FileTerms } from "../types.js";
import { Comparison } from "./comparison.js";
import { judgePatterns } from "./judge-patterns.js";
import { ParsedFile, ParseStopped, textOf } from "./parsed-file.js";
import type { CodeReader } from "./search.js";

export interface AnalysisTools {
  engine: SyntaxEngine;
  withinTime: WithinTime;
}

export interface FileOutcome<Analysis = FileAnalysis> {
  analysis: Analysis;
  /** The parser may have been cut off or have crashed, so its memory is not to be trusted again. */
  damagedEngine: boolean;
  /** The rule that was running when the time ran out. */
  slowRule: string | null;
}

export interface AnalysisTask {
  rules: readonly PatternRule[];
  /** Rules that have run out of time too often to be tried again. */
  stoppedRules: readonly string[];
  /** Null when no terms are wanted. */
  termForm: TermForm | null;
}

const TOO_LARGE = "The file is past the size limit";

/** One try at a file. `limit` says why this is not the full one, and `textRules` whether even those run. */
interface Attempt {
  grammar: Grammar | null;
  limit: string | null;
  textRules: boolean;
}

class FileAnalyst {
  running: string | null = null;
  terms: FileTerms | undefined;

  constructor(
    private readonly file: ChangedFile,
    private readonly task: AnalysisTask,
  ) {}

  run(attempt: Attempt, isLate: () => boolean): FileAnalysis {
    const { file } = this;
    const { rules, termForm } = this.task;
    const { grammar, limit, textRules } = attempt;
    const { language } = file.profile;
    this.running = null;
    // What is kept comes from the masked text. Patterns read the text as written, and give back only lines.
    const written = asWritten(file);
    const parsed = new ParsedFile(file, language, grammar, isLate);
    const parsedAsWritten = written === file ? parsed : new ParsedFile(written, language, grammar, isLate);
    try {
      const cutAs = limit === null ? language : null;
      const structure = outlineFile(file, cutAs, parsed);
      const twins = written === file ? [] : twinsOf(structure, outlineFile(written, cutAs, parsedAsWritten));
      // Masked, one secret is the same code as another.
      const segments = structure.segments.map((segment, index) => ({
        ...segment,
        code: (twins[index] ?? segment).code,
      }));
      const unparsed = {
        old: parsedAsWritten.unparsedLines("old"),
        new: parsedAsWritten.unparsedLines("new"),
      };
      const suggester = new Suggester(file, parsedAsWritten, grammar, isLate);
      const results = judgePatterns(new Comparison(file, parsedAsWritten.versions, segments), rules, {
        grammar,
        unparsed,
        onRule: (rule) => {
          this.running = rule.name;
        },
        suggest: (rule, hits) => (limit === null ? suggester.suggest(rule, hits) : null),
        obstacleTo: (rule, search) => this.obstacleTo(rule, search, attempt),
      });
      const isFollowed = (rule: PatternRule) =>
        taintItemsFor(rule, file).length > 0 && appliesToFile(rule, file);
      const hasTerms = termForm && grammar && written.newText !== null && !isLate() && rules.some(isFollowed);
      this.terms = hasTerms ? termsOfTree(written, parsedAsWritten.versions.new.tree) : undefined;
      const consequence = textRules
        ? "it was cut by hunks and only text rules ran"
        : "no pattern rule ran on it";
      return {
        ...structure,
        ...results,
        segments,
        hasParseErrors: unparsed.new.length > 0,
        ...(rules.length === 0 &&
          limit === null && { addedSyntaxErrors: parsed.syntaxErrors("new") - parsed.syntaxErrors("old") }),
        unmaskedUnits: twins.map(unitName),
        limit: limit && `${limit}, so ${consequence}.`,
      };
    } finally {
      parsed.free();
      parsedAsWritten.free();
    }
  }

  private obstacleTo(rule: PatternRule, search: CodeReader, { limit, textRules }: Attempt): string | null {
    if (this.task.stoppedRules.includes(rule.name)) return "The rule ran out of time, so it was stopped.";
    return limit !== null && (!textRules || search.needsTree)
      ? `${limit}, so this rule could not run.`
      : null;
  }
}

/** Each segment as it is in the text with its secrets. A mask moves no line, so its first changed one tells. */
function twinsOf(masked: FileStructure, written: FileStructure): OutlinedSegment[] {
  const placeOf = ({ addedLines, removedLines }: OutlinedSegment) => `${addedLines[0]} ${removedLines[0]}`;
  const byPlace = new Map(written.segments.map((segment) => [placeOf(segment), segment]));
  return masked.segments.map((segment) => byPlace.get(placeOf(segment)) ?? segment);
}

function describeFault(error: unknown, rule: string | null): string {
  if (error instanceof ParseStopped || (error instanceof OutOfTime && rule === null))
    return "Parsing the file ran out of time";
  if (error instanceof OutOfTime) return `The rule ${rule} ran out of time on the file`;
  return `${rule === null ? "Parsing" : `The rule ${rule}`} failed on the file (${messageOf(error)})`;
}

/** After a fault it tries again with less: first without the grammar, then without any rule. */
class AnalysisJob implements TimedJob<FileOutcome> {
  readonly characters: number;
  private readonly analyst: FileAnalyst;
  private readonly faults = { damagedEngine: false, slowRule: null as string | null };

  constructor(
    file: ChangedFile,
    private readonly task: AnalysisTask,
    private attempt: Attempt,
    private readonly withinTime: WithinTime,
  ) {
    this.characters = textOf(file, file.status === "removed" ? "old" : "new").length;
    this.analyst = new FileAnalyst(file, task);
  }

  start(isLate: () => boolean): () => FileOutcome {
    const { analyst, task } = this;
    const analysis = analyst.run(this.attempt, isLate);
    return () => {
      const terms = analyst.terms && task.termForm ? keep(analyst.terms, task.termForm) : undefined;
      analyst.terms = undefined;
      return { ...this.faults, analysis: { ...analysis, ...(terms && { terms }) } };
    };
  }

  recover(error: unknown): FileOutcome {
    if (error instanceof DiffruleError) throw error;
    const { analyst, faults } = this;
    const hadGrammar = this.attempt.grammar !== null;
    faults.damagedEngine ||= hadGrammar && !(error instanceof ParseStopped);
    if (error instanceof OutOfTime) faults.slowRule = analyst.running;
    this.attempt = { grammar: null, limit: describeFault(error, analyst.running), textRules: hadGrammar };
    if (!hadGrammar) return { ...faults, analysis: analyst.run(this.attempt, () => false) };
    try {
      return this.withinTime(this.characters, (isLate) => this.start(isLate))();
    } catch (next) {
      return this.recover(next);
    }
  }
}

/** Cuts a file into segments and runs the pattern rules. Whatever goes wrong costs only this file's structure. */
export async function analysisJob(
  file: ChangedFile,
  task: AnalysisTask,
  { engine, withinTime }: AnalysisTools,
): Promise<TimedJob<FileOutcome>> {
  const { language } = file.profile;
  const limit = file.text === "too-large" && file.hunks.length > 0 ? TOO_LARGE : null;
  const isParsed = limit === null && file.hunks.length > 0 && hasGrammar(language);
  if (
    isParsed &&
    task.rules.some(({ matchers: [first] }) => first?.query.astGrep && first.languages.includes(language))
  )
    await loadAstGrepGrammar(engine, language);
  const grammar = isParsed ? await engine.grammar(language) : null;
  return new AnalysisJob(file, task, { grammar, limit, textRules: true }, withinTime);
}
