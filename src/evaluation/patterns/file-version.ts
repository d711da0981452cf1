import { isDeepStrictEqual } from "node:util";
import type { Embedding } from "../../classify/language.js";
import { countWhile } from "../../count-while.js";
import { linesWithin, mergeRanges, overlapsAny } from "../../diff/line-ranges.js";
import type { LineRange } from "../../diff/types.js";
import { groupBy } from "../../group-by.js";
import { lexiconOf } from "../../languages/index.js";
import { lexicalSpans } from "../../languages/lexical-spans.js";
import { type Extent, type Span, withoutComments } from "../../languages/spans.js";
import { CodeText } from "../../same-code/code-text.js";
import { LineIndex } from "../../syntax/line-index.js";
import { Literals } from "../../syntax/query/literals.js";
import type { SyntaxNode, SyntaxTree } from "../../syntax/syntax-node.js";
import { withLogLinesAsComments } from "./log-lines.js";

/** The old or the new side of a changed file. What is costly about it is worked out on first use. */
export class FileVersion {
  private readonly codeLines = new Map<number, boolean>();
  private knownLiterals: Literals | undefined;
  private index: LineIndex | undefined;
  private storedIndex: LineIndex | undefined;
  private parsed: SyntaxTree | undefined;
  private tokenised: CodeText | undefined;
  private spans: Span[] | undefined;
  private spansInTree: readonly Span[] | undefined;
  private blanked: string | undefined;

  constructor(
    readonly text: string,
    /** The lines that were added to it, or removed from it, ascending. */
    readonly changed: readonly number[],
    private readonly parse: () => SyntaxTree,
    /** How its code lies in the file, and the file's text, in which a notebook's code is JSON strings. */
    private readonly host: { embedding: Embedding | null; stored: string },
    private readonly spansOf: (tree: SyntaxTree) => readonly Span[] = (tree) => tree.spans,
  ) {}

  /** The same version, in which a statement that only logs a fixed text is no more code than a comment is. */
  withoutLogLines(): FileVersion {
    return new FileVersion(this.text, this.changed, () => this.tree, this.host, withLogLinesAsComments);
  }

  get tree(): SyntaxTree {
    this.parsed ??= this.parse();
    return this.parsed;
  }

  get lines(): LineIndex {
    this.index ??= new LineIndex(this.text);
    return this.index;
  }

  get storedLines(): LineIndex {
    this.storedIndex ??= this.host.stored === this.text ? this.lines : new LineIndex(this.host.stored);
    return this.storedIndex;
  }

  /** Whether what lies around its code is of no language. A component's template holds expressions. */
  private get isDocument(): boolean {
    return this.host.embedding !== null && this.host.embedding !== "component";
  }

  /** Whether an offset lies in a page's markup, or in a notebook's prose or outputs. */
  isOutsideCode(offset: number): boolean {
    return this.isDocument && this.tree.text[this.treeOffset(offset)] !== this.text[offset];
  }

  get code(): CodeText {
    if (this.tokenised) return this.tokenised;
    const { language, text } = this.tree;
    const spans = this.treeSpans;
    const inText = (span: Span) => ({ ...span, ...this.textExtent(span) });
    const isShifted = this.tree.knownLines !== null && text !== this.text;
    this.tokenised = new CodeText(this.text, isShifted ? spans.map(inText) : spans, lexiconOf(language));
    return this.tokenised;
  }

  /** The tree's text with its comments blanked. */
  get uncommented(): string {
    const { tree, treeSpans } = this;
    this.blanked ??=
      treeSpans === tree.spans ? tree.view("uncommented") : withoutComments(tree.text, treeSpans);
    return this.blanked;
  }

  private get treeSpans(): readonly Span[] {
    this.spansInTree ??= this.spansOf(this.tree);
    return this.spansInTree;
  }

  get lexicalSpans(): readonly Span[] {
    this.spans ??= lexicalSpans(this.isDocument ? null : this.tree.language, this.text);
    return this.spans;
  }

  get literals(): Literals {
    const { stored } = this.host;
    this.knownLiterals ??= new Literals(stored === this.text ? stored : this.text + stored);
    return this.knownLiterals;
  }

  changedWithin(ranges: readonly LineRange[]): number[] {
    return ranges.flatMap((range) => linesWithin(this.changed, range));
  }

  isChanged(line: number): boolean {
    return linesWithin(this.changed, { start: line, end: line }).length > 0;
  }

  isBlank(line: number): boolean {
    return this.lines.slice(line, line).trim() === "";
  }

  /** Whether the line holds more than comments. */
  hasCodeOn(line: number): boolean {
    const hasCode = this.codeLines.get(line) ?? this.code.tokensOn({ start: line, end: line }).length > 0;
    this.codeLines.set(line, hasCode);
    return hasCode;
  }

  /** Where an offset of the text is in the tree, whose text may have gained brackets on unknown lines. */
  treeOffset(offset: number): number {
    const line = this.lines.lineAt(offset);
    return this.tree.lines.endOf(line) - (this.lines.endOf(line) - offset);
  }

  /** Where a part of the tree's text is in the text. */
  textExtent({ start, end }: Extent): Extent {
    return { start: this.textOffset(start), end: this.textOffset(end) };
  }

  private textOffset(offset: number): number {
    const line = this.tree.lines.lineAt(offset);
    return Math.max(
      this.lines.startOf(line),
      this.lines.endOf(line) - (this.tree.lines.endOf(line) - offset),
    );
  }
}

const NO_NODES: readonly SyntaxNode[] = [];

/** Some lines of a version, and the nodes that overlap them: the only places where a hit can count. */
export class Region {
  private byKind: Map<string | null, SyntaxNode[]> | undefined;
  readonly ranges: readonly LineRange[];

  constructor(
    readonly version: FileVersion,
    ranges: readonly LineRange[],
  ) {
    this.ranges = mergeRanges(ranges);
  }

  /** With more lines. It is the same region if it has them all, so that its nodes are not collected again. */
  with(more: readonly LineRange[]): Region {
    const wider = new Region(this.version, [...this.ranges, ...more]);
    return isDeepStrictEqual(wider.ranges, this.ranges) ? this : wider;
  }

  overlaps(range: LineRange): boolean {
    return overlapsAny(this.ranges, range);
  }

  /** The named nodes of these kinds, or all of them. */
  nodes(kinds: ReadonlySet<string> | null): readonly SyntaxNode[] {
    this.byKind ??= this.collect();
    const { byKind } = this;
    const lists = [...(kinds ?? [null])].map((kind) => byKind.get(kind) ?? NO_NODES);
    return NO_NODES.concat(...lists);
  }

  private collect(): Map<string | null, SyntaxNode[]> {
    const { root, lines } = this.version.tree;
    const offsets = this.ranges.map(({ start, end }) => ({
      start: lines.startOf(start),
      end: lines.endOf(end),
    }));
    const all: SyntaxNode[] = [];
    const straddling = [root];
    const inside: SyntaxNode[] = [];
    for (const node of straddling) {
      all.push(node);
      for (const child of node.children) {
        const range = offsets[countWhile(offsets, ({ end }) => end < child.start)];
        if (!child.isNamed || !range || child.end <= range.start) continue;
        (range.start <= child.start && child.end <= range.end ? inside : straddling).push(child);
      }
    }
    // Below a node that lies wholly in the region, no position has to be read.
    for (const node of inside) {
      all.push(node);
      for (const child of node.children) if (child.isNamed) inside.push(child);
    }
    return groupBy<SyntaxNode, string | null>(all, ({ kind }) => kind).set(null, all);
  }
}
