import type { Language, Node } from "web-tree-sitter";

/** What web-tree-sitter's own `Node` is built on. Each function reads a node from `buffer`, and may answer there. */
export interface ParserRuntime {
  /** Replaced whenever the memory grows, as it may in any call. */
  HEAP32: Int32Array;
  getValue(address: number, type: string): number;
  setValue(address: number, value: number, type: string): void;
  _free(address: number): void;
  _ts_init(): number;
  _ts_node_symbol_wasm(tree: number): number;
  _ts_node_end_index_wasm(tree: number): number;
  _ts_node_is_named_wasm(tree: number): number;
  _ts_node_is_missing_wasm(tree: number): number;
  _ts_node_children_wasm(tree: number): void;
  _ts_node_children_by_field_id_wasm(tree: number, field: number): void;
}

/** What all nodes of one tree share. */
interface TreeAccess {
  runtime: ParserRuntime;
  /** In words of four bytes. */
  buffer: number;
  handle: number;
  language: Language;
}

const WORDS_OF_NODE = 5;

const word = (words: Int32Array, at: number) => words[at] as number;

/** The library's own nodes move each word through these two, which begin by taking the name of its type apart. */
export function shortenWordAccess(runtime: ParserRuntime): void {
  const { getValue, setValue } = runtime;
  runtime.getValue = (address, type) =>
    type === "i32" ? word(runtime.HEAP32, address >>> 2) : getValue(address, type);
  runtime.setValue = (address, value, type) => {
    if (type === "i32") runtime.HEAP32[address >>> 2] = value;
    else setValue(address, value, type);
  };
}

const runtimes = new WeakMap<Language, { runtime: ParserRuntime; buffer: number }>();

export function readLightly(language: Language, runtime: ParserRuntime): void {
  runtimes.set(language, { runtime, buffer: runtime._ts_init() >> 2 });
}

/** The library keeps the handle of a tree, and a node's last word, at index 0. */
const handleOf = (object: object) => (object as { 0: number })[0];

/** The same node, where its language can be read lightly. */
export function lightNodeOf(node: Node): LightNode | Node {
  const { tree, id, startIndex, startPosition } = node;
  const known = runtimes.get(tree.language);
  if (!known) return node;
  const access = { ...known, handle: handleOf(tree), language: tree.language };
  return new LightNode(access, id, startIndex, startPosition.row, startPosition.column, handleOf(node));
}

/**
 * The few members of `Node` that a `SyntaxNode` reads. The library makes three objects for each node and moves each
 * word through a switch on strings, which cost a large review as much as parsing did.
 */
export class LightNode {
  constructor(
    readonly tree: TreeAccess,
    readonly id: number,
    readonly startIndex: number,
    private readonly row: number,
    private readonly column: number,
    private readonly alias: number,
  ) {}

  get typeId(): number {
    return this.select()._ts_node_symbol_wasm(this.tree.handle);
  }

  get type(): string {
    return this.tree.language.types[this.typeId] || "ERROR";
  }

  get isNamed(): boolean {
    return this.select()._ts_node_is_named_wasm(this.tree.handle) === 1;
  }

  get isMissing(): boolean {
    return this.select()._ts_node_is_missing_wasm(this.tree.handle) === 1;
  }

  get endIndex(): number {
    return this.select()._ts_node_end_index_wasm(this.tree.handle);
  }

  get children(): LightNode[] {
    this.select()._ts_node_children_wasm(this.tree.handle);
    return this.answer();
  }

  childrenForFieldName(name: string): LightNode[] {
    const field = this.tree.language.fieldIdForName(name);
    if (!field) return [];
    this.select()._ts_node_children_by_field_id_wasm(this.tree.handle, field);
    return this.answer();
  }

  /** Makes this the node that the next call is about. */
  private select(): ParserRuntime {
    const { runtime, buffer } = this.tree;
    const words = runtime.HEAP32;
    words[buffer] = this.id;
    words[buffer + 1] = this.startIndex;
    words[buffer + 2] = this.row;
    words[buffer + 3] = this.column;
    words[buffer + 4] = this.alias;
    return runtime;
  }

  /** The nodes that the last call listed. */
  private answer(): LightNode[] {
    const { tree } = this;
    const words = tree.runtime.HEAP32;
    const count = word(words, tree.buffer);
    const address = word(words, tree.buffer + 1);
    const nodes: LightNode[] = [];
    for (let at = address >>> 2; nodes.length < count; at += WORDS_OF_NODE)
      nodes.push(
        new LightNode(
          tree,
          word(words, at),
          word(words, at + 1),
          word(words, at + 2),
          word(words, at + 3),
          word(words, at + 4),
        ),
      );
    if (count > 0) tree.runtime._free(address);
    return nodes;
  }
}
