import { getEnvironmentData } from "node:worker_threads";
import { ChunkLoader } from "../workspace/chunks.js";
import { CODE_CACHE, readCodeCache } from "../workspace/code-cache.js";

const path = getEnvironmentData(CODE_CACHE);
new ChunkLoader(readCodeCache(typeof path === "string" ? path : null)).require("./analysis-main.js");
