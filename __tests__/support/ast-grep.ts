import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import * as glue from "@ast-grep/wasm/wasm_bg.js";
import { engine } from "./syntax.js";

const { resolve } = createRequire(import.meta.url);

/** The real ast-grep, for TypeScript and Python. Its package cannot simply be imported on Node 20. */
export async function loadAstGrep() {
  await engine.grammar("typescript");
  const wasm = readFileSync(resolve("@ast-grep/wasm/wasm_bg.wasm"));
  const { instance } = await WebAssembly.instantiate(wasm, { "./wasm_bg.js": glue });
  glue.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
  await glue.initializeTreeSitter();
  await glue.registerDynamicLanguage({
    typescript: {
      libraryPath: resolve("tree-sitter-typescript/tree-sitter-typescript.wasm"),
      expandoChar: "$",
    },
    python: { libraryPath: resolve("tree-sitter-python/tree-sitter-python.wasm"), expandoChar: "µ" },
  });
  return glue;
}
