import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";
import type { CompiledCode } from "./code-cache.js";

const FOLDER = fileURLToPath(new URL(".", import.meta.url));
const requireBuiltin = createRequire(import.meta.url);

interface Chunk {
  hash: string;
  script: Script;
  module: { exports: unknown };
}

/** Runs the bundle's CommonJS files. Node's own loader cannot be given the bytecode of an earlier run. */
export class ChunkLoader {
  private readonly chunks = new Map<string, Chunk>();

  constructor(private readonly known: CompiledCode) {}

  /** `name` is one of Node's modules, or starts with `./`. */
  readonly require = (name: string): unknown =>
    name.startsWith("./") ? (this.chunks.get(name) ?? this.run(name)).module.exports : requireBuiltin(name);

  get hasCompiled(): boolean {
    return [...this.chunks.values()].some(({ script }) => script.cachedDataRejected !== false);
  }

  /** The bytecode of every function that has run, and what was known of the other chunks. */
  compiledCode(): CompiledCode {
    const code = new Map([...this.known].filter(([name]) => existsSync(join(FOLDER, name))));
    for (const [name, { hash, script }] of this.chunks)
      code.set(name, { hash, bytecode: script.createCachedData() });
    return code;
  }

  private run(name: string): Chunk {
    const filename = join(FOLDER, name);
    const source = readFileSync(filename);
    // V8 compares only the lengths of the two texts.
    const hash = createHash("sha256").update(source).digest("base64");
    const known = this.known.get(name);
    const script = new Script(`(function(require,module,__filename,__dirname){${source}\n})`, {
      filename,
      cachedData: known?.hash === hash ? known.bytecode : undefined,
    });
    const chunk = { hash, script, module: { exports: {} } };
    this.chunks.set(name, chunk);
    script.runInThisContext()(this.require, chunk.module, filename, FOLDER);
    return chunk;
  }
}
