import { unquote } from "../diff/file-names.js";
import { decodeText } from "./decode-text.js";
import type { Snapshot } from "./types.js";
import { wildcardMatcher } from "./wildcard.js";

/** Bounds the number of files asked for when a path is nested absurdly deep. */
const MAX_DEPTH = 40;
const NAMES = ["linguist-generated", "linguist-vendored", "diff"] as const;

/** True where set, false where unset, absent where nothing is said. */
export type Attributes = { [name in (typeof NAMES)[number]]?: boolean | undefined };

interface AttributeLine {
  matches(path: string): boolean;
  attributes: Attributes;
}

/** Reads the `.gitattributes` files that govern `paths`, and answers for any of those paths. */
export async function loadAttributes(
  tree: Snapshot | null,
  paths: readonly string[],
): Promise<(path: string) => Attributes> {
  const wanted = [...new Set(paths.flatMap(foldersAbove))].map((folder) => `${folder}.gitattributes`);
  const found = tree && wanted.length > 0 ? await tree.read(wanted) : [];
  const files = new Map([...found].map(([path, bytes]) => [path, parseAttributes(decodeText(bytes))]));
  return (path) => {
    const attributes: Attributes = {};
    for (const folder of foldersAbove(path)) {
      for (const line of files.get(`${folder}.gitattributes`) ?? []) {
        if (line.matches(path.slice(folder.length))) Object.assign(attributes, line.attributes);
      }
    }
    return attributes;
  };
}

/** The root first, so that deeper files override it. */
function foldersAbove(path: string): string[] {
  const folders = [""];
  let slash = path.indexOf("/");
  for (; slash >= 0 && folders.length < MAX_DEPTH; slash = path.indexOf("/", slash + 1)) {
    folders.push(path.slice(0, slash + 1));
  }
  return folders;
}

function parseAttributes(text: string): AttributeLine[] {
  return text.split("\n").flatMap((line) => {
    const [, pattern, settings = ""] =
      /^("(?:[^"\\]|\\.)*"|\S+)\s(.*)/.exec(line.trim().slice(0, 2048)) ?? [];
    if (pattern === undefined || /^(#|!|\[attr\])/.test(pattern)) return [];
    const attributes: Attributes = Object.assign({}, ...settings.split(/\s+/).map(parseSetting));
    return Object.keys(attributes).length > 0
      ? { matches: wildcardMatcher(unquote(pattern)), attributes }
      : [];
  });
}

function parseSetting(setting: string): Attributes {
  if (setting === "binary") return { diff: false };
  const [, sign, written, value] = /^([-!]?)([^=]*)=?(.*)/.exec(setting) ?? [];
  const name = NAMES.find((known) => known === written);
  if (!name) return {};
  return { [name]: sign === "!" ? undefined : sign !== "-" && value !== "false" };
}
