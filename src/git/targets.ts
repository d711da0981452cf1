import { loadChangedFiles } from "../change/load-files.js";
import { newTarget } from "../change/target.js";
import type { ChangeGap, ChangeSource, Target } from "../change/types.js";
import { DiffruleError } from "../errors.js";
import { readable } from "../readable.js";
import { counted, shortSha } from "../wording.js";
import { blobsBetween, diffTrees } from "./diffs.js";
import { treeSnapshot } from "./objects.js";
import {
  currentBranch,
  defaultBase,
  emptyTree,
  isBranch,
  type LoggedCommit,
  listCommits,
  type NamedCommit,
  recordedParent,
  requireCommit,
} from "./refs.js";
import type { Repository } from "./repository.js";
import { searchCommit } from "./search.js";

const FALLBACK_COMMITS = 10;
const HISTORY_SUBJECTS = 50;

export interface TargetRequest {
  /** A branch, a commit or a range; null for the current branch. */
  target: string | null;
  base: string | null;
  since: string | null;
}

/** The commits to review, settled. */
interface LocalRange extends Pick<Target, "kind" | "branch"> {
  head: string;
  /** What the head is compared with. Null is nothing, for a root commit. */
  start: string | null;
  base: NamedCommit | null;
  gaps: ChangeGap[];
  /** Its own commits, where settling the range has listed them. */
  commits?: LoggedCommit[];
}

export async function resolveTarget(repository: Repository, request: TargetRequest): Promise<ChangeSource> {
  return sourceOf(repository, await spanOf(repository, request));
}

/** One commit against its first parent. */
export async function commitSource(repository: Repository, sha: string): Promise<ChangeSource> {
  return sourceOf(repository, await oneCommit(repository, sha));
}

async function spanOf(repository: Repository, { target, base, since }: TargetRequest): Promise<LocalRange> {
  if (since !== null) return commitsSince(repository, since);
  const [range, from, to] = /^(.*?)\.{2,3}(.*)$/s.exec(target ?? "") ?? [];
  if (range) return commitsBetween(repository, from || "HEAD", to || "HEAD");
  const head = await requireCommit(repository, target ?? "HEAD");
  if (target !== null && base === null && !(await isBranch(repository, head.name)))
    return oneCommit(repository, head.sha);
  const [branch, into] = await Promise.all([
    target ?? currentBranch(repository),
    base === null ? defaultBase(repository) : requireCommit(repository, base),
  ]);
  return {
    kind: "branch",
    branch,
    base: into,
    head: head.sha,
    ...(await mergeBaseOf(repository, into, head)),
  };
}

async function oneCommit(repository: Repository, sha: string): Promise<LocalRange> {
  const commits = await listCommits(repository, ["--max-count=1", sha]);
  const parent = commits[0]?.firstParent;
  const start = parent ? { start: parent, gaps: [] } : await startWithoutParent(repository, sha);
  return { kind: "commit", branch: null, base: null, head: sha, commits, ...start };
}

async function commitsSince(repository: Repository, since: string): Promise<LocalRange> {
  const [first, head] = await Promise.all([
    requireCommit(repository, since),
    requireCommit(repository, "HEAD"),
  ]);
  if ((await repository.ask(["merge-base", first.sha, head.sha])) !== first.sha) {
    throw new DiffruleError(
      "E_TARGET_NOT_FOUND",
      `"${since}" is not in the history of HEAD.`,
      `Name a commit that \`git log\` shows, or review the range ${since}..HEAD.`,
    );
  }
  const { start, gaps } = await oneCommit(repository, first.sha);
  return { kind: "range", branch: await currentBranch(repository), base: null, head: head.sha, start, gaps };
}

async function commitsBetween(repository: Repository, from: string, to: string): Promise<LocalRange> {
  const [base, head] = await Promise.all([requireCommit(repository, from), requireCommit(repository, to)]);
  const branch = (await isBranch(repository, head.name)) ? head.name : null;
  return { kind: "range", branch, base, head: head.sha, ...(await mergeBaseOf(repository, base, head)) };
}

type Start = Pick<LocalRange, "start" | "gaps">;

async function startWithoutParent(repository: Repository, sha: string): Promise<Start> {
  if ((await recordedParent(repository, sha)) === null) return { start: null, gaps: [] };
  const details = `E_MERGE_BASE_FAILED: this shallow clone lacks the parent of ${shortSha(sha)}, so that commit was not reviewed. Run \`git fetch --deepen=1\`.`;
  return { start: sha, gaps: [{ reason: "merge-base", details }] };
}

async function mergeBaseOf(
  repository: Repository,
  base: NamedCommit | null,
  head: NamedCommit,
): Promise<Start> {
  const start = base && (await repository.ask(["merge-base", base.sha, head.sha]));
  if (start) return { start, gaps: [] };
  const recent = await listCommits(repository, [
    "--first-parent",
    `--max-count=${FALLBACK_COMMITS + 1}`,
    head.sha,
  ]);
  const oldest = recent.at(-1)?.sha ?? head.sha;
  const cause = base
    ? `${head.name} has no merge base with ${base.name} in this clone`
    : "no base branch was found";
  const remedy = base ? "Run `git fetch --unshallow`, or choose another --base." : "Name one with --base.";
  const details = `E_MERGE_BASE_FAILED: ${cause}, so the review covers the ${counted(recent.length - 1, "commit")} after ${shortSha(oldest)}. ${remedy}`;
  return { start: oldest, gaps: [{ reason: "merge-base", details }] };
}

function sourceOf(repository: Repository, span: LocalRange): ChangeSource {
  const { kind, branch, head, start, gaps } = span;
  const baseSha = span.base?.sha ?? start;
  const snapshot = (sha: string, name?: string) =>
    treeSnapshot(repository, sha, name ? `${name} (${shortSha(sha)})` : shortSha(sha));
  const base = baseSha === null ? null : snapshot(baseSha, span.base?.name);
  const change = readable(async () =>
    Promise.all([
      diffTrees(repository, start ?? (await emptyTree(repository)), head),
      span.commits ?? listCommits(repository, [head, ...(start ? [`^${start}`] : [])]),
    ]),
  );
  const history = readable(async () =>
    baseSha ? listCommits(repository, ["--no-merges", `--max-count=${HISTORY_SUBJECTS}`, baseSha]) : [],
  );
  return {
    base,
    head: snapshot(head),
    fromFork: false,
    openSearch: searchCommit(repository, head),
    readAhead() {
      change.start();
      history.start();
    },
    historySubjects: async () => (await history.take()).map(({ subject }) => subject),
    async load(options) {
      const [diffs, commits] = await change.take();
      const loaded = await loadChangedFiles(diffs, blobsBetween(repository, start, head), {
        ...options,
        base,
      });
      const only = commits.length === 1 ? commits[0] : undefined;
      const target: Target = {
        ...newTarget(kind),
        title: only?.subject ?? null,
        description: only?.body ?? "",
        author: commits[0]?.author ?? null,
        branch,
        base: span.base?.name ?? null,
        headSha: head,
        mergeBaseSha: start,
        commits: commits.toReversed().map(({ sha, subject, body, merge }) => ({ sha, subject, body, merge })),
      };
      return { ...loaded, target, gaps: [...gaps, ...loaded.gaps] };
    },
  };
}
