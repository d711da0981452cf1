import type { Surface } from "./facts/surface.js";
import type { FileFacts } from "./facts.js";

export interface PublicChange extends Omit<Surface, "kind"> {
  path: string;
  kind: Surface["kind"] | "route";
}

const INTERNAL =
  /(^|\/)(internal|private|impl|cmd|scripts?|tools|[\w-]*testing[\w-]*|_(?!_)[^/]*)(\/|$)|(^|\/)main\.go$/i;
const EXPORTS_EVERYTHING = /\.([cm]?[jt]sx?|py|rb|php)$/;
const ENTRY_POINT =
  /(^|\/)(index|mod|__init__)\.([cm]?[jt]s|py)$|\.d\.ts$|(^|[/._-])(api|sdk|public)\.\w+$|^(src\/)?(lib|api|sdk|public)\//i;

/**
 * The flags, routes and public declarations that the change adds, removes or alters. One that left a file and
 * arrived in another has only moved.
 */
export function publicChanges(facts: readonly FileFacts[]): PublicChange[] {
  const changes = facts.flatMap(({ path, surface, routes }): PublicChange[] => [
    ...routes
      .filter((route) => route.status !== "modified" && !route.name.endsWith(")"))
      .map((route) => ({ ...route, path, kind: "route" as const, documented: false })),
    ...surface
      .filter(({ name }) => !/^(GET|POST|PUT|PATCH|DELETE)$/.test(name))
      .map((entry) => ({ ...entry, path })),
  ]);
  const namesWith = (wanted: Surface["status"]) =>
    new Set(changes.filter(({ status }) => status === wanted).map(({ name }) => name));
  const [added, removed] = [namesWith("added"), namesWith("removed")];
  return changes.filter(({ name }) => !added.has(name) || !removed.has(name));
}

/** Whether code outside the project can depend on it, as far as its path tells. */
export function isPublished({ kind, path }: PublicChange): boolean {
  if (kind === "flag" || kind === "route") return true;
  return !INTERNAL.test(path) && (!EXPORTS_EVERYTHING.test(path) || ENTRY_POINT.test(path));
}

export function describePublicChange({ name, kind, status }: PublicChange): string {
  const what = kind === "flag" || kind === "route" ? `the ${kind} \`${name}\`` : `\`${name}\``;
  return `${what} ${{ added: "is new", modified: "has a new signature", removed: "was removed" }[status]}`;
}
