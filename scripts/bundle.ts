import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build, type Plugin, transform } from "esbuild";
import { PARSED_FRAMEWORKS, parseBuiltinFrameworks } from "../src/compose/builtin-frameworks.js";
import { PARSED_PACK, parseBuiltinRules } from "../src/compose/builtin-rules.js";
import { bundleGrammars } from "./bundle-grammars.js";
import { renderNotices } from "./bundle-notices.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const { values } = parseArgs({ options: { out: { type: "string", default: "dist" } } });
const outdir = resolve(ROOT, values.out);

/** Code that every run would load and none would use, with what stands in for it. */
const LEFT_OUT = [
  // The AI SDK imports all of zod, with its messages in 50 languages.
  { filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/, contents: 'export { default as en } from "./en.js";' },
  // gray-matter's own parsers, which bring a second YAML library. It is always given others.
  { filter: /gray-matter[\\/]lib[\\/]engines\.js$/, contents: "module.exports = {};" },
];

const leaveOut: Plugin = {
  name: "leave-out",
  setup({ onLoad }) {
    for (const { filter, contents } of LEFT_OUT) onLoad({ filter }, () => ({ contents }));
  },
};

/**
 * esbuild makes a chunk for each set of lazy modules that share a file, and Node pays for each chunk that it loads.
 * With every lazy module of ours importing the whole review, a review loads less than half as many.
 */
const reviewInOnePiece: Plugin = {
  name: "review-in-one-piece",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      const target = relative(ROOT, resolve(resolveDir, path)).replaceAll(sep, "/");
      return kind === "dynamic-import" && target.startsWith("src/")
        ? { namespace: "lazy", path: target }
        : null;
    });
    onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `import "./src/compose/review.js"; export * from "./${path}";`,
      resolveDir: ROOT,
    }));
  },
};

const FILE_URL = 'const __fileUrl=require("node:url").pathToFileURL(__filename).href;';
/** esbuild exports through getters, which cost a review 3%. Other values keep theirs, since they may yet be assigned. */
const PLAIN_FUNCTIONS =
  'module.exports={__proto__:module.exports,...Object.fromEntries(Object.entries(module.exports).filter(([,value])=>typeof value=="function"))};';

/** esbuild splits only ES modules, and Node 20 can keep the bytecode only of scripts. */
async function asCommonJs(chunk: string): Promise<string> {
  const { code } = await transform(chunk, {
    format: "cjs",
    target: "node20",
    minifyWhitespace: true,
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "__fileUrl" },
    banner: `"use strict";${chunk.includes("import.meta.url") ? FILE_URL : ""}`,
    footer: PLAIN_FUNCTIONS,
  });
  return code;
}

const { metafile, outputFiles } = await build({
  absWorkingDir: ROOT,
  entryPoints: {
    cli: "src/cli/launch.ts",
    "cli-main": "src/cli/main.ts",
    action: "src/action/main.ts",
    "analysis-worker": "src/compose/launch-worker.ts",
    "analysis-main": "src/compose/analysis-worker.ts",
  },
  outdir,
  chunkNames: "[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  alias: {
    // Its default build requires its parts by computed names, which no bundler can follow.
    "jsonc-parser": "jsonc-parser/lib/esm/main.js",
    // Its ES module has a variable named `require`, which would hide the real one.
    "web-tree-sitter": "./node_modules/web-tree-sitter/web-tree-sitter.cjs",
  },
  target: "node20",
  // Names stay, for stack traces. `keepNames` would restore them instead, at a cost each time a closure is made.
  minifyWhitespace: true,
  minifySyntax: true,
  legalComments: "none",
  plugins: [leaveOut, reviewInOnePiece],
  metafile: true,
  write: false,
});

mkdirSync(outdir, { recursive: true });
for (const entry of readdirSync(outdir)) {
  if (entry !== "grammars") rmSync(join(outdir, entry), { recursive: true });
}
for (const { path, text } of outputFiles) {
  writeFileSync(path, await asCommonJs(text), { mode: path.endsWith("cli.js") ? 0o755 : 0o644 });
}
writeFileSync(join(outdir, "package.json"), '{ "type": "commonjs" }\n');
writeFileSync(join(outdir, PARSED_PACK), JSON.stringify(await parseBuiltinRules()));
writeFileSync(join(outdir, PARSED_FRAMEWORKS), JSON.stringify(await parseBuiltinFrameworks()));

// A bundle elsewhere in the checkout, as for a trial, shares the grammars in dist/.
if (values.out === "dist") {
  const grammarFolders = bundleGrammars(join(outdir, "grammars")).map((name) => `node_modules/${name}`);
  writeFileSync(join(outdir, "NOTICES.txt"), renderNotices(ROOT, metafile, grammarFolders));
}
