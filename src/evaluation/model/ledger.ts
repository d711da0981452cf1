import type { RuleEstimate, Usage } from "../types.js";
import { costOf, NO_TOKENS, type Price, type TokenCounts } from "./tokens.js";

/** A short reply and a little reasoning. */
const EXPECTED_OUTPUT_TOKENS = 300;

/** What a run used, and what a dry run expects each subject to use. */
export class Ledger {
  private readonly used: Usage;
  private readonly expected = new Map<string, Usage>();

  constructor(private readonly price: Price | null) {
    this.used = this.emptyUsage();
  }

  recordCall(tokens: TokenCounts): void {
    this.addCall(this.used, tokens);
  }

  recordCacheHit(): void {
    this.used.cacheHits++;
  }

  expectCall(subject: string, input: number): void {
    this.addCall(this.expectedOf(subject), { ...NO_TOKENS, input, output: EXPECTED_OUTPUT_TOKENS });
  }

  expectCacheHit(subject: string): void {
    this.expectedOf(subject).cacheHits++;
  }

  usage(): Usage {
    return rounded(this.used);
  }

  estimates(): Omit<RuleEstimate, "pairs">[] {
    return [...this.expected]
      .map(([rule, usage]) => ({ rule, ...rounded(usage) }))
      .sort((left, right) => right.inputTokens - left.inputTokens);
  }

  private expectedOf(subject: string): Usage {
    const usage = this.expected.get(subject) ?? this.emptyUsage();
    this.expected.set(subject, usage);
    return usage;
  }

  private emptyUsage(): Usage {
    return { calls: 0, cacheHits: 0, inputTokens: 0, outputTokens: 0, costUsd: this.price ? 0 : null };
  }

  private addCall(usage: Usage, tokens: TokenCounts): void {
    usage.calls++;
    usage.inputTokens += tokens.input;
    usage.outputTokens += tokens.output;
    if (this.price) usage.costUsd = (usage.costUsd ?? 0) + costOf(tokens, this.price);
  }
}

function rounded(usage: Usage): Usage {
  return { ...usage, costUsd: usage.costUsd === null ? null : Number(usage.costUsd.toFixed(6)) };
}
