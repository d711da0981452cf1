// Compiles the script and style of review.html into a module of strings, so that the report stays a pure
// function and needs no file beside the bundle. With --check, fails when that module is stale.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const folder = new URL("../src/report/html/", import.meta.url);
const output = new URL("page-assets.generated.ts", folder);

function compile(entry: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL(entry, folder))],
    bundle: true,
    minify: true,
    target: "es2023",
    write: false,
  });
  return JSON.stringify(outputFiles.map((file) => file.text.trim()).join(""));
}

const source = `// biome-ignore-all format: generated
// Generated from page/ by \`npm run bundle:page\`. Do not edit.
export const PAGE_SCRIPT: string = ${compile("page/main.ts")};
export const PAGE_STYLE: string = ${compile("page/style.css")};
`;

if (!process.argv.includes("--check")) {
  writeFileSync(output, source);
} else if (readFileSync(output, "utf8") !== source) {
  console.error(
    "The script or style of review.html changed. Run `npm run bundle:page` and commit the result.",
  );
  process.exitCode = 1;
}
