import { Node } from "web-tree-sitter";
import { countWhile } from "../count-while.js";
import type { LineRange } from "../diff/types.js";
import type { GrammarDescriptor, NodeRole } from "../languages/descriptor.js";
import type { LanguageId } from "../languages/index.js";
import { grammarOf, hasGrammar } from "../languages/index.js";
import { lexicalSpans } from "../languages/lexical-spans.js";
import type { Extent } from "../languages/spans.js";
import { codeOnly, type Span, withoutComments } from "../languages/spans.js";
import { overlapping } from "./extents.js";
import { withSpansOfGaps } from "./gaps.js";
import { lightNodeOf } from "./light-node.js";
import { LineIndex } from "./line-index.js";
import { type NodeType, nodeTypesOf } from "./node-types.js";
import { isMade, regroupedChildren, type TreePart } from "./regroup.js";
import { type TwinTree, treeSpans } from "./tree-spans.js";

const NO_CHILDREN: readonly SyntaxNode[] = [];

const VIEWS = { code: codeOnly, uncommented: withoutComments };
/** A text with some of it blanked, so that a regex cannot be satisfied by what is only said there. */
export type TextView = keyof typeof VIEWS;

/** A parsed text. Without a `root`, as in a language that has no grammar, it is a single node. */
export class SyntaxTree {
  readonly root: SyntaxNode;
  readonly lines: LineIndex;
  readonly grammar: GrammarDescriptor | null;
  readonly typeOf: (part: TreePart | null) => NodeType;
  /** How often a search has found nothing in a scope of which a saved diff shows only a part. */
  unseenLooks = 0;
  private views: Partial<Record<TextView, string>> = {};
  private knownSpans: readonly Span[] | undefined;

  constructor(
    readonly language: LanguageId | null,
    readonly text: string,
    private readonly rawRoot: Node | null,
    /** The text as it was written, before parts of it were blanked for the parser. */
    readonly original: string = text,
    /** The lines that are known, when only parts of the file are. */
    readonly knownLines: readonly LineRange[] | null = null,
    /** Code that is in the text, but has no nodes because it was kept from the parser. */
    readonly gaps: readonly Extent[] = [],
    private readonly twin?: TwinTree,
  ) {
    this.grammar = hasGrammar(language) ? grammarOf(language) : null;
    this.typeOf = nodeTypesOf(rawRoot?.tree.language, this.grammar);
    const root = rawRoot && !this.grammar?.regrouping ? lightNodeOf(rawRoot) : rawRoot;
    this.root = new SyntaxNode(this, root, null, 0);
    this.lines = new LineIndex(text);
  }

  /** Its comments and strings. Without a grammar, their delimiters have to tell. */
  get spans(): readonly Span[] {
    const { rawRoot, language, text, gaps, twin } = this;
    this.knownSpans ??=
      rawRoot && hasGrammar(language)
        ? withSpansOfGaps(treeSpans(rawRoot, text, language, twin), language, text, gaps)
        : lexicalSpans(language, text);
    return this.knownSpans;
  }

  view(name: TextView): string {
    this.views[name] ??= VIEWS[name](this.text, this.spans);
    return this.views[name];
  }

  /** The smallest node that covers the offsets. */
  nodeAt(start: number, end: number): SyntaxNode {
    let node = this.root;
    for (;;) {
      const child = node.children[countWhile(node.children, (other) => other.start <= start) - 1];
      if (!child || child.end < end) return node;
      node = child;
    }
  }
}

/**
 * A tree-sitter node, read once. There each property is a call into wasm, and finding a parent or a sibling
 * walks down from the root again.
 */
export class SyntaxNode {
  readonly kind: string;
  readonly isNamed: boolean;
  readonly isComment: boolean;
  readonly role: NodeRole | null;
  readonly isFunction: boolean;
  readonly start: number;

  /** The nearest function around this node. */
  readonly owner: SyntaxNode | null;
  private loaded: readonly SyntaxNode[] | null;
  private knownEnd = -1;
  private memos: Map<unknown, unknown> | null = null;

