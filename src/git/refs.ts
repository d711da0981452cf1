import { distance } from "fastest-levenshtein";
import type { Target } from "../change/types.js";
import { DiffruleError } from "../errors.js";
import type { Repository } from "./repository.js";

export interface NamedCommit {
  name: string;
  sha: string;
}

const MOST_COMMITS = 1000;
const LOG = ["-c", "i18n.logOutputEncoding=UTF-8", "rev-list", "--no-commit-header"];

/** Only ids leave this function, so a name that starts with `-` never reaches git as an option. */
export async function findCommit(repository: Repository, name: string): Promise<string | null> {
  if (name === "" || /^[-^]|\0/.test(name)) return null;
  return repository.ask(["rev-parse", "--verify", "--quiet", `${name}^{commit}`]);
}

/** `origin/` stands in only for a branch that is not here: `main^2` never means `origin/main^2` beside a `main`. */
async function spellingsOf(repository: Repository, name: string): Promise<string[]> {
  const ref = name.replace(/(?:[~^]|@\{).*/s, "");
  const isHere = ref === "HEAD" || (ref !== name && (await findCommit(repository, ref)) !== null);
  return isHere ? [name] : [name, `origin/${name}`];
}

/** The first of these names that exists here or on the remote. */
async function firstCommit(repository: Repository, names: readonly string[]): Promise<NamedCommit | null> {
  for (const given of names) {
    for (const name of await spellingsOf(repository, given)) {
      const sha = await findCommit(repository, name);
      if (sha) return { name, sha };
    }
  }
  return null;
}

export async function requireCommit(repository: Repository, name: string): Promise<NamedCommit> {
  const found = await firstCommit(repository, [name]);
  if (found) return found;
  if (name === "HEAD") {
    throw new DiffruleError(
      "E_TARGET_NOT_FOUND",
      "This branch has no commits yet.",
      "Use --staged or --uncommitted.",
    );
  }
  const similar = await branchesLike(repository, name);
  const remedy =
    similar.length > 0
      ? `Similar branches: ${similar.join(", ")}.`
      : "Check the name, or run `git fetch` first.";
  throw new DiffruleError("E_TARGET_NOT_FOUND", `No branch or commit is named "${name}".`, remedy);
}

async function branchesLike(repository: Repository, name: string): Promise<string[]> {
  const listed = await repository.ask([
    "for-each-ref",
    "--format=%(refname:short)",
    "refs/heads",
    "refs/remotes",
  ]);
  const typed = name.toLowerCase();
  const edits = (branch: string) => {
    const own = branch.toLowerCase().replace(/^origin\//, "");
    return own.includes(typed)
      ? 1
      : Math.min(distance(typed, own), distance(typed, own.slice(own.lastIndexOf("/") + 1)));
  };
  return (listed?.split("\n") ?? [])
    .filter((branch) => edits(branch) <= Math.max(2, typed.length / 3))
    .sort((left, right) => edits(left) - edits(right))
    .slice(0, 5);
}

export async function isBranch(repository: Repository, name: string): Promise<boolean> {
  if (name === "HEAD" || name === "@") return false;
  const prefixes = ["refs/heads/", "refs/remotes/", ""];
  const refs = prefixes.map((prefix) => prefix + name).filter((ref) => /^refs\/(heads|remotes)\//.test(ref));
  const found = await Promise.all(refs.map((ref) => repository.ask(["show-ref", "--verify", ref])));
  return found.some((answer) => answer !== null);
}

/** Null on a detached HEAD. */
export async function currentBranch(repository: Repository): Promise<string | null> {
  return (await repository.ask(["symbolic-ref", "--quiet", "HEAD"]))?.replace(/^refs\/heads\//, "") ?? null;
}

export async function defaultBase(repository: Repository): Promise<NamedCommit | null> {
  const [gitflow, remoteHeads] = await Promise.all([
    repository.ask(["config", "--get", "gitflow.branch.main.name"]),
    repository.ask(["for-each-ref", "--format=%(symref:lstrip=2)", "refs/remotes/*/HEAD"]),
  ]);
  const heads = remoteHeads?.split("\n") ?? [];
  const remoteDefault = heads.find((head) => head.startsWith("origin/")) ?? heads[0];
  return firstCommit(repository, [gitflow ?? [], remoteDefault ?? [], "main", "master"].flat());
}

/** The address of the remote that pull requests are opened on. */
export async function remoteUrl(repository: Repository): Promise<string | null> {
  const config = await repository.ask(["config", "--get-regexp", "^remote\\..*\\.(url|gh-resolved)$"]);
  const entries = [...(config ?? "").matchAll(/^remote\.(.*)\.(url|gh-resolved) (.*)$/gm)];
  const urls = entries.filter(([, , key]) => key === "url");
  // As the GitHub CLI chooses: what `gh repo set-default` marked, then the repository that a fork came from.
  const marked = entries.find(([, , key, value]) => key === "gh-resolved" && value === "base")?.[1];
  const preferred = [marked, "upstream", "origin"].flatMap((name) => urls.filter((url) => url[1] === name));
  return (preferred[0] ?? urls[0])?.[3] ?? null;
}

export type LoggedCommit = Target["commits"][number] & {
  author: string;
  /** Null for a root, and at the edge of a shallow clone. */
  firstParent: string | null;
};

/** Newest first. `selection` holds rev-list's options and ids, never a name that a user typed. */
export async function listCommits(
  repository: Repository,
  selection: readonly string[],
): Promise<LoggedCommit[]> {
  const format = "--format=%H%x00%P%x00%an%x00%s%x00%b%x00";
  const output = await repository.run([...LOG, format, `--max-count=${MOST_COMMITS}`, ...selection, "--"]);
  const fields = output.toString().split("\0");
  return Array.from({ length: Math.floor(fields.length / 5) }, (_, index) => {
    const [sha = "", parents = "", author = "", subject = "", body = ""] = fields.slice(
      index * 5,
      index * 5 + 5,
    );
    return {
      sha: sha.trim(),
      subject,
      body: body.trim(),
      merge: parents.includes(" "),
      author,
      firstParent: parents.split(" ")[0] || null,
    };
  });
}

/** The first parent that a commit records, which a shallow clone may not have. */
export async function recordedParent(repository: Repository, sha: string): Promise<string | null> {
  const commit = await repository.run(["cat-file", "commit", sha]);
  return /^tree \w+\nparent (\w+)/.exec(commit.toString())?.[1] ?? null;
}

export async function emptyTree(repository: Repository): Promise<string> {
  return (await repository.run(["hash-object", "-t", "tree", "--stdin"], { input: "" })).toString().trim();
}
