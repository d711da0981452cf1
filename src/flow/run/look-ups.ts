import { copyOf } from "../lists.js";
import { isList } from "../values/containers.js";
import { both, isSure, NO_FACTS } from "../values/facts.js";
import { factsWhen } from "../values/join.js";
import { isOfThis, isPasted, type Taint, THIS, wholeOf } from "../values/taint.js";
import { amended, mapFields, type Value } from "../values/value.js";
import { unclear } from "./checks.js";
import { operandTaints } from "./operands.js";
import type { MadeCall, Run } from "./run.js";

/** Code that was not seen may look a value up or validate it, so a test of the call's result may guard the value. */

const MAX_LOOKED_UP = 12;
const MAX_HANDED = 32;

/** What a call is given as data, also inside a filter such as `{ where: { name } }`. */
export const keysGiven = (site: MadeCall): Taint[] => operandTaints(site).filter((taint) => !isPasted(taint));

/** Keeps those that are parameters, for the function's callers. */
export function noteLookUps({ summary }: Run, keys: readonly Taint[]): void {
  if (!summary) return;
  const { lookedUp } = summary;
  for (const key of keys) {
    const isOwn = key.origin.is === "parameter" && key.origin.owner === summary && key.origin.index !== THIS;
    if (isOwn && lookedUp.length < MAX_LOOKED_UP && !lookedUp.some((each) => each.key === key.key))
      lookedUp.push(key);
  }
}

/** Notes a call that may refuse these keys by throwing. */
export function noteHandover(run: Run, keys: readonly Taint[], { label }: MadeCall): void {
  for (const { key } of keys.filter((taint) => !isOfThis(taint)).map(wholeOf)) {
    const { handedTo } = run.state;
    if (!handedTo.has(key) && handedTo.size < MAX_HANDED)
      run.state.handedTo = copyOf(handedTo).set(key, label);
  }
}

/** A result that shows nothing certain about what was tested may still be a guard. */
export function withUnclearTests(result: Value, tested: readonly Taint[], { label }: MadeCall): Value {
  if (tested.length === 0) return result;
  const [whenTrue, whenFalse] = [factsWhen(result, true), factsWhen(result, false)];
  const isSettled = ({ key }: Taint) => isSure(whenTrue?.get(key)) || whenFalse?.get(key)?.safeFor.length;
  const doubts = unclear(
    tested.filter((taint) => !isSettled(taint)),
    `\`${label}()\``,
  );
  if (!doubts.whenTrue || !doubts.whenFalse) return result;
  return amended(result, {
    whenTrue: whenTrue && both(whenTrue, doubts.whenTrue),
    whenFalse: whenFalse && both(whenFalse, doubts.whenFalse),
  });
}

/** The result of a call that looked these up. One that is only the key again says nothing about it. */
export function asLookUp(run: Run, result: Value, keys: readonly Taint[], site: MadeCall): Value {
  if (keys.length === 0) return result;
  noteLookUps(run, keys);
  const found = (value: Value) =>
    withUnclearTests(
      value,
      keys.map(wholeOf).filter(({ key }) => !value.taints.some((taint) => taint.key.startsWith(key))),
      site,
    );
  // Any of Go's results may be the one that is tested.
  return run.scope.traits.returnsErrors && result.contents && isList(result)
    ? amended(result, { contents: mapFields(result.contents, found) })
    : found(result);
}

/** What is read from a look-up's result, as by `.first()`, `.rows` or `len()`, is there only if that found something. */
export function readFromLookUp({ whenTrue }: Value, read: Value): Value {
  if (!whenTrue?.size || read.taints.length > 0 || read.constants) return read;
  const doubts = [...whenTrue].filter(([, { doubt, outcome }]) => doubt !== null && outcome === true);
  return doubts.length === 0 || read.whenTrue === null
    ? read
    : amended(read, { whenTrue: both(new Map(doubts), read.whenTrue ?? NO_FACTS) });
}
