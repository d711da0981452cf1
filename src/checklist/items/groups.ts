import { groupBy } from "../../group-by.js";

/** More items than this, of one kind, are grouped. */
const MOST_ITEMS = 5;

interface Member {
  path: string;
  line: number;
  /** The findings that answer its question. */
  failures: string[];
}

interface Group<T> {
  id: string;
  members: T[];
  failures: string[];
}

/** Each member alone while they are few, then one group a file, then one for all. Failed ones are kept apart. */
export function inGroups<T extends Member>(kind: string, members: readonly T[]): Group<T>[] {
  const failed = members.filter(({ failures }) => failures.length > 0);
  const open = members.filter(({ failures }) => failures.length === 0);
  return [...group(failed, kind, `${kind}s:failed`), ...group(open, kind, `${kind}s`)];
}

function group<T extends Member>(members: readonly T[], kind: string, plural: string): Group<T>[] {
  const files = new Set(members.map(({ path }) => path));
  const idOf = ({ path, line }: T) => {
    if (members.length <= MOST_ITEMS) return `${kind}:${path}:${line}`;
    return files.size <= MOST_ITEMS ? `${plural}:${path}` : plural;
  };
  return [...groupBy(members, idOf)].map(([id, grouped]) => ({
    id,
    members: grouped,
    failures: grouped.flatMap(({ failures }) => failures),
  }));
}
