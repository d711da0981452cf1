// Measures how often the checklist's main change type is the one that a commit's author gave it.
// The method is in docs/checklist-and-audit.md.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { changeTypeSchema, checklistSchema } from "../src/checklist/types.js";
import { git } from "./measure/clones.js";
import { type SampledCommit, sampleCommits } from "./measure/conventional-commits.js";
import { runDiffrule, share, withScratchCopy } from "./measure/product.js";

const SAMPLE_SIZE = 200;
const TARGETS = { withoutPrefix: 0.7, withPrefix: 0.95 };

/** Commits the same change again under `message`, so that the command line sees no other. */
function mainType(scratch: string, { sha }: SampledCommit, message: string): string | undefined {
  const identity = ["-c", "user.name=Sample", "-c", "user.email=sample@example.com"];
  const copy = git(scratch, [...identity, "commit-tree", `${sha}^{tree}`, "-p", `${sha}^`], message).trim();
  return checklistSchema.parse(runDiffrule(scratch, ["checklist", copy])).changeTypes[0];
}

const { values, positionals } = parseArgs({
  options: { tuning: { type: "boolean" } },
  allowPositionals: true,
});
if (positionals.length === 0)
  throw new Error("Usage: npm run measure:change-types -- [--tuning] <repository>...");
const repositories = positionals.map((path) => resolve(path));
const sample = sampleCommits(repositories, values.tuning ? "tuning" : "report", SAMPLE_SIZE);

const results = repositories.flatMap((path) =>
  withScratchCopy({ repository: path, path, head: git(path, ["rev-parse", "HEAD"]).trim() }, (scratch) =>
    sample
      .filter((commit) => commit.repository === path)
      .map((commit) => ({
        commit,
        withoutPrefix: mainType(scratch, commit, commit.messageWithoutPrefix),
        withPrefix: mainType(scratch, commit, commit.message),
      })),
  ),
);

const agreeing = (rows: typeof results, way: keyof typeof TARGETS) =>
  rows.filter((row) => row[way] === row.commit.type).length;
console.log("| Author's type | Prefix removed | Prefix kept |\n|---|---|---|");
for (const type of [...changeTypeSchema.options, "all"]) {
  const rows = results.filter(({ commit }) => type === "all" || commit.type === type);
  console.log(
    `| ${type} | ${share(agreeing(rows, "withoutPrefix"), rows.length)} | ${share(agreeing(rows, "withPrefix"), rows.length)} |`,
  );
}
// Only the tuning half shows its misses: reading the others would spend them.
for (const { commit, withoutPrefix } of values.tuning ? results : []) {
  if (withoutPrefix !== commit.type)
    console.log(`${commit.sha.slice(0, 7)} ${withoutPrefix}: ${commit.message.split("\n")[0]}`);
}
const isMet = (way: keyof typeof TARGETS) => agreeing(results, way) >= TARGETS[way] * results.length;
if (!isMet("withoutPrefix") || !isMet("withPrefix")) process.exitCode = 1;
