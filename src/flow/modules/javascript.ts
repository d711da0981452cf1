import { builtinModules } from "node:module";
import {
  best,
  closeness,
  depthOf,
  firstPresent,
  foldersOutwardFrom,
  isInside,
  isRelative,
  joined,
  type Locator,
  rootOf,
} from "./locator.js";
import { folderOf, lastPartOf, type PathIndex } from "./path-index.js";

const TYPED = [".ts", ".tsx", ".mts", ".cts"];
const PLAIN = [".js", ".jsx", ".mjs", ".cjs"];
const COMPILED_FROM: Record<string, string[]> = {
  ".js": [".ts", ".tsx"],
  ".jsx": [".tsx"],
  ".mjs": [".mts"],
  ".cjs": [".cts"],
};
const ALIAS = /^(?:[@~#]\/|~~\/|@@\/|[#$](?=\w))/;
const SOURCE_FOLDERS = new Set(["src", "app", "lib", "js", "javascript"]);
const BUILT_IN = new Set(builtinModules);

export const javascriptLocator: Locator = {
  byImport(specifier, { path, language }, index) {
    const extensions = language === "javascript" ? [...PLAIN, ...TYPED] : [...TYPED, ...PLAIN];
    if (isRelative(specifier)) {
      const target = joined(folderOf(path), specifier);
      const isFolder = /(^|\/)\.{0,2}$/.test(specifier);
      return firstPresent(isFolder ? indexFiles(target, extensions) : spellings(target, extensions), index);
    }
    if (ALIAS.test(specifier))
      return aliased(spellings(specifier.replace(ALIAS, ""), extensions), path, index);
    if (!/^\w[^/]*\/./.test(specifier) || BUILT_IN.has(specifier)) return [];
    // `src/db` or `utils/text`, from a base URL. Elsewhere than at the package's top it is a library's file.
    const home = packageOf(path, index);
    const targets = [joined(home, specifier), joined(home, "src", specifier)];
    return firstPresent(
      targets.flatMap((target) => spellings(target, extensions)),
      index,
    );
  },
};

const withEach = (extensions: string[], path: string) => extensions.map((extension) => path + extension);

const indexFiles = (folder: string, extensions: string[]) => withEach(extensions, joined(folder, "index"));

/** The files that `target` may stand for, in the order in which they are tried. */
function spellings(target: string, extensions: string[]): string[] {
  const written = /\.\w+$/.exec(target)?.[0] ?? "";
  const sources = (COMPILED_FROM[written] ?? []).map((source) => target.slice(0, -written.length) + source);
  return [
    ...(extensions.includes(written) ? [target] : []),
    ...sources,
    ...withEach(extensions, target),
    ...indexFiles(target, extensions),
  ];
}

const packageOf = (path: string, index: PathIndex) =>
  foldersOutwardFrom(path).find((folder) => index.has(joined(folder, "package.json"))) ?? "";

/** An alias stands for a folder near the top of the importer's package. */
function aliased(suffixes: string[], from: string, index: PathIndex): string[] {
  const home = packageOf(from, index);
  const candidates = suffixes
    .flatMap((suffix) => index.filesEndingIn(suffix).map((path) => ({ path, root: rootOf(path, suffix) })))
    .filter(({ root }) => isInside(from, root) || SOURCE_FOLDERS.has(lastPartOf(root)))
    .filter(({ root }) => packageOf(joined(root, "index"), index) === home);
  const highest = best(candidates, ({ root }) => -depthOf(root));
  const [first, ...others] = best(highest, ({ root }) => closeness(root, from));
  return first && others.every(({ root }) => root === first.root) ? [first.path] : [];
}
