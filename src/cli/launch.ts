#!/usr/bin/env node
import { createRequire } from "node:module";
import { isAbsolute, join } from "node:path";
import { setEnvironmentData } from "node:worker_threads";
import { ChunkLoader } from "../workspace/chunks.js";
import { CODE_CACHE, readCodeCache, writeCodeCache } from "../workspace/code-cache.js";
import { restrainLargeHeap, tuneV8 } from "../workspace/v8-flags.js";
import { userCacheFolder } from "./cache-folder.js";

/** What a review uses of Node. These come with bytecode of their own, which V8 refuses once it has been tuned. */
const BUILTINS = ["child_process", "fs/promises", "perf_hooks", "timers/promises", "tty", "zlib"];

/** A CI job's caches may come from a pull request's job, and Windows does not say whose a file is. */
function codeCachePath(): string | null {
  const { CI, TF_BUILD, NODE_DISABLE_COMPILE_CACHE } = process.env;
  if (CI || TF_BUILD || NODE_DISABLE_COMPILE_CACHE || process.platform === "win32") return null;
  const path = join(userCacheFolder(), "diffrule-bytecode", `node-${process.version}-${process.arch}`);
  return isAbsolute(path) ? path : null;
}

for (const name of BUILTINS) createRequire(import.meta.url)(name);
// Before any chunk, because bytecode is valid only under the flags that it was saved with.
tuneV8();
const restoreFlags = restrainLargeHeap();
const path = codeCachePath();
const loader = new ChunkLoader(readCodeCache(path));
if (path !== null) {
  setEnvironmentData(CODE_CACHE, path);
  process.on("exit", () => {
    if (!loader.hasCompiled) return;
    restoreFlags();
    writeCodeCache(path, () => loader.compiledCode());
  });
}
loader.require("./cli-main.js");
