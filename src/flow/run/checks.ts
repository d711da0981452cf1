import { UNKNOWN_TEXT } from "../flow.js";
import { itemsOf } from "../values/containers.js";
import { both, type Facts, factsAbout, NO_FACTS, type Showing } from "../values/facts.js";
import type { RegexShape } from "../values/regex-shape.js";
import {
  ALL_KINDS,
  isOfThis,
  isPiece,
  isUntrusted,
  PREFIX_DOUBT,
  type Taint,
  THIS,
  wholeOf,
} from "../values/taint.js";
import { allTaints, constantOf, constantValue, textOf, UNKNOWN, type Value } from "../values/value.js";

/** What the ways to test a value show about it. Each gives the test's result. */

export const HARMLESS: Showing = { safeFor: [ALL_KINDS] };

export const check = (whenTrue: Facts, whenFalse: Facts): Value => ({ taints: [], whenTrue, whenFalse });

/** The one key that does harm as a whole, so that refusing it by name is enough. */
const PROTO = "__proto__";

const isTrusted = (value: Value) => !allTaints(value).some(isUntrusted);

/** One test, with what two readings of it show. */
function together(one: Value, other: Value): Value {
  if (one === UNKNOWN || other === UNKNOWN) return one === UNKNOWN ? other : one;
  const on = (path: "whenTrue" | "whenFalse") => both(one[path] ?? NO_FACTS, other[path] ?? NO_FACTS);
  return check(on("whenTrue"), on("whenFalse"));
}

/** A test whose meaning is not known may guard either path. `more` is what is known of each. */
export function unclear(
  taints: readonly Taint[],
  what: string,
  more: { whenTrue?: Showing; whenFalse?: Showing } = {},
): Value {
  if (taints.length === 0) return UNKNOWN;
  const doubt = `It is checked by ${what}, which may make it safe.`;
  return check(
    factsAbout(taints, { doubt, outcome: true, ...more.whenTrue }),
    factsAbout(taints, { doubt, outcome: false, ...more.whenFalse }),
  );
}

/** Whether `part` is in `whole`: an item in a list, or text in a text. */
export function contains(whole: Value, part: Value): Value {
  const [text, sought] = [constantOf(whole), constantOf(part)];
  if (typeof text === "string" && typeof sought === "string") return constantValue(text.includes(sought));
  if (typeof sought === "string") return containsText(whole.taints, [sought]);
  // A loop over a list of forbidden texts.
  if (part.taints.length === 0) return unclear(whole.taints, "a search");
  const refusesProto = itemsOf(whole).some((item) => item.constants?.includes(PROTO));
  const otherwise = refusesProto ? factsAbout(part.taints, { lacks: [PROTO] }) : NO_FACTS;
  const asMember = isTrusted(whole) ? check(factsAbout(part.taints, HARMLESS), otherwise) : UNKNOWN;
  // The same loop, where the list is a field.
  const searched = part.taints.every(isOfThis) ? whole.taints.filter((taint) => !isOfThis(taint)) : [];
  return together(asMember, unclear(searched, "a search"));
}

function containsText(taints: readonly Taint[], sought: readonly string[]): Value {
  const lacks = sought.flatMap((text) =>
    /^[/\\]?\.\.[/\\]?$/.test(text) ? ".." : /^[^\w]$/.test(text) ? text : [],
  );
  if (lacks.length === 0) return UNKNOWN;
  // What a piece lacks, the whole may have, but hardly in a way that the author missed.
  return check(NO_FACTS, factsAbout([...taints, ...taints.map(wholeOf)], { lacks }));
}

/** An address that starts like this has its host fixed. */
const FIXED_HOST = /^(\w+:)?\/\/[^/]+\/|^\/[^/\\]/;

export function startsWith(value: Value, prefix: Value): Value {
  const [text, start] = [constantOf(value), constantOf(prefix)];
  if (typeof text === "string" && typeof start === "string") return constantValue(text.startsWith(start));
  const inPrefix = new Set(allTaints(prefix).map(({ key }) => key));
  const taints = value.taints.filter(({ key }) => !inPrefix.has(key));
  const known = textOf(prefix.contents ? (itemsOf(prefix)[0] ?? UNKNOWN) : prefix);
  if (known.startsWith("..")) return unclear(taints, "its start", { whenFalse: { isUnderRoot: true } });
  const isFolder = (known.includes(UNKNOWN_TEXT) || known.length > 1) && !/^https?\b/.test(known);
  const safeFor = FIXED_HOST.test(known) ? ["url", "redirect"] : [];
  // A helper's prefix may be a scheme as well as a folder.
  const isGiven = prefix.taints.some(({ origin }) => origin.is === "parameter" && origin.index !== THIS);
  const ofFolder = isFolder && !isGiven ? { doubt: PREFIX_DOUBT } : {};
  const { whenTrue, whenFalse } = unclear(taints, "its start", {
    whenTrue: { isUnderRoot: isFolder, safeFor, ...ofFolder },
    whenFalse: ofFolder,
  });
  // That it does not start with some word rules out little.
  return { taints: [], whenTrue, whenFalse: /^\/?\w/.test(known) ? NO_FACTS : whenFalse };
}

/** What it shows about a value that it equals another: that it is trusted, or as clean as its own cleaned copy. */
function factsOfEquality(value: Value, rival: Value): Facts {
  if (isTrusted(rival) && !rival.taints.some(({ key }) => value.taints.some((taint) => taint.key === key)))
    return factsAbout(value.taints, HARMLESS);
  const copies = rival.taints.flatMap(({ key, safeFor, lacks }) =>
    factsAbout(
      value.taints.filter((taint) => key.startsWith(taint.key)),
      { safeFor, lacks },
    ),
  );
  return copies.reduce(both, NO_FACTS);
}

export function equals(one: Value, other: Value): Value {
  if (one.taints.length + other.taints.length === 0) return UNKNOWN;
  const isProto = [one, other].some((value) => constantOf(value) === PROTO);
  const otherwise = isProto ? factsAbout([...one.taints, ...other.taints], { lacks: [PROTO] }) : NO_FACTS;
  const asWholes = check(both(factsOfEquality(one, other), factsOfEquality(other, one)), otherwise);
  return together(asWholes, together(characterTest(one, other), characterTest(other, one)));
}

/** `url[1] != "/"` tests the text that the character is from. */
function characterTest({ taints }: Value, rival: Value): Value {
  const mark = constantOf(rival);
  if (typeof mark !== "string" || !/^\W$/.test(mark)) return UNKNOWN;
  return unclear(taints.filter(isPiece).map(wholeOf), "one of its characters");
}

interface Anchoring {
  start: boolean;
  end: boolean;
}

export function matches({ taints }: Value, shape: RegexShape | null, anchoring: Anchoring): Value {
  if (!shape) return unclear(taints, "a regex");
  const isWhole = (shape.startsAnchored || anchoring.start) && (shape.endsAnchored || anchoring.end);
  const isSearch = !shape.startsAnchored && !anchoring.start && shape.alwaysMatches.length > 0;
  const understood = shape.isPlain ? { doubt: null } : {};
  return unclear(taints, "a regex", {
    whenTrue: { ...understood, lacks: isWhole ? shape.neverMatches : [] },
    whenFalse: isSearch ? { lacks: shape.alwaysMatches } : understood,
  });
}
