import { Language, Parser, type ParseState, type Tree } from "web-tree-sitter";
import { type GrammarId, grammarOf } from "../languages/index.js";
import { type ParserRuntime, readLightly, shortenWordAccess } from "./light-node.js";
import { madeNames } from "./regroup.js";

export type WasmName = GrammarId | "runtime" | "kotlin-fwcd";
/** A grammar is asked for only once the runtime has started, so that V8 can be told to compile the two differently. */
export type WasmReader = (name: WasmName) => Promise<Uint8Array>;

export interface ParseOptions {
  /** Asked every so often. Once it says yes, the parse is given up. */
  shouldStop?: (state: ParseState) => boolean;
  /** A tree that was edited to fit the text, whose unchanged parts are reused. */
  reuse?: Tree;
}

export interface Grammar {
  id: GrammarId;
  hasKind(kind: string): boolean;
  hasField(field: string): boolean;
  /** Null when it was stopped. The tree lives outside the JavaScript heap: the caller must `delete` it. */
  parse(text: string, options?: ParseOptions): Tree | null;
}

export interface SyntaxEngine {
  /** Loads the grammar on first use. `wasm` names another grammar of the same language. */
  grammar(id: GrammarId, wasm?: WasmName): Promise<Grammar>;
}

/** The library has one for the thread. Null if something else has started it. */
let started: Promise<ParserRuntime | null> | undefined;

async function startRuntime(wasmBinary: Uint8Array): Promise<ParserRuntime | null> {
  // Emscripten turns the object of options into the runtime.
  const options = { wasmBinary };
  await Parser.init(options);
  if (!("HEAP32" in options)) return null;
  const runtime = options as unknown as ParserRuntime;
  shortenWordAccess(runtime);
  return runtime;
}

/**
 * Compiling wasm does not keep Node's event loop alive. A loop that has run empty starts again only when V8 has no
 * background task left, so the thread would stand still while the parser is optimised.
 */
function withLoopAlive<Result>(compiling: Promise<Result>): Promise<Result> {
  const timer = setInterval(() => {}, 1000);
  return compiling.finally(() => clearInterval(timer));
}

export function createSyntaxEngine(readWasm: WasmReader): SyntaxEngine {
  const grammars = new Map<WasmName, Promise<Grammar>>();
  let runtime: Promise<ParserRuntime | null> | undefined;

  async function load(id: GrammarId, wasm: WasmName): Promise<Grammar> {
    runtime ??= readWasm("runtime").then((bytes) => {
      started ??= startRuntime(bytes);
      return started;
    });
    const memory = await runtime;
    const language = await Language.load(await readWasm(wasm));
    if (memory) readLightly(language, memory);
    const parser = new Parser().setLanguage(language);
    const made = madeNames(grammarOf(id).regrouping);
    return {
      id,
      hasKind: (kind) =>
        kind === "ERROR" || made.kinds.includes(kind) || language.idForNodeType(kind, true) !== null,
      hasField: (field) => made.fields.includes(field) || language.fieldIdForName(field) !== null,
      parse(text, { shouldStop, reuse } = {}) {
        // A Latin-1 letter decodes to U+FFFD, which would cut a name such as `größe` in two, so the parser sees a
        // letter there. Nodes read their text through the same callback, and get the real one.
        let source = text.replaceAll("\uFFFD", "é");
        const read = (index: number) => source.slice(index);
        const tree = parser.parse(read, reuse, shouldStop && { progressCallback: shouldStop });
        source = text;
        // A stopped parser would otherwise resume this text on its next call.
        if (tree === null) parser.reset();
        return tree;
      },
    };
  }

  return {
    grammar(id, wasm = id) {
      const grammar = grammars.get(wasm) ?? withLoopAlive(load(id, wasm));
      grammars.set(wasm, grammar);
      return grammar;
    },
  };
}
