import { countWhile } from "../../count-while.js";
import { linesWithin } from "../../diff/line-ranges.js";
import type { LineRange, Side } from "../../diff/types.js";
import type { Doubt } from "../../rules/matcher.js";
import type { PatternRule } from "../../rules/types.js";
import type { Token } from "../../same-code/code-text.js";
import type { Segment } from "../../segments/types.js";
import type { Comparison } from "./comparison.js";
import type { CountedHit } from "./hit.js";

const MAY_BE_MISREAD: Doubt = { score: 6, note: "Its line does not parse, so it may have been misread." };

const wordsOf = (tokens: readonly Token[]) =>
  tokens.flatMap(({ kind, text }) => (kind === "word" ? text : []));

/** Code that stops parsing looks removed, and code that starts to parse looks new. This tells such hits from real ones. */
export class ParseArtefacts {
  private readonly unparsedWords = new Map<Segment, Set<string>>();

  constructor(
    private readonly comparison: Comparison,
    private readonly unparsed: Record<Side, readonly LineRange[]>,
  ) {}

  includes(rule: PatternRule, counted: CountedHit): boolean {
    if (counted.hit.matcher.text) return false;
    return rule.when === "removed" ? this.mayStillBeThere(counted) : this.wasThereUnseen(counted);
  }

  /** A built-in pattern may misread a line that is not the language alone, as with a template's tags in a script. */
  withDoubt(rule: PatternRule, counted: CountedHit): CountedHit {
    const { hit, side, line } = counted;
    const isMisread =
      rule.source === "builtin" && !hit.matcher.text && !hit.doubt && this.isUnparsed(side, line);
    return isMisread ? { ...counted, hit: { ...hit, doubt: MAY_BE_MISREAD } } : counted;
  }

  private isUnparsed(side: Side, line: number): boolean {
    const ranges = this.unparsed[side];
    return (ranges[countWhile(ranges, ({ end }) => end < line)]?.start ?? Number.POSITIVE_INFINITY) <= line;
  }

  private mayStillBeThere({ hit, segment }: CountedHit): boolean {
    if (this.unparsed.new.length === 0) return false;
    const { old: before, new: after } = this.comparison.versions;
    const words =
      this.unparsedWords.get(segment) ??
      new Set(
        segment.lines.flatMap(({ newLine: line }) =>
          line !== null && this.isUnparsed("new", line) && !this.wasUnparsed(line)
            ? wordsOf(after.code.tokensOn({ start: line, end: line }))
            : [],
        ),
      );
    this.unparsedWords.set(segment, words);
    return wordsOf(before.code.tokensIn(before.textExtent(hit))).some((word) => words.has(word));
  }

  private wasThereUnseen({ hit }: CountedHit): boolean {
    const { changed } = this.comparison.versions.new;
    return this.wasUnparsed(hit.line) && hit.lines.every((range) => linesWithin(changed, range).length === 0);
  }

  /** Whether a line of the new version is unchanged, and did not parse before. */
  private wasUnparsed(line: number): boolean {
    const { comparison } = this;
    return !comparison.versions.new.isChanged(line) && this.isUnparsed("old", comparison.oldLineOf(line));
  }
}
