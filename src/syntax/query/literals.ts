import { withoutMetavariables } from "./metavariables.js";
import { RELATION_NAMES } from "./relations.js";
import type { Query } from "./types.js";

/**
 * Text, in lower case, that a file must hold before a search can succeed in it. Checking that first spares
 * most rules from being compiled at all. `{ all: [] }` asks for nothing.
 */
export type Need = string | { all: Need[] } | { any: Need[] };

const NOTHING: Need = { all: [] };

/** Each need is checked for each file, so it is kept as flat as it can be. */
function allOf(parts: readonly Need[]): Need {
  const all = parts.flatMap((part) => (typeof part !== "string" && "all" in part ? part.all : part));
  return all.length === 1 ? (all[0] as Need) : { all };
}

function anyOf(any: Need[]): Need {
  return any.length === 1 ? (any[0] as Need) : { any };
}

export function isMet(need: Need, lowerCase: { includes(literal: string): boolean }): boolean {
  if (typeof need === "string") return lowerCase.includes(need);
  const isAll = "all" in need;
  for (const part of isAll ? need.all : need.any) if (isMet(part, lowerCase) !== isAll) return !isAll;
  return isAll;
}

const TRIPLES = 1 << 15;

const tripleAt = (text: string, at: number) =>
  (text.charCodeAt(at) * 1021 + text.charCodeAt(at + 1) * 31 + text.charCodeAt(at + 2)) % TRIPLES;

/** The hashes of a text's runs of three characters, which rule out most literals without a search. */
function triplesOf(text: string): Uint8Array {
  const triples = new Uint8Array(TRIPLES);
  for (let at = 0; at + 2 < text.length; at++) triples[tripleAt(text, at)] = 1;
  return triples;
}

/** Making the hashes takes about as long as this many searches. */
const SEARCHES_BEFORE_TRIPLES = 50;

/** A long text in lower case, which many rules ask for the same literals. */
export class Literals {
  private readonly answers = new Map<string, boolean>();
  private readonly lowerCase: string;
  private triples: Uint8Array | undefined;

  constructor(text: string) {
    this.lowerCase = text.toLowerCase();
  }

  includes(literal: string): boolean {
    const { triples, answers, lowerCase } = this;
    for (let at = 0; triples && at + 2 < literal.length; at++)
      if (triples[tripleAt(literal, at)] === 0) return false;
    const isThere = answers.get(literal) ?? lowerCase.includes(literal);
    answers.set(literal, isThere);
    if (answers.size > SEARCHES_BEFORE_TRIPLES) this.triples ??= triplesOf(lowerCase);
    return isThere;
  }
}

const REGEX_TOKEN =
  /\\Q.*?(?:\\E|$)|\\[pPx](?:\{[^}]*\}|\w\w?)|\\\d+|\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\]|\(\?[\w-]*\)|\((?:\?[\w-]*:|\?P?<\w+>)?|(?:[*+?]|\{\d+,?\d*\})\??|\$[A-Z][A-Z\d_]*|./gs;
const FLAGS = /^\(\?[\w-]*\)$/;
const QUANTIFIER = /^(?:[*+?]|\{\d)/;
const OPTIONAL = /[*?]|\{0/;
const LITERAL = /^(?:\\[^\w]|[^\\.^$\P{ASCII}])$/u;

/** `<{7}` asks for far more than `<`. RE2 refuses a count above 1,000. */
const leastRepeats = (quantifier: string) => Math.min(1000, Number(/^\{(\d+)/.exec(quantifier)?.[1] ?? 1));

export function regexNeed(source: string): Need {
  const tokens = source.match(REGEX_TOKEN)?.filter((token) => !FLAGS.test(token)) ?? [];
  let at = 0;

  function alternatives(): Need {
    const any = [sequence()];
    while (tokens[at++] === "|") any.push(sequence());
    return anyOf(any);
  }

  function sequence(): Need {
    const all: Need[] = [];
    let run = "";
    const endRun = () => {
      if (run !== "") all.push(run.toLowerCase());
      run = "";
    };
    for (let token = tokens[at]; token !== undefined && token !== "|" && token !== ")"; token = tokens[at]) {
      at++;
      const group = token.startsWith("(") ? alternatives() : null;
      let quantifier = "";
      while (QUANTIFIER.test(tokens[at] ?? "")) quantifier += tokens[at++];
      const isRequired = !OPTIONAL.test(quantifier);
      const isLiteral = !group && LITERAL.test(token);
      if (isLiteral && isRequired) run += token.slice(-1).repeat(leastRepeats(quantifier));
      if (!isLiteral || quantifier) endRun();
      if (group && isRequired) all.push(group);
    }
    endRun();
    return allOf(all);
  }

  return alternatives();
}

function patternNeed(pattern: string): Need {
  const words =
    withoutMetavariables(pattern)
      .toLowerCase()
      .match(/[a-z_]\w+/g) ?? [];
  return allOf(words.sort((left, right) => right.length - left.length));
}

export function queryNeed(query: Query, utils: Record<string, Query>): Need {
  if (query.astGrep) return queryNeed(query.astGrep.rule, query.astGrep.utils);
  const of = (part: Query | undefined): Need => (part ? queryNeed(part, utils) : NOTHING);
  const all: Need[] = [];
  if (query.pattern) {
    const needs = query.pattern.map(({ context, selector, strictness = "smart" }) =>
      selector === undefined && strictness === "smart" ? patternNeed(context) : NOTHING,
    );
    all.push(anyOf(needs));
  }
  if (query.regex) all.push(anyOf(query.regex.map(regexNeed)));
  // The blanks that stand for a comment or a string are not in the file, so a space is never needed.
  for (const sources of [query.code, query.uncommented])
    if (sources) all.push(anyOf(sources.map((source) => regexNeed(source.replaceAll(" ", ".")))));
  if (query.any) all.push(anyOf(query.any.map(of)));
  if (query.matches !== undefined) {
    const { [query.matches]: util, ...others } = utils;
    if (util) all.push(queryNeed(util, others));
  }
  // A constraint is passed over when its capture is not made, so it is needed only if every pattern makes it.
  const isCaptured = (name: string) =>
    query.pattern?.every(({ context }) => new RegExp(`\\$${name}\\b`).test(context));
  const parts = [
    ...(query.all ?? []),
    ...Object.entries(query.constraints ?? {}).flatMap(([name, part]) => (isCaptured(name) ? part : [])),
    ...Object.values(query.flows ?? {}).map((flow) => flow.from),
    ...[...RELATION_NAMES, "function" as const, "in_function" as const, "in_file" as const].flatMap(
      (key) => query[key] ?? [],
    ),
  ];
  return allOf([...all, ...parts.map(of)]);
}
