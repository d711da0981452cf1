import * as z from "zod";
import type { ChangedFile } from "../../change/types.js";
import { versionLines } from "./lines.js";
import { lockPaths, meetsRequest, packageKey } from "./locks.js";
import { type Declared, ECOSYSTEMS, type Ecosystem, manifestReader } from "./manifests.js";
import type { Surroundings } from "./surroundings.js";

export const dependencySchema = z.object({
  ecosystem: z.enum(ECOSYSTEMS),
  name: z.string(),
  from: z.string().nullable().describe("Null for a new package; empty where no version is given."),
  to: z.string().nullable(),
  line: z.number(),
  bundled: z.boolean().describe("A run-time dependency of a package that is built for browsers."),
  lock: z
    .object({ path: z.string(), agrees: z.boolean(), versions: z.array(z.string()) })
    .nullable()
    .describe("Null when no lock file settles it."),
});
export type Dependency = z.infer<typeof dependencySchema>;

const FRONT_END =
  /^(react(-dom|-native)?|preact|vue|svelte|solid-js|lit|jquery|next|nuxt|astro|@angular\/core|webpack)$/;

export function findDependencies(file: ChangedFile, surroundings: Surroundings | undefined): Dependency[] {
  const manifest = manifestReader(file.path);
  if (manifest === null || file.hunks.length === 0) return [];
  const { ecosystem, read } = manifest;
  const [before, after] = [read(versionLines(file, "old")), read(versionLines(file, "new"))];
  const isFrontEnd = ecosystem === "npm" && after.some(({ name }) => FRONT_END.test(name));
  const gone = new Map(missingFrom(after, before).map((entry) => [identity(entry), entry]));
  const previous = new Map([...before.map((entry) => [identity(entry), entry] as const), ...gone]);
  const arrived = missingFrom(before, after).map((entry) => ({
    ecosystem,
    name: entry.name,
    from: previous.get(identity(entry))?.version ?? null,
    to: entry.version,
    line: entry.line,
    bundled: isFrontEnd && entry.section === "dependencies",
    lock: surroundings ? checkLock(entry, file.path, ecosystem, surroundings) : null,
  }));
  const remaining = new Set(after.map(identity));
  const dropped = [...gone.values()]
    .filter((entry) => !remaining.has(identity(entry)))
    .map(({ name, version, line }) => ({
      ecosystem,
      name,
      from: version,
      to: null,
      line,
      bundled: false,
      lock: null,
    }));
  return [...arrived, ...dropped];
}

/** Go gives each major version a module path of its own. */
function identity({ name, version }: Declared): string {
  return packageKey(version.startsWith("v") ? name.replace(/[/.]v\d+$/, "") : name);
}

/** The entries whose name and version `known` lacks, each once. */
function missingFrom(known: readonly Declared[], entries: readonly Declared[]): Declared[] {
  const keyOf = ({ name, version }: Declared) => `${packageKey(name)} ${version.replaceAll(" ", "")}`;
  const seen = new Set(known.map(keyOf));
  return entries.filter((entry) => !seen.has(keyOf(entry)) && seen.add(keyOf(entry)));
}

function checkLock(
  entry: Declared,
  manifest: string,
  ecosystem: Ecosystem,
  { locks }: Surroundings,
): Dependency["lock"] {
  const path = lockPaths(manifest, ecosystem).find((candidate) => locks.has(candidate));
  const lock = path === undefined ? undefined : locks.get(path);
  if (path === undefined || lock === undefined || entry.section === "peerDependencies") return null;
  const versions = [...new Set(lock.versions.get(packageKey(entry.name)))];
  const agrees = meetsRequest(versions, entry.version, ecosystem);
  if (agrees === null) return null;
  if (agrees) return { path, agrees, versions: [] };
  // A lock file further up may not cover this manifest, and go.sum omits modules that are replaced or unused.
  const folder = manifest.slice(0, manifest.lastIndexOf("/") + 1);
  const covers = path.startsWith(folder) || lock.text.includes(folder.slice(0, -1));
  const isCertain =
    lock.isWhole && covers && lock.versions.size > 0 && (ecosystem !== "go" || versions.length > 0);
  return isCertain ? { path, agrees, versions: versions.slice(-3) } : null;
}
