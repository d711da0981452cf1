import { UNKNOWN_TEXT } from "../flow.js";
import { copyOf } from "../lists.js";
import type { Primitive } from "../program.js";
import { either, type Facts, factsAbout, NO_FACTS } from "./facts.js";
import { ALL_KINDS, isPasted, union } from "./taint.js";
import { meetingTaints } from "./taint-sets.js";
import { contentsOf, type Holdings, textOf, UNKNOWN, type Value } from "./value.js";

const MAX_CONSTANTS = 8;
const MAX_NAMES = 8;

/** Languages disagree about zero and the empty string, so those can be either. */
const canBe = (constant: Primitive, truth: boolean) =>
  constant === 0 || constant === "" || Boolean(constant) === truth;

/** What it shows that a value is true, or false. Null when it cannot be. */
export function factsWhen(value: Value, truth: boolean): Facts | null {
  if (value.constants && !value.constants.some((constant) => canBe(constant, truth))) return null;
  const stated = truth ? value.whenTrue : value.whenFalse;
  if (stated !== undefined) return stated;
  // Input that is false is empty.
  return truth || value.taints.length === 0
    ? NO_FACTS
    : factsAbout(
        value.taints.filter((taint) => !isPasted(taint)),
        { safeFor: [ALL_KINDS], isEmpty: true },
      );
}

export const isCheck = ({ whenTrue, whenFalse }: Value): boolean =>
  whenTrue !== undefined || whenFalse !== undefined;

function sharedText(one: Value, other: Value): string | undefined {
  const [first, second] = [textOf(one), textOf(other)];
  if (first === second) return first;
  let length = 0;
  while (first[length] === second[length]) length++;
  return length === 0 ? undefined : first.slice(0, length) + UNKNOWN_TEXT;
}

function joinContents(one: Holdings | undefined, other: Holdings | undefined): Holdings | undefined {
  if (!one || !other || one === other) return one ?? other;
  const fields = copyOf(one.fields);
  for (const [key, field] of other.fields) fields.set(key, join(one.fields.get(key) ?? field, field));
  return contentsOf(fields, one.length === other.length ? one.length : null);
}

/** A value that is one or the other. */
export function join(one: Value, other: Value): Value {
  if (one === other) return one;
  const constants = one.constants && other.constants && [...new Set([...one.constants, ...other.constants])];
  const hasFacts = isCheck(one) || isCheck(other);
  const isNull = (value: Value) => value.constants?.every((constant) => constant === null);
  return {
    taints: other.taints.length === 0 ? one.taints : meetingTaints(one.taints, other.taints),
    names: union(one.names ?? [], other.names ?? []).slice(0, MAX_NAMES),
    constants: constants && constants.length <= MAX_CONSTANTS ? constants : undefined,
    text: isNull(one) ? textOf(other) : isNull(other) ? textOf(one) : sharedText(one, other),
    regex: one.regex ?? other.regex,
    contents: joinContents(one.contents, other.contents),
    whenTrue: hasFacts ? either(factsWhen(one, true), factsWhen(other, true)) : undefined,
    whenFalse: hasFacts ? either(factsWhen(one, false), factsWhen(other, false)) : undefined,
    closures: one.closures ?? other.closures,
    calls: one.calls ?? other.calls,
    type: one.type ?? other.type,
    imports: one.imports ?? other.imports,
    unread: one.unread ?? other.unread,
    chosenBy: one.chosenBy ?? other.chosenBy,
  };
}

export const joinAll = (values: readonly Value[]): Value =>
  values.length === 0 ? UNKNOWN : values.reduce(join);
