import { readFileSync } from "node:fs";
import { createSyntaxEngine } from "../../src/syntax/engine.js";
import { readWasm } from "../../src/workspace/grammars.js";

// The least that any review of these files could do: read them and parse them.
const grammar = await createSyntaxEngine(readWasm).grammar("typescript");
for (const path of process.argv.slice(2)) grammar.parse(readFileSync(path, "utf8"))?.delete();
