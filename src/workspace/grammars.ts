import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliDecompress } from "node:zlib";
import { DiffruleError, messageOf } from "../errors.js";
import type { WasmName } from "../syntax/engine.js";
import { packageRoot } from "./package-root.js";
import { keepOptimising, tuneV8 } from "./v8-flags.js";

const CHUNK_BYTES = 4 * 1024 * 1024;

/** The bytes of a grammar, or of the parser's runtime, from `dist/grammars`. */
export async function readWasm(name: WasmName): Promise<Uint8Array> {
  const wasm = await unpack(name);
  if (name === "runtime") {
    tuneV8();
    keepOptimising(wasm);
  }
  return wasm;
}

async function unpack(name: WasmName): Promise<Uint8Array> {
  const path = join(packageRoot(), "dist", "grammars", `${name}.wasm.br`);
  try {
    return await promisify(brotliDecompress)(await readFile(path), { chunkSize: CHUNK_BYTES });
  } catch (error) {
    throw new DiffruleError(
      "E_INSTALL_BROKEN",
      `The grammar ${path} could not be read: ${messageOf(error)}`,
      "Install diffrule again, with its whole `dist` folder.",
      { cause: error },
    );
  }
}
