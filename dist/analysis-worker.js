"use strict";
var import_chunk_UKZQWMZG=require("./chunk-UKZQWMZG.js");var import_chunk_URE7IEYO=require("./chunk-URE7IEYO.js");var import_node_worker_threads=require("node:worker_threads");var path=(0,import_node_worker_threads.getEnvironmentData)(import_chunk_UKZQWMZG.CODE_CACHE);new import_chunk_UKZQWMZG.ChunkLoader((0,import_chunk_UKZQWMZG.readCodeCache)(typeof path=="string"?path:null)).require("./analysis-main.js");
module.exports={__proto__:module.exports,...Object.fromEntries(Object.entries(module.exports).filter(([,value])=>typeof value=="function"))};
