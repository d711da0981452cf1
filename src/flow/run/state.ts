import { both, either, type Facts, NO_FACTS } from "../values/facts.js";
import { factsWhen, join } from "../values/join.js";
import { amended, knowing, type Value } from "../values/value.js";
import { Variables } from "./variables.js";

/** What is known at one point of one path through a function. */
export interface State {
  variables: Variables;
  facts: Facts;
  /** By its key, the data that a path has given to a store or to code that was not seen, and the call that took it. */
  handedTo: ReadonlyMap<string, string>;
  /** No path gets here. */
  isDead: boolean;
}

const NOTHING_HANDED: State["handedTo"] = new Map();

const emptyState = (isDead: boolean): State => ({
  variables: new Variables(),
  facts: NO_FACTS,
  handedTo: NOTHING_HANDED,
  isDead,
});

export const newState = (): State => emptyState(false);

export const deadState = (): State => emptyState(true);

export const forked = (state: State): State => ({
  variables: state.variables.copy(),
  facts: state.facts,
  handedTo: state.handedTo,
  isDead: state.isDead,
});

/** The path on which a value is true, or false. */
export function assuming(state: State, value: Value, truth: boolean): State {
  const facts = state.isDead ? null : factsWhen(value, truth);
  return facts
    ? {
        variables: state.variables.copy(),
        facts: both(state.facts, facts),
        handedTo: state.handedTo,
        isDead: false,
      }
    : deadState();
}

/** A value as it leaves a path. A flag that is set there still shows what was checked on the way. */
export function leaving({ facts }: State, value: Value, isVerdict = false): Value {
  if (facts.size === 0) return value;
  const when = (truth: boolean) => {
    const own = factsWhen(value, truth);
    return own && both(facts, own);
  };
  const isFlag =
    isVerdict ||
    value.constants !== undefined ||
    value.whenTrue !== undefined ||
    value.contents?.length === 0;
  return isFlag
    ? amended(knowing(facts, value), { whenTrue: when(true), whenFalse: when(false) })
    : knowing(facts, value);
}

function mergedVariables(one: State, other: State): Variables {
  const variables = one.variables.copy();
  if (variables.isSharedWith(other.variables)) return variables;
  one.variables.forEach((value, name) => {
    if (!other.variables.has(name)) variables.set(name, knowing(one.facts, value));
  });
  other.variables.forEach((value, name) => {
    const rival = one.variables.get(name);
    if (rival === value) return;
    variables.set(
      name,
      rival ? join(leaving(one, rival), leaving(other, value)) : knowing(other.facts, value),
    );
  });
  return variables;
}

/** Where two paths meet. */
export function merged(one: State, other: State): State {
  if (one.isDead || other.isDead) return one.isDead ? other : one;
  const facts = either(one.facts, other.facts) ?? NO_FACTS;
  const addsNothing = one.handedTo === other.handedTo || other.handedTo.size === 0;
  const handedTo = addsNothing ? one.handedTo : new Map([...one.handedTo, ...other.handedTo]);
  return { variables: mergedVariables(one, other), facts, handedTo, isDead: false };
}

export const mergedAll = (states: readonly State[]): State => states.reduce(merged, deadState());
