import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import type { WasmName } from "../src/syntax/engine.js";

const MODULES = fileURLToPath(new URL("../node_modules", import.meta.url));

/** Each wasm file's package, and its path there. */
const SOURCES: Record<WasmName, [string, string]> = {
  runtime: ["web-tree-sitter", "web-tree-sitter.wasm"],
  typescript: ["tree-sitter-typescript", "tree-sitter-typescript.wasm"],
  tsx: ["tree-sitter-typescript", "tree-sitter-tsx.wasm"],
  javascript: ["tree-sitter-javascript", "tree-sitter-javascript.wasm"],
  python: ["tree-sitter-python", "tree-sitter-python.wasm"],
  go: ["tree-sitter-go", "tree-sitter-go.wasm"],
  java: ["tree-sitter-java", "tree-sitter-java.wasm"],
  kotlin: ["@tree-sitter-grammars/tree-sitter-kotlin", "tree-sitter-kotlin.wasm"],
  swift: ["tree-sitter-wasm", "out/swift/tree-sitter-swift.wasm"],
  objc: ["tree-sitter-objc", "tree-sitter-objc.wasm"],
  c: ["tree-sitter-c", "tree-sitter-c.wasm"],
  cpp: ["tree-sitter-cpp", "tree-sitter-cpp.wasm"],
  csharp: ["tree-sitter-c-sharp", "tree-sitter-c_sharp.wasm"],
  rust: ["tree-sitter-rust", "tree-sitter-rust.wasm"],
  ruby: ["tree-sitter-ruby", "tree-sitter-ruby.wasm"],
  php: ["tree-sitter-php", "tree-sitter-php.wasm"],
  bash: ["tree-sitter-bash", "tree-sitter-bash.wasm"],
  json: ["tree-sitter-json", "tree-sitter-json.wasm"],
  yaml: ["@tree-sitter-grammars/tree-sitter-yaml", "tree-sitter-yaml.wasm"],
  toml: ["@tree-sitter-grammars/tree-sitter-toml", "tree-sitter-toml.wasm"],
  hcl: ["@tree-sitter-grammars/tree-sitter-hcl", "tree-sitter-hcl.wasm"],
};

/** The body of the Swift scanner's constructor, `calloc(0, 4)`. */
const EMPTY_ALLOCATION = Buffer.from([0x00, 0x41, 0x00, 0x41, 0x04, 0x10]);

/**
 * The Swift scanner keeps a counter in a block of no bytes, so from the second parse on it reads garbage and
 * fails on every `#available`. This makes the call `calloc(1, 4)`.
 */
function mendSwiftScanner(wasm: Buffer): void {
  const at = wasm.indexOf(EMPTY_ALLOCATION);
  if (at === -1 || at !== wasm.lastIndexOf(EMPTY_ALLOCATION)) {
    throw new Error("The Swift grammar has changed. Check whether its scanner still needs mending.");
  }
  wasm[at + 2] = 1;
}

/** Brotli's output differs between Node versions, so a file that holds the right bytes is left alone. */
function holds(path: string, raw: Buffer): boolean {
  return existsSync(path) && brotliDecompressSync(readFileSync(path)).equals(raw);
}

/** Writes the compressed grammars into `folder`, and returns the npm packages that they came from. */
export function bundleGrammars(folder: string, quality: number = constants.BROTLI_MAX_QUALITY): string[] {
  mkdirSync(folder, { recursive: true });
  const stale = new Set(readdirSync(folder));
  for (const [name, source] of Object.entries(SOURCES)) {
    const file = `${name}.wasm.br`;
    stale.delete(file);
    const raw = readFileSync(join(MODULES, ...source));
    if (name === "swift") mendSwiftScanner(raw);
    if (holds(join(folder, file), raw)) continue;
    const params = { [constants.BROTLI_PARAM_QUALITY]: quality };
    writeFileSync(join(folder, file), brotliCompressSync(raw, { params }));
  }
  for (const file of stale) rmSync(join(folder, file));
  return [...new Set(Object.values(SOURCES).map(([name]) => name))];
}
