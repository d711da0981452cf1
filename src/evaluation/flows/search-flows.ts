import type { ChangedFile } from "../../change/types.js";
import type { Codebase, Flow, FlowResults, ModuleRequest } from "../../flow/flow.js";
import { gathered } from "../../flow/lists.js";
import type { Module } from "../../flow/program.js";
import type { FileAnalyser, FlowRequest, FollowedFlows } from "../types.js";
import type { CodeVersion } from "./code-version.js";

/** A value is followed through this many unchanged files in a row. */
export const MAX_FILE_DEPTH = 3;
/** What one file returns can lead into the next, so a search can take more batches than it goes deep. */
const MAX_BATCHES = 2 * MAX_FILE_DEPTH;
/** Searches that are started together can share a time limit, but each holds the modules that it has looked into. */
const SEARCHES_AT_ONCE = 8;

/** What was found from one changed file. */
export interface FileFlows extends Pick<FlowResults, "supplied"> {
  file: ChangedFile;
  flows: Flow[];
  /** The paths of the files that the search looked into, its own first. */
  consulted: string[];
  /** The paths that it has wanted. */
  opened: ReadonlySet<string>;
  /** Why some of the file's own flows may be missing. */
  limit: string | null;
  /** The other files in which it stopped short, because a function was too much work. */
  exhausted: string[];
  /** A value went on past the depth to which it is followed. */
  wentDeeper: boolean;
  /** What values were handed to, and that cannot be looked for because there is no head. */
  outOfReach: Omit<ModuleRequest, "from">[];
}

/**
 * The repository as one search sees it. An unchanged file stays unread until this search wants it, even if another has
 * read it. Otherwise the old version, which is searched later, would see more than the new one.
 */
class Surroundings implements Codebase {
  readonly depths = new Map<string, number>();
  wasAsked = false;
  private readonly modules = new Map<string, Module[]>();

  constructor(
    entry: string,
    private readonly version: CodeVersion,
    readonly opened: ReadonlySet<string>,
  ) {
    this.depths.set(entry, 0);
  }

  find(request: ModuleRequest): readonly Module[] | "unread" {
    const { version, depths } = this;
    this.wasAsked = true;
    const paths = version.locate(request);
    if (paths === null || !this.sees(paths) || this.isTooDeep(request, paths)) return "unread";
    const modules = gathered(paths, (path) => this.modulesAt(path));
    if (paths.length > 0 && modules.length === 0) return "unread";
    for (const path of paths) depths.set(path, this.depthOf(path, request));
    return modules;
  }

  sees(paths: readonly string[]): boolean {
    const { version, opened } = this;
    return paths.every((path) => version.wasRead(path) && (opened.has(path) || version.fileAt(path)));
  }

  /** The engine tells modules apart by their identity. */
  modulesAt(path: string): Module[] {
    const modules = this.modules.get(path) ?? this.version.modulesAt(path);
    this.modules.set(path, modules);
    return modules;
  }

  isTooDeep(request: ModuleRequest, paths = this.version.locate(request) ?? []): boolean {
    return paths.some((path) => this.depthOf(path, request) > MAX_FILE_DEPTH);
  }

  private depthOf(path: string, { from }: ModuleRequest): number {
    const depth = (this.depths.get(from.path) ?? 0) + (this.version.fileAt(path) ? 0 : 1);
    return Math.min(depth, this.depths.get(path) ?? depth);
  }
}

interface Attempt extends FileFlows {
  /** The groups of files that would let it see further. */
  unread: string[][];
}

interface FileSearch extends FlowRequest {
  file: ChangedFile;
  codebase: Surroundings;
}

