import { type ChangeType, changeTypeSchema } from "../../src/checklist/types.js";
import { git, seededRandom } from "./clones.js";

const SEED = "change-types";
const PREFIX = /^(\w+)(?:\(([^)]*)\))?!?: +/;
/** Squashed commits list their parts' subjects in the body, where a prefix would give the answer away. */
const PREFIX_IN_BODY = /^([*-] )?\w+(?:\([^)]*\))?!?: +/gm;

/** The author's type, written apart from the product's reading of it. `chore` and `style` name none of the seven. */
const AUTHOR_TYPES: Record<string, ChangeType> = {
  feat: "feature",
  fix: "bug-fix",
  refactor: "refactoring",
  perf: "refactoring",
  ci: "config",
  build: "config",
  docs: "docs",
  test: "tests",
  tests: "tests",
};

export interface SampledCommit {
  repository: string;
  sha: string;
  type: ChangeType;
  message: string;
  messageWithoutPrefix: string;
}

/** Each commit falls in one half by its hash, so the commits that are reported on were never tuned on. */
export function sampleCommits(
  repositories: string[],
  half: "tuning" | "report",
  size: number,
): SampledCommit[] {
  const inHalf = ({ sha }: SampledCommit) => seededRandom(`${SEED}:half`, sha) < 0.5 === (half === "tuning");
  const pools = repositories.map((repository) =>
    conventionalCommits(repository)
      .filter(inHalf)
      .sort((left, right) => seededRandom(SEED, left.sha) - seededRandom(SEED, right.sha)),
  );
  const byType = changeTypeSchema.options.map((type) =>
    inTurn(pools.map((pool) => pool.filter((commit) => commit.type === type))),
  );
  const needed = Math.ceil(size / byType.length);
  if (byType.some((commits) => commits.length < needed))
    throw new Error(`Some type has fewer than ${needed} commits. Name more repositories.`);
  return inTurn(byType).slice(0, size);
}

/** The first of each list, then the second of each, and so on. */
function inTurn<T>(lists: T[][]): T[] {
  const longest = Math.max(...lists.map((list) => list.length));
  return Array.from({ length: longest }, (_, index) =>
    lists.flatMap((list) => list.slice(index, index + 1)),
  ).flat();
}

function conventionalCommits(repository: string): SampledCommit[] {
  const log = git(repository, ["log", "--no-merges", "--min-parents=1", "-z", "--format=%H%B"]);
  return log.split("\0").flatMap((entry) => {
    const [sha, message] = [entry.slice(0, 40), entry.slice(40)];
    const [prefix = "", word = "", scope = ""] = PREFIX.exec(message) ?? [];
    const type = word === "deps" || /^deps(-dev)?$/.test(scope) ? "dependencies" : AUTHOR_TYPES[word];
    const messageWithoutPrefix = message.slice(prefix.length).replace(PREFIX_IN_BODY, "$1");
    return type === undefined ? [] : { repository, sha, type, message, messageWithoutPrefix };
  });
}
