import { messageOf } from "../../errors.js";
import type { GrammarId } from "../../languages/index.js";
import type { Grammar } from "../../syntax/engine.js";
import { parsePattern } from "../../syntax/query/parse-pattern.js";
import type { Relation } from "../../syntax/query/types.js";
import type { AnalysisTools } from "./analyse-file.js";

export interface Problem {
  cause: string;
  remedy: string;
}

interface GrammarCheck extends Problem {
  holds(grammar: Grammar): boolean;
}

/** What has to hold in at least one of the matcher's languages. */
function grammarChecks(parts: readonly Relation[], where: string): GrammarCheck[] {
  const lookUp = "`diffrule rules tree FILE:LINE` shows the names for any piece of code.";
  return parts.flatMap(({ pattern = [], kind = [], field }) => [
    ...pattern.map((source) => ({
      cause: `has the pattern \`${source.context.trim()}\`, which does not parse ${where}`,
      remedy:
        "Write one whole expression, statement or declaration, with its brackets closed. For a part of one, use `context` and `selector`; for text, use `regex`.",
      holds: (grammar: Grammar) => parsePattern(grammar, source).length > 0,
    })),
    ...kind.map((name) => ({
      cause: `has the kind \`${name}\`, which does not exist ${where}`,
      remedy: lookUp,
      holds: (grammar: Grammar) => grammar.hasKind(name),
    })),
    ...(field === undefined
      ? []
      : [
          {
            cause: `has the field \`${field}\`, which does not exist ${where}`,
            remedy: lookUp,
            holds: (grammar: Grammar) => grammar.hasField(field),
          },
        ]),
  ]);
}

/** Whether a matcher's patterns, kinds and fields exist, found out one language at a time. */
export class GrammarTrial {
  private open: GrammarCheck[];
  private untried: readonly GrammarId[];
  private failure: Problem | null = null;

  constructor(parts: readonly Relation[], languages: readonly GrammarId[]) {
    const where = languages.length > 4 ? "in any of its languages" : `in ${languages.join(" or ")}`;
    this.open = grammarChecks(parts, where);
    this.untried = languages;
  }

  /** Undefined once the trial is over. */
  get nextLanguage(): GrammarId | undefined {
    return this.failure || this.open.length === 0 ? undefined : this.untried[0];
  }

  get problem(): Problem | null {
    return this.failure ?? this.open[0] ?? null;
  }

  tryIn(grammar: Grammar): void {
    this.open = this.open.filter(({ holds }) => !holds(grammar));
    this.untried = this.untried.slice(1);
  }

  fail(error: unknown): void {
    this.failure = {
      cause: `has a pattern that the ${this.nextLanguage} parser cannot finish (${messageOf(error)})`,
      remedy: "Make the pattern shorter and less deeply nested.",
    };
  }
}

/** A time limit starts a thread, which takes longer than a trial. So all that wait for one language share a limit. */
export async function runTrials(trials: readonly GrammarTrial[], tools: AnalysisTools): Promise<void> {
  for (const first of trials) {
    for (let language = first.nextLanguage; language; language = first.nextLanguage) {
      const grammar = await tools.engine.grammar(language);
      const waiting = trials.filter(({ nextLanguage }) => nextLanguage === language);
      let running = first;
      try {
        tools.withinTime(0, () => {
          for (running of waiting) running.tryIn(grammar);
        });
      } catch (error) {
        running.fail(error);
      }
    }
  }
}
