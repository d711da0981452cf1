import type { ChangedFile } from "../../change/types.js";
import { extensionOf } from "../../classify/names.js";
import { globMatcher } from "../../config/glob.js";
import { linesWithin } from "../../diff/line-ranges.js";
import type { LineRange, Side } from "../../diff/types.js";
import { hasGrammar, isProgrammingLanguage } from "../../languages/index.js";
import type { PatternRule } from "../../rules/types.js";
import type { Segment } from "../../segments/types.js";
import type { Grammar } from "../../syntax/engine.js";
import type { BlindSpot } from "../types.js";
import type { Comparison } from "./comparison.js";
import type { CodeReader } from "./search.js";

/** Where a rule cannot see the changed code, so that finding nothing there must not be called clean. */
export class BlindSpots {
  private readonly cutOff = new Map<Segment, boolean>();

  constructor(
    private readonly comparison: Comparison,
    private readonly unparsed: Record<Side, readonly LineRange[]>,
    private readonly grammar: Grammar | null,
  ) {}

  of(rule: PatternRule, searches: readonly CodeReader[], segment: Segment): BlindSpot | null {
    const { unparsed, comparison } = this;
    if (unparsed.old.length + unparsed.new.length === 0 && !comparison.versions.new.tree.knownLines)
      return null;
    const byTree = searches.filter((search) => search.needsTree && search.canMatchIn(this.grammar));
    if (byTree.length === 0) return null;
    const isRemoval = rule.when === "removed";
    if (isRemoval && segment.removedLines.length === 0) return null;
    if (isRemoval && segment.status === "removed") return this.mayBeLocal(segment) ? "context" : null;
    if (this.changesUnparsedCode(segment, "new") || (isRemoval && this.changesUnparsedCode(segment, "old")))
      return "syntax";
    if (!isRemoval && !byTree.some(({ looksAround }) => looksAround)) return null;
    return this.isCutOff(segment) || this.uncoversCutOffCode(rule, segment) ? "context" : null;
  }

  /** Deleting a `diffrule-ignore` changes no code, yet puts the code below it up for review. */
  private uncoversCutOffCode(rule: PatternRule, segment: Segment): boolean {
    const { comparison } = this;
    if (!comparison.versions.new.tree.knownLines) return false;
    const ignoresAmong = (side: Side, lines: readonly number[]) =>
      lines.filter((line) => comparison.isIgnored(rule, side, [{ start: line, end: line }]));
    const lost = ignoresAmong("old", segment.removedLines);
    return (
      lost.length > ignoresAmong("new", segment.addedLines).length &&
      this.reachesPastHunk(segment, "old", lost)
    );
  }

  private changesUnparsedCode({ addedLines, removedLines }: Segment, side: Side): boolean {
    const version = this.comparison.versions[side];
    const changed = side === "new" ? addedLines : removedLines;
    return this.unparsed[side].some((range) =>
      linesWithin(changed, range).some((line) => version.hasCodeOn(line)),
    );
  }

  /** Where a saved diff hides a function's header, a statement that it lost passes for a unit that went whole. */
  private mayBeLocal({ type, parents, removedLines }: Segment): boolean {
    const { tree, lines } = this.comparison.versions.old;
    const [line = 0] = removedLines;
    // C++'s `Lock guard(mutex);` reads as a function's declaration.
    const hasBody = (type === "method" || type === "test") && removedLines.length > 1;
    if (!tree.knownLines || parents.length > 0 || hasBody) return false;
    return /^\s+\S/.test(lines.slice(line, line));
  }

  private isCutOff(segment: Segment): boolean {
    const isCutOff = this.cutOff.get(segment) ?? this.changesCutOffCode(segment);
    this.cutOff.set(segment, isCutOff);
    return isCutOff;
  }

  private changesCutOffCode(segment: Segment): boolean {
    const side = segment.addedLines.length > 0 ? "new" : "old";
    const version = this.comparison.versions[side];
    if (!version.tree.knownLines) return false;
    const changed = side === "new" ? segment.addedLines : segment.removedLines;
    return this.reachesPastHunk(
      segment,
      side,
      changed.filter((line) => version.hasCodeOn(line)),
    );
  }

  /** Whether a saved diff shows only a part of the function that these lines of the segment lie in. */
  private reachesPastHunk({ symbol, newRange }: Segment, side: Side, changed: readonly number[]): boolean {
    const version = this.comparison.versions[side];
    const { knownLines, language, lines } = version.tree;
    if (!knownLines || !newRange || !isProgrammingLanguage(language)) return false;
    const [line] = changed;
    if (line === undefined) return false;
    if (symbol === null && changed.some((each) => /^\s/.test(version.lines.slice(each, each)))) return true;
    const start = lines.startOf(line) + Math.max(0, lines.slice(line, line).search(/\S/));
    const node = version.tree.nodeAt(start, start + 1);
    const unit = [node, ...node.ancestors()].findLast(({ isFunction }) => isFunction);
    if (!unit) return false;
    // Where no token closes a function, one that runs to the end of its hunk may well go on.
    const mayGoOn =
      !/(\}|\bend)$/.test(unit.text) && knownLines.some(({ end }) => end === unit.lineRange.end);
    return unit.isCutOff || mayGoOn;
  }
}

/** Whether a user's rule asks for this kind of file by its extension, though no grammar can read it. */
export function isUnsupported(
  { source, scope, matchers, taint }: PatternRule,
  { path, profile }: ChangedFile,
): boolean {
  if (source === "builtin" || hasGrammar(profile.language) || profile.embedding !== null) return false;
  const extension = extensionOf(path);
  const globs = [...scope.filePatterns, ...matchers.flatMap(({ files }) => files)];
  const spellsKind = (glob: string) =>
    glob
      .slice(glob.lastIndexOf("/") + 1)
      .toLowerCase()
      .split(/\W/)
      .includes(extension);
  return (
    (scope.fileExtensions.length > 0 || (extension !== "" && globMatcher(globs.filter(spellsKind))(path))) &&
    (taint.length > 0 || matchers.some(({ text }) => text === null))
  );
}
