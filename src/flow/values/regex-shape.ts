import { linearRegex } from "../../config/linear-regex.js";

/** The characters that can do harm somewhere. */
const WATCHED = [..." \n!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"];

/** What a regex lets through or picks out, as far as harmful characters go. */
export interface RegexShape {
  startsAnchored: boolean;
  endsAnchored: boolean;
  /** It has only classes of characters, so the other fields say all that it checks. */
  isPlain: boolean;
  hasWildcard: boolean;
  /** No match holds one of these. */
  neverMatches: string[];
  /** Each of these is a match on its own, wherever it stands. */
  alwaysMatches: string[];
}

const TOKEN =
  /\\[pP]\{[^}]*\}|\\x[\da-fA-F]{2}|\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\]|\(\?(?:P?<\w+>|<?[=!]|[a-z]*[:)])|\{\d*,?\d*\}|[\s\S]/g;
const START = /^(\^|\\A)$/;
const END = /^(\$|\\[zZ])$/;
const NO_ATOM = /^([()|*+?^$]|\(\?.*|\{\d*,?\d*\}|\\[AzZbB])$/;
const ONE_CHARACTER = /^([^.]|\\[!-/:-@[-^`{-~])$/;
const MAX_SOURCE = 1_000;

const knownAtoms = new Map<string, readonly string[] | null>();

/** Null when the atom is not understood. */
function matchedBy(atom: string): readonly string[] | null {
  if (!knownAtoms.has(atom)) knownAtoms.set(atom, tryOnWatched(atom));
  return knownAtoms.get(atom) ?? null;
}

function tryOnWatched(atom: string): string[] | null {
  if (ONE_CHARACTER.test(atom)) return WATCHED.filter((character) => character === atom.at(-1));
  try {
    const regex = linearRegex(
      atom
        .replace(/\\h/g, "\\d")
        .replace(/\\u([\da-f]{4})/gi, "\\x{$1}")
        .replace(/\\p\{(Alnum|Alpha|Digit|XDigit|Lower|Upper)\}/g, "\\w"),
    );
    return WATCHED.filter((character) => regex.matches(character));
  } catch {
    return null;
  }
}

/** `a|(b|c)` has two, and so has `(a|b)`. */
function alternativesOf(tokens: readonly string[]): string[][] {
  const alternatives: string[][] = [[]];
  let [depth, outermost] = [0, 0];
  for (const token of tokens) {
    if (token.startsWith("(") && !token.endsWith(")")) outermost += Number(depth++ === 0);
    else if (token === ")") depth--;
    else if (depth === 0) outermost += 2;
    if (token === "|" && depth === 0) alternatives.push([]);
    else alternatives.at(-1)?.push(token);
  }
  return outermost === 1 ? alternativesOf(tokens.slice(1, -1)) : alternatives;
}

function alwaysMatchedBy(alternative: readonly string[]): readonly string[] {
  const [atom = "", ...rest] = alternative;
  const apartFromSlashes = alternative.filter(
    (token) => !NO_ATOM.test(token) && !/^(\\?[/\\]|\[[/\\]+\])$/.test(token),
  );
  if (apartFromSlashes.join("") === "\\.\\." || /^\\\.\{2,?\}$/.test(alternative.join(""))) return [".."];
  return rest.every((token) => token === "+" || token === "*") && !NO_ATOM.test(atom)
    ? (matchedBy(atom) ?? [])
    : [];
}

export function regexShape(source: string, hasLineAnchors: boolean): RegexShape | null {
  if (source.length > MAX_SOURCE) return null;
  const tokens = (source.match(TOKEN) ?? []).filter((token) => !/^\(\?[a-z]+\)$/.test(token));
  const alternatives = alternativesOf(tokens);
  const anchors = (anchor: RegExp, token = "") => anchor.test(token) && (!hasLineAnchors || token.length > 1);
  const matched = new Set(
    tokens.flatMap((token) => (NO_ATOM.test(token) ? [] : (matchedBy(token) ?? WATCHED))),
  );
  return {
    startsAnchored: alternatives.every((each) => anchors(START, each[0])),
    endsAnchored: alternatives.every((each) => anchors(END, each.at(-1))),
    isPlain: tokens.every(
      (token) =>
        /^(\[|\\[wdsp]|[.+*?^$]$|\{|\\[AzZ])/.test(token) && matchedBy(NO_ATOM.test(token) ? "a" : token),
    ),
    hasWildcard: tokens.includes("."),
    neverMatches: WATCHED.filter((character) => !matched.has(character)),
    alwaysMatches: alternatives.flatMap(alwaysMatchedBy),
  };
}