  constructor(
    readonly tree: SyntaxTree,
    private readonly raw: TreePart | null,
    readonly parent: SyntaxNode | null,
    /** Its place among its parent's children. */
    readonly index: number,
  ) {
    const type = tree.typeOf(raw);
    this.kind = type.kind;
    this.isNamed = type.isNamed;
    this.isComment = type.isComment;
    this.role = type.role;
    this.isFunction = type.role === "function";
    this.start = raw?.startIndex ?? 0;
    this.loaded = type.isToken ? NO_CHILDREN : null;
    this.owner = parent?.isFunction ? parent : (parent?.owner ?? null);
  }

  get children(): readonly SyntaxNode[] {
    this.loaded ??= this.parts().map((child, index) => new SyntaxNode(this.tree, child, this, index));
    return this.loaded;
  }

  private parts(): TreePart[] {
    const { raw, tree } = this;
    if (!raw) return [];
    const regrouping = tree.grammar?.regrouping;
    return regrouping && raw instanceof Node ? regroupedChildren(raw, regrouping) : raw.children;
  }

  /** Whether the parser made it up, to get past an error. */
  get isMissing(): boolean {
    return this.raw !== null && !isMade(this.raw) && this.raw.isMissing;
  }

  get end(): number {
    if (this.knownEnd === -1) this.knownEnd = this.raw?.endIndex ?? this.tree.text.length;
    return this.knownEnd;
  }

  get text(): string {
    return this.tree.text.slice(this.start, this.end);
  }

  get lineRange(): LineRange {
    const { lines } = this.tree;
    return { start: lines.lineAt(this.start), end: lines.lineAt(Math.max(this.start, this.end - 1)) };
  }

  /** Whether some of this node lies in a part of the file that a saved diff does not show. */
  get isCutOff(): boolean {
    const { knownLines } = this.tree;
    if (!knownLines) return false;
    const { start, end } = this.lineRange;
    const known = knownLines[countWhile(knownLines, (range) => range.start <= start) - 1];
    return this.parent === null || known === undefined || known.end < end;
  }

  /** The code inside this node that has no nodes, because it was kept from the parser. */
  get hiddenCode(): string {
    const { gaps, text } = this.tree;
    if (gaps.length === 0) return "";
    return overlapping(gaps, this.parent ? this : { start: 0, end: text.length })
      .map(({ start, end }) => text.slice(start, end))
      .join("\n");
  }

  field(name: string): SyntaxNode[] {
    if (this.tree.grammar?.regrouping?.firstFields?.[this.kind] === name)
      return this.children.filter((child) => child.isNamed && !child.isComment).slice(0, 1);
    const parts = this.raw?.childrenForFieldName(name) ?? [];
    const [first] = parts;
    if (parts.length <= 1) return first ? this.children.filter(({ raw }) => raw?.id === first.id) : [];
    const ids = new Set(parts.map((child) => child.id));
    return this.children.filter((child) => child.raw && ids.has(child.raw.id));
  }

  /**
   * What `compute` gives for this node, worked out once. A WeakMap would keep every tree alive until a full
   * garbage collection.
   */
  memo<Value>(compute: (node: SyntaxNode) => Value): Value {
    this.memos ??= new Map();
    if (!this.memos.has(compute)) this.memos.set(compute, compute(this));
    return this.memos.get(compute) as Value;
  }

  contains(other: SyntaxNode): boolean {
    return this.start <= other.start && other.end <= this.end;
  }

  /** This node and all below it in source order, but for those below a node that `enters` refuses. */
  *walk(enters?: (node: SyntaxNode) => boolean): Generator<SyntaxNode> {
    const pending: SyntaxNode[] = [this];
    for (let node = pending.pop(); node; node = pending.pop()) {
      yield node;
      if (enters && !enters(node)) continue;
      const { children } = node;
      for (let index = children.length - 1; index >= 0; index--) pending.push(children[index] as SyntaxNode);
    }
  }

  *ancestors(): Generator<SyntaxNode> {
    for (let node = this.parent; node; node = node.parent) yield node;
  }
}
