import type { ChangedFile } from "../../change/types.js";
import { DiffruleError } from "../../errors.js";
import { hasGrammar } from "../../languages/index.js";
import type { Grammar } from "../../syntax/engine.js";
import type { AnalysisTools } from "../patterns/analyse-file.js";
import { ParsedFile, ParseStopped } from "../patterns/parsed-file.js";
import { OutOfTime } from "../time-limit.js";

/** Lends a file parsed just as a review parses it. Nothing that `inspect` returns may hold a node. */
export async function inspectFile<Result>(
  file: ChangedFile,
  { engine, withinTime }: AnalysisTools,
  inspect: (parsed: ParsedFile, grammar: Grammar | null) => Result,
): Promise<Result> {
  const { language } = file.profile;
  const grammar = hasGrammar(language) ? await engine.grammar(language) : null;
  try {
    return withinTime(file.newText?.length ?? 0, (isLate) => {
      const parsed = new ParsedFile(file, language, grammar, isLate);
      try {
        return inspect(parsed, grammar);
      } finally {
        parsed.free();
      }
    });
  } catch (cause) {
    if (!(cause instanceof OutOfTime || cause instanceof ParseStopped)) throw cause;
    const remedy = "Try a smaller piece of the code.";
    throw new DiffruleError("E_READ_FAILED", `Parsing ${file.path} ran out of time.`, remedy, { cause });
  }
}
