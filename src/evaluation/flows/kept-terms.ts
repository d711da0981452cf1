import { deserialize, serialize } from "node:v8";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { ChangedFile } from "../../change/types.js";
import { lowerModule } from "../../flow/lower/lower-module.js";
import type { Module } from "../../flow/program.js";
import { globalFunctionsOf } from "../../flow/traits.js";
import type { SyntaxTree } from "../../syntax/syntax-node.js";
import type { FileTerms, KeptTerms } from "../types.js";
import { programsIn } from "./coverage.js";
import { flatten, unflatten } from "./flat-data.js";

/** Terms take about eleven times the memory of their source. Past this many characters of it, they are kept packed. */
export const UNPACKED_CHARACTERS = 4_000_000;

export type TermForm = "plain" | "packed";

/** Not to be called under a time limit: Node aborts if zlib is cut off while it starts. */
export function keep({ modules, limit }: FileTerms, form: TermForm): KeptTerms {
  return {
    modules: form === "plain" ? modules : pack(modules),
    limit,
    languages: modules.map(({ language }) => language),
    globalFunctions: modules.flatMap(globalFunctionsOf),
  };
}

/** zlib's result is a view of a larger buffer, which a copy lets go. */
const pack = (modules: Module[]) => new Uint8Array(deflateRawSync(serialize(flatten(modules)), { level: 1 }));

export const unpack = (packed: Uint8Array) => unflatten(deserialize(inflateRawSync(packed))) as Module[];

/**
 * The terms of a file whose new version is already parsed. A template needs another parse, and a fault has to be
 * reported, so both are left to `loweringJob`.
 */
export function termsOfTree(file: ChangedFile, tree: SyntaxTree): FileTerms | undefined {
  if (programsIn(file, file.newText)[0]?.code !== null) return undefined;
  try {
    const lowered = lowerModule(file.path, tree);
    return lowered?.isTooDeep === false ? { modules: [lowered.module], limit: null } : undefined;
  } catch {
    return undefined;
  }
}
