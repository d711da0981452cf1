import { posix } from "node:path";
import { groupBy } from "../group-by.js";

/** Paths, found as plans write them: from the root, from the plan's folder, or by their last few parts. */
export class PathIndex<Item extends { path: string }> {
  private readonly byName: Map<string, Item[]>;
  private readonly answers = new Map<string, Item[]>();

  constructor(items: readonly Item[]) {
    this.byName = groupBy(items, ({ path }) => posix.basename(path).toLowerCase());
  }

  /** The items with this file name, in any folder and letter case. */
  named(path: string): readonly Item[] {
    return this.byName.get(posix.basename(path).toLowerCase()) ?? [];
  }

  /** The items whose path ends in this one, or that this one ends in. */
  matching(path: string): readonly Item[] {
    const known = this.answers.get(path);
    if (known) return known;
    const found = this.named(path).filter((item) => endsIn(item.path, path) || endsIn(path, item.path));
    this.answers.set(path, found);
    return found;
  }
}

export function endsIn(path: string, tail: string): boolean {
  return path.endsWith(tail) && (path.length === tail.length || path.at(-tail.length - 1) === "/");
}

export function foldersAbove(path: string): string[] {
  const parts = path.split("/").slice(0, -1);
  return parts.map((_, index) => parts.slice(0, index + 1).join("/"));
}

/** The paths from the root that a path in the plan may stand for. None when it leads out of the repository. */
export function placesOf(path: string, planPath: string): string[] {
  if (path.startsWith("~")) return [];
  const places = path.startsWith("/") ? [path.slice(1)] : [posix.join(posix.dirname(planPath), path), path];
  return [...new Set(places.map(posix.normalize))].filter(
    (place) => !/^(?:\.\.(?:\/|$)|\/|\.git\/)/.test(place),
  );
}

/** What the repository holds. */
export class RepositoryFiles {
  private readonly paths: Set<string>;
  private readonly folders: Set<string>;
  readonly index: PathIndex<{ path: string }>;

  constructor(
    paths: readonly string[],
    private readonly planPath: string,
  ) {
    this.paths = new Set(paths);
    this.folders = new Set(paths.flatMap(foldersAbove));
    this.index = new PathIndex(paths.map((path) => ({ path })));
  }

  /** A listed entry above the path is a submodule or a link, whose inside is unknown and so given the doubt. */
  has(path: string): boolean {
    const isThere = (place: string) =>
      this.paths.has(place) ||
      this.folders.has(place.replace(/\/$/, "")) ||
      foldersAbove(place).some((folder) => this.paths.has(folder) || this.paths.has(`${folder}/`));
    return (
      placesOf(path, this.planPath).some(isThere) ||
      this.index.matching(path).some((file) => endsIn(file.path, path))
    );
  }
}
