import type { ChangedFile } from "../../change/types.js";
import { countWhile } from "../../count-while.js";
import { rangesOf } from "../../diff/line-ranges.js";
import type { LineRange, Side } from "../../diff/types.js";
import type { PatternRule } from "../../rules/types.js";
import type { Segment } from "../../segments/types.js";
import type { SyntaxNode } from "../../syntax/syntax-node.js";
import { createIgnoreTest, type IgnoreTest } from "../suppression.js";
import { type FileVersion, Region } from "./file-version.js";
import type { Hit } from "./hit.js";
import { HitKeys } from "./hit-keys.js";

/** One rule, ready to be searched for in either version of a file. */
export interface RuleRun {
  rule: PatternRule;
  appliesTo(segment: Segment): boolean;
  /** All of its hits that overlap a region. */
  find(region: Region): Hit[];
  /** A lost hit, if its matcher's `afterwards` holds of this node of the new version. */
  afterwards(hit: Hit, node: SyntaxNode): Hit | null;
}

/** The two versions of a file and its segments, with the look-ups that every rule shares. */
export class Comparison {
  private readonly owners = { new: new Map<number, Segment>(), old: new Map<number, Segment>() };
  /** The lines of the changed segments. */
  readonly changedUnits: Region;
  readonly removedLines: Region;
  readonly keys: Record<Side, HitKeys>;
  private readonly indexes: Map<Segment, number>;
  private readonly ignoreTests: Partial<Record<Side, IgnoreTest>> = {};
  private widened: Region | undefined;
  private quiet: Comparison | undefined;

  constructor(
    readonly file: ChangedFile,
    readonly versions: { old: FileVersion; new: FileVersion },
    readonly segments: readonly Segment[],
  ) {
    for (const segment of segments) {
      for (const { kind, oldLine, newLine } of segment.lines) {
        if (kind === "removed") this.owners.old.set(oldLine, segment);
        else if (kind === "added" || !this.owners.new.has(newLine)) this.owners.new.set(newLine, segment);
      }
    }
    this.keys = { old: new HitKeys(versions.old), new: new HitKeys(versions.new) };
    this.indexes = new Map(segments.map((segment, index) => [segment, index]));
    this.changedUnits = new Region(versions.new, rangesOf([...this.owners.new.keys()]));
    this.removedLines = new Region(versions.old, rangesOf(versions.old.changed));
  }

  /** The same comparison, to which a log line is a comment: it cannot stand in for a check that went. */
  get withoutLogLines(): Comparison {
    const { file, versions, segments } = this;
    this.quiet ??= new Comparison(
      file,
      { old: versions.old.withoutLogLines(), new: versions.new.withoutLogLines() },
      segments,
    );
    return this.quiet;
  }

  /** The segment that owns a changed line, or that shows an unchanged line of the new file. */
  segmentAt(side: Side, line: number): Segment | undefined {
    return this.owners[side].get(line);
  }

  indexOf(segment: Segment): number {
    return this.indexes.get(segment) ?? -1;
  }

  /** Whether a `diffrule-ignore` comment covers a hit with these lines. */
  isIgnored(rule: PatternRule, side: Side, lines: readonly LineRange[]): boolean {
    this.ignoreTests[side] ??= createIgnoreTest(this.file, side);
    const covers = this.ignoreTests[side];
    return lines.some(({ start, end }) => covers(rule, start, end));
  }

  /** Where a changed value can flow to: also into closures, and down a script's top-level statements. */
  get flowTargets(): Region {
    this.widened ??= this.changedUnits.with(this.segments.flatMap((segment) => this.reachOf(segment)));
    return this.widened;
  }

  private reachOf({ type, parents, newRange }: Segment): LineRange[] {
    if (!newRange || type === "interface" || type === "extension" || type === "imports") return [];
    const isStatement =
      parents.length === 0 && (type === "other" || type === "constants" || type === "properties");
    return [isStatement ? { start: newRange.start, end: Number.POSITIVE_INFINITY } : newRange];
  }

  /** The old number of an unchanged line. For an added line, that of the unchanged one above it. */
  oldLineOf(newLine: number): number {
    return counterpart(newLine, this.versions.new.changed, this.versions.old.changed);
  }

  newLineOf(oldLine: number): number {
    return counterpart(oldLine, this.versions.old.changed, this.versions.new.changed);
  }
}

/** The nth unchanged line of one version is the nth of the other. */
export function counterpart(
  line: number,
  changedHere: readonly number[],
  changedThere: readonly number[],
): number {
  const rank = line - countWhile(changedHere, (changed) => changed <= line);
  return rank + countWhile(changedThere, (changed, index) => changed - index <= rank);
}
