import type { ChangedFile } from "../../change/types.js";
import { DiffruleError, messageOf } from "../../errors.js";
import { type LoweredFile, lowerModule } from "../../flow/lower/lower-module.js";
import type { Grammar, SyntaxEngine } from "../../syntax/engine.js";
import type { FileOutcome } from "../patterns/analyse-file.js";
import { ParsedFile, ParseStopped } from "../patterns/parsed-file.js";
import { OutOfTime, type TimedJob } from "../time-limit.js";
import type { FileTerms } from "../types.js";
import { type FileProgram, programsIn } from "./coverage.js";

const TOO_DEEP = "Some of its code is nested too deeply for values to be followed there.";

interface ReadyProgram extends FileProgram {
  grammar: Grammar;
}

function lowerProgram(
  file: ChangedFile,
  { language, code, grammar }: ReadyProgram,
  isLate: () => boolean,
): (LoweredFile & { unparsedLines: number }) | null {
  // A template's code is whole as it stands, even where a saved diff shows only some of its tags.
  const source: ChangedFile =
    code === null
      ? file
      : { ...file, newText: code, text: "whole", profile: { ...file.profile, embedding: null } };
  const parsed = new ParsedFile(source, language, grammar, isLate);
  try {
    const lowered = lowerModule(file.path, parsed.versions.new.tree);
    const unparsedLines = parsed
      .unparsedLines("new")
      .reduce((sum, { start, end }) => sum + end - start + 1, 0);
    return lowered && { ...lowered, unparsedLines };
  } finally {
    parsed.free();
  }
}

function termsOf(file: ChangedFile, programs: readonly ReadyProgram[], isLate: () => boolean): FileTerms {
  const terms: FileTerms = { modules: [], limit: null };
  for (const program of programs) {
    const lowered = lowerProgram(file, program, isLate);
    if (lowered) terms.modules.push(lowered.module);
    if (lowered?.unparsedLines) terms.unparsedLines = lowered.unparsedLines;
    if (lowered?.isTooDeep) terms.limit = TOO_DEEP;
  }
  return terms;
}

function withoutTerms(error: unknown): FileOutcome<FileTerms> {
  if (error instanceof DiffruleError) throw error;
  const isLate = error instanceof ParseStopped || error instanceof OutOfTime;
  const limit = `Reading its code ${isLate ? "ran out of time" : `failed (${messageOf(error)})`}, so no value was followed in it.`;
  return {
    analysis: { modules: [], limit },
    damagedEngine: !(error instanceof ParseStopped),
    slowRule: null,
  };
}

/** Makes the terms of a file's new version. Whatever goes wrong costs only this file's flows. */
export async function loweringJob(
  file: ChangedFile,
  engine: SyntaxEngine,
): Promise<TimedJob<FileOutcome<FileTerms>>> {
  const job = { characters: file.newText?.length ?? 0, recover: withoutTerms };
  const programs: ReadyProgram[] = [];
  try {
    for (const program of programsIn(file, file.newText))
      programs.push({ ...program, grammar: await engine.grammar(program.language) });
  } catch (error) {
    return { ...job, start: () => () => withoutTerms(error) };
  }
  return {
    ...job,
    start(isLate) {
      const analysis = termsOf(file, programs, isLate);
      return () => ({ analysis, damagedEngine: false, slowRule: null });
    },
  };
}
