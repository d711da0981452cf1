import { execFileSync, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { reviewSchema } from "../src/review/schema.js";
import { GIT_DIFF, readGitDiff } from "./history/git-diff.js";
import { reviewFaults } from "./history/review-faults.js";

const USAGE = "Usage: npm run check:history -- [--commits 50] [--cli dist/cli.js] <repository>...";
const OUTPUT = { encoding: "utf8", maxBuffer: 1 << 30 } as const;
const FAULTS_SHOWN = 5;

const { values, positionals: repositories } = parseArgs({
  allowPositionals: true,
  options: {
    commits: { type: "string", default: "50" },
    cli: { type: "string", default: fileURLToPath(new URL("../dist/cli.js", import.meta.url)) },
  },
});

const emptyTally = () => ({
  commits: 0,
  partial: 0,
  files: 0,
  skipped: 0,
  lines: 0,
  segments: 0,
  findings: 0,
  faults: 0,
});
type Tally = ReturnType<typeof emptyTally>;

/** Reviews one commit, adds it to the tally, and returns what is wrong with the review. */
function checkCommit(repository: string, commit: string, diff: string, tally: Tally): string[] {
  const args = [values.cli, "review", commit, "-C", repository, "--format", "json", "--no-checks"];
  const run = spawnSync(process.execPath, args, OUTPUT);
  tally.commits++;
  // Exit 1 is a failed gate, but it is also how Node reports a crash, which prints no review.
  if ((run.status !== 0 && run.status !== 1) || run.stdout === "") {
    return [`the review ended with ${run.signal ?? `exit ${run.status}`}: ${run.stderr.trim()}`];
  }
  const review = reviewSchema.parse(JSON.parse(run.stdout));
  const segments = review.files.flatMap((file) => file.segments);
  tally.partial += review.status === "partial" ? 1 : 0;
  tally.files += review.files.length;
  tally.skipped += review.files.filter((file) => file.skipped !== null).length;
  tally.lines += segments.reduce(
    (sum, { addedLines, removedLines }) => sum + addedLines.length + removedLines.length,
    0,
  );
  tally.segments += segments.length;
  tally.findings += review.feedback.length;
  return reviewFaults(review, readGitDiff(diff));
}

function checkRepository(repository: string): Tally {
  const tally = emptyTally();
  const revisions = ["-C", repository, "rev-list", "--no-merges", "--min-parents=1", "HEAD"];
  for (const commit of execFileSync("git", revisions, OUTPUT).split("\n").filter(Boolean)) {
    if (tally.commits === Number(values.commits)) break;
    const report = (text: string) => console.error(`${repository} ${commit.slice(0, 10)}: ${text}`);
    const diff = spawnSync("git", ["-C", repository, ...GIT_DIFF, `${commit}^`, commit], OUTPUT);
    if (diff.status !== 0) {
      // A partial clone may lack a commit's files. The next commit takes its place.
      report(`passed over, because git cannot show it: ${diff.stderr.trim()}`);
      continue;
    }
    const faults = checkCommit(repository, commit, diff.stdout, tally);
    tally.faults += faults.length;
    for (const fault of faults.slice(0, FAULTS_SHOWN)) report(fault);
  }
  console.error(`${repository}: ${tally.commits} commits, ${tally.faults} faults`);
  return tally;
}

if (repositories.length === 0 || !/^[1-9]\d*$/.test(values.commits)) {
  console.error(USAGE);
  process.exit(2);
}

const tallies = Object.fromEntries(
  repositories.map((repository) => [repository, checkRepository(repository)]),
);
const total = emptyTally();
for (const key of Object.keys(total) as (keyof Tally)[]) {
  total[key] = Object.values(tallies).reduce((sum, tally) => sum + tally[key], 0);
}
console.table({ ...tallies, total });
process.exitCode = total.faults > 0 || total.commits === 0 ? 1 : 0;
