import { copyOf } from "../lists.js";
import { ALL_KINDS, isPieceOf, madeSafe, PREFIX_DOUBT, type Safety, type Taint, union } from "./taint.js";

/** What a check showed about some data, on the path where it came out one way. */
export interface Fact extends Safety {
  subject: Taint;
  /** For a doubt: how the check came out. Where both ways meet again, it has guarded nothing. */
  outcome?: boolean | undefined;
  /** It is harmless only for being absent, which is no check of what it holds. */
  isEmpty?: boolean;
  /** It starts with a trusted folder, which counts once the path is known to be normalised. */
  isUnderRoot?: boolean;
}

/** By their subjects' keys. */
export type Facts = ReadonlyMap<string, Fact>;

export const NO_FACTS: Facts = new Map();

export type Showing = Partial<Omit<Fact, "subject">>;

export function factsAbout(taints: readonly Taint[], found: Showing): Facts {
  const { safeFor = [], lacks = [], doubt = null, outcome, isEmpty = false, isUnderRoot = false } = found;
  const facts = new Map<string, Fact>();
  for (const subject of taints) {
    if (subject.origin.is === "unread") continue;
    const fact: Fact = { subject, safeFor, lacks, doubt, outcome, isEmpty, isUnderRoot };
    facts.set(subject.key, isUnderRoot && subject.isNormalPath ? { ...fact, safeFor: ["path"] } : fact);
    if (!subject.decides) continue;
    const { whole, kinds } = subject.decides;
    const isSettled = safeFor.includes(ALL_KINDS);
    facts.set(whole.key, {
      subject: whole,
      safeFor: isSettled ? kinds : [],
      lacks: [],
      doubt: isSettled ? null : (doubt ?? "A part of it is checked, in a way that was not understood."),
      outcome,
    });
  }
  return facts;
}

/** What holds when both hold. */
export function both(one: Facts, other: Facts): Facts {
  if (one.size === 0 || one === other) return other;
  if (other.size === 0) return one;
  const facts = copyOf(one);
  other.forEach((fact, key) => {
    facts.set(key, combined(one.get(key) ?? fact, fact));
  });
  return facts;
}

export function combined(one: Fact, other: Fact): Fact {
  if (one === other) return one;
  const first = one.doubt === null || (one.doubt === PREFIX_DOUBT && other.doubt !== null) ? other : one;
  return { ...first, safeFor: union(one.safeFor, other.safeFor), lacks: union(one.lacks, other.lacks) };
}

/** What holds when it is not known which holds. Null is a path that cannot be taken. */
export function either(one: Facts | null, other: Facts | null): Facts | null {
  if (!one || !other || one === other) return one ?? other;
  if (one.size === 0 || other.size === 0) return NO_FACTS;
  const facts = new Map<string, Fact>();
  for (const [key, fact] of one) {
    const rival = other.get(key) ?? wholeFact(other, key);
    const shared = rival && sharedFact(fact, rival);
    if (shared) facts.set(key, shared);
  }
  // Of a function's many exits `one` soon holds nothing, while each `other` holds all the checks above it.
  if (![...one.values()].some(isHarmless)) return facts;
  for (const [key, fact] of other) if (!one.has(key) && wholeFact(one, key)) facts.set(key, fact);
  return facts;
}

export const isHarmless = (fact: Fact | undefined) => fact?.safeFor.includes(ALL_KINDS);

/** Whether it shows something certain about what the data holds. */
export const isSure = (fact: Fact | undefined): boolean =>
  fact !== undefined && !fact.isEmpty && fact.safeFor.length + fact.lacks.length > 0;

/** That the whole of which `key` is a piece is harmless, as when it is empty. */
function wholeFact(facts: Facts, key: string): Fact | undefined {
  for (let around = key.replace(/^decoded /, ""); around !== ""; around = keyAround(around))
    if (isHarmless(facts.get(around))) return facts.get(around);
  return undefined;
}

function sharedFact(one: Fact, other: Fact): Fact | null {
  if (one === other || other.safeFor.includes(ALL_KINDS)) return one;
  if (one.safeFor.includes(ALL_KINDS)) return other;
  const safeFor = one.safeFor.filter((kind) => other.safeFor.includes(kind));
  const lacks = one.lacks.filter((text) => other.lacks.includes(text));
  const isOpposite = one.outcome !== undefined && other.outcome === !one.outcome;
  const first = one.doubt === null ? other : one;
  const doubt = isOpposite ? null : first.doubt;
  return safeFor.length + lacks.length > 0 || doubt !== null ? { ...first, safeFor, lacks, doubt } : null;
}

/** `a.b` for `a.b.c`, and nothing for `a`. */
export const keyAround = (key: string): string => key.slice(0, Math.max(0, key.lastIndexOf(".")));

/** The taint with all that is known about it. Null when it is harmless. */
export function inLightOf(facts: Facts, taint: Taint): Taint | null {
  if (facts.size === 0) return taint;
  let known = taint;
  for (let { key } = taint; key !== ""; key = keyAround(key)) {
    const fact = facts.get(key);
    if (fact?.safeFor.includes(ALL_KINDS)) return null;
    // That an object was tested says little about one of its members.
    if (fact)
      known = madeSafe(
        known,
        key === taint.key || isPieceOf(taint, key)
          ? fact
          : { ...fact, doubt: fact.outcome === undefined ? fact.doubt : null },
      );
  }
  return taint.isDecoded && wholeFact(facts, taint.key) ? null : known;
}