/** One try at each file, with the unchanged paths that `openedFor` lets it see. */
async function attemptEach(
  files: readonly ChangedFile[],
  version: CodeVersion,
  analyser: FileAnalyser,
  openedFor: (file: ChangedFile) => ReadonlySet<string>,
): Promise<Attempt[]> {
  const searchOf = (file: ChangedFile): FileSearch => {
    const path = version.pathOf(file);
    const codebase = new Surroundings(path, version, openedFor(file));
    return { file, codebase, entries: codebase.modulesAt(path) };
  };
  const attempts: Attempt[] = [];
  while (attempts.length < files.length) {
    const { awaitsListing } = version.unchanged;
    const next = files.slice(attempts.length, attempts.length + (awaitsListing ? 1 : SEARCHES_AT_ONCE));
    const searches = next.map(searchOf);
    const withCode = searches.filter(({ entries }) => entries.length > 0);
    const results = await analyser.follow(withCode);
    // Only the listing tells whether an import means another changed file.
    const needsListing = ({ codebase }: FileSearch, index: number) =>
      results[index]?.wanted.length || (codebase.wasAsked && version.size > 1);
    if (awaitsListing && withCode.some(needsListing)) await version.unchanged.list();
    else attempts.push(...searches.map((each) => attemptOf(each, version, results[withCode.indexOf(each)])));
  }
  return attempts;
}

function attemptOf({ file, codebase }: FileSearch, version: CodeVersion, results?: FollowedFlows): Attempt {
  const path = version.pathOf(file);
  const { flows = [], wanted = [], exhausted = [], supplied = [], limit = null } = results ?? {};
  const near = wanted.filter((request) => !codebase.isTooDeep(request));
  const tooMuch = exhausted.includes(path) ? "A function in it is too much work to follow to its end." : null;
  return {
    file,
    flows,
    supplied,
    consulted: [...codebase.depths.keys()],
    limit: limit ?? version.limitAt(path) ?? tooMuch,
    exhausted: exhausted.filter((other) => other !== path),
    wentDeeper: near.length < wanted.length,
    outOfReach: wanted.flatMap((request) =>
      version.locate(request) ? [] : { by: request.by, name: request.name },
    ),
    unread: near.map((request) => version.locate(request) ?? []).filter((paths) => !codebase.sees(paths)),
    opened: codebase.opened,
  };
}

/** Each file is searched by itself, so it takes for unknown a parameter whose callers another file's search has seen. */
export function withCallersSeen(searches: readonly FileFlows[]): FileFlows[] {
  const supplied = new Set(
    searches.flatMap((each) => each.supplied.map(({ file, line }) => `${file}:${line}`)),
  );
  const isSupplied = ({ source, steps: [start] }: Flow) =>
    source?.kind === "parameter" && supplied.has(`${start?.file}:${start?.line}`);
  return searches.map((each) => ({ ...each, flows: each.flows.filter((flow) => !isSupplied(flow)) }));
}

/** Follows the values of each file, reads in one batch what they flow into, and tries again the files that needed it. */
export async function searchFlows(
  files: readonly ChangedFile[],
  version: CodeVersion,
  analyser: FileAnalyser,
  /** Those of the other version. To start with what they opened saves most of the tries. */
  earlier: readonly FileFlows[] = [],
): Promise<FileFlows[]> {
  const known = new Map(earlier.map(({ file, opened }) => [file, opened]));
  await version.read(files.map((file) => [version.pathOf(file)]));
  const attempts = new Map<ChangedFile, Attempt>();
  const openedFor = (file: ChangedFile) => {
    const { opened = known.get(file) ?? [], unread = [] } = attempts.get(file) ?? {};
    return new Set([...opened, ...unread.flat()]);
  };
  let pending = files;
  for (let batches = 0; pending.length > 0; batches++) {
    const tried = await attemptEach(pending, version, analyser, openedFor);
    for (const attempt of tried) attempts.set(attempt.file, attempt);
    const wanting = tried.filter(({ unread }) => unread.length > 0);
    if (batches === MAX_BATCHES) {
      for (const each of wanting) each.wentDeeper = true;
      break;
    }
    await version.read(wanting.flatMap(({ unread }) => unread));
    const seesMore = ({ unread }: Attempt) =>
      unread.some((paths) => paths.every((path) => version.wasRead(path)));
    pending = wanting.filter(seesMore).map(({ file }) => file);
  }
  return [...attempts.values()];
}
