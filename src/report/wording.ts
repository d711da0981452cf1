import type { Target } from "../change/types.js";

/** `1 file`, `3,000 files`. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(count)} ${count === 1 ? singular : plural}`;
}

/** Not `toLocaleString`, whose first call loads ICU data and costs start-up time. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}

/** At most `limit` UTF-16 units, with an ellipsis where it was cut, and never half a character. */
export function clip(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** `a, b, c and 4 more`. */
export function listSome(items: readonly string[], limit: number): string {
  const shown = items.slice(0, limit).join(", ");
  return items.length > limit ? `${shown} and ${grouped(items.length - limit)} more` : shown;
}

export function shortSha(sha: string): string {
  return sha.slice(0, 7);
}

export function isFromGitHub({ kind }: Target): boolean {
  return kind === "pull-request" || kind === "merge-group";
}

/** What was reviewed, to follow "Review of": `pull request 42`, `commit 3fa9c2e`. */
export function targetName(target: Target): string {
  const head = shortSha(target.headSha ?? "HEAD");
  switch (target.kind) {
    case "pull-request":
      return `pull request ${target.number}`;
    case "merge-group":
      return `merge group ${head}`;
    case "branch":
      return target.branch === null ? `commit ${head}` : `branch ${target.branch}`;
    case "commit":
      return `commit ${head}`;
    case "range":
      return `commits ${shortSha(target.mergeBaseSha ?? "")}..${head}`;
    case "staged":
      return "staged changes";
    case "uncommitted":
      return "uncommitted changes";
    case "diff":
      return "a saved diff";
  }
}

/** The name with the change's title, where it has one. */
export function targetTitle(target: Target): string {
  return target.title ? `${targetName(target)}: ${clip(target.title, 256)}` : targetName(target);
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group === undefined) groups.set(keyOf(item), [item]);
    else group.push(item);
  }
  return groups;
}
