import { type ModuleRequest, UNKNOWN_TEXT } from "../flow.js";
import { copyOf, followedBy } from "../lists.js";
import type { ClassDefinition, FunctionDefinition, Module, Primitive } from "../program.js";
import { type Facts, inLightOf } from "./facts.js";
import type { Taint } from "./taint.js";
import { mergeTaints } from "./taint-sets.js";

/** The latest value of each variable of a function or block, which is what its closures see. */
export interface Captured {
  values: Map<string, Value>;
  outer: Captured | null;
}

/** A class of the project, or something else that has methods. */
export interface ProjectType {
  name: string;
  module: Module;
  definition: ClassDefinition | null;
  /** The class that it is nested in. */
  outer: ProjectType | null;
}

export interface Closure {
  definition: FunctionDefinition;
  module: Module;
  /** The class of a method, or of the method that made the closure. */
  type: ProjectType | null;
  /** The parameters that one kind of call sets to true or false. Such a call has a summary of its own. */
  flags?: ReadonlyMap<number, boolean>;
  /** Null for a method or a top-level function. */
  home: { captured: Captured; facts: Facts } | null;
}

/** What is known about a value. With nothing set, it is unknown and trusted. */
export interface Value {
  taints: readonly Taint[];
  /** The vocabulary's names for it. */
  names?: readonly string[] | undefined;
  /** It is one of these. */
  constants?: readonly Primitive[] | undefined;
  /** As far as it is known. */
  text?: string | undefined;
  regex?: { source: string; flags: string } | undefined;
  contents?: Holdings | undefined;
  /** What its being true or false shows. Null where it cannot be. */
  whenTrue?: Facts | null | undefined;
  whenFalse?: Facts | null | undefined;
  /** For the position at which something was found: what it shows that this is the start. Being true means found. */
  whenAtStart?: { yes: Facts; no: Facts } | undefined;
  /** A function and its overloads. */
  closures?: readonly Closure[] | undefined;
  type?: ProjectType | undefined;
  /** An import, whose files are looked for once a member is read. */
  imports?: ModuleRequest | undefined;
  /** It comes from a file that is not read yet. */
  unread?: ModuleRequest | undefined;
  /** Its declared type is a number or the like. */
  holdsNoText?: boolean | undefined;
  /** For a field: why what it is filled with may be safe. */
  doubt?: string | undefined;
  /** For a function that was passed in: the arguments of each call of it, added as they are met. */
  calls?: Value[][] | undefined;
  /** Its names are those of its declared type or of the call that made it, so calling it is no call of those. */
  isInstance?: boolean | undefined;
  /** The key by which it was taken from an object. */
  chosenBy?: readonly Taint[] | undefined;
}

/** What a list, map or object holds. */
export interface Holdings {
  fields: ReadonlyMap<string, Value>;
  /** A list's. Null when it is not known, and absent for a map. */
  length?: number | null | undefined;
  /** Those of all fields, at any depth. */
  taints: readonly Taint[];
  depth: number;
}

/** The field for what lies at unknown keys. */
export const ANY_KEY = "\u0000";

export const UNKNOWN: Value = { taints: [] };

/** `{ ...value, ...changes }`, written out for the same reason as `altered`. */
export function amended(value: Value, changes: Partial<Value>): Value {
  const copy = {
    taints: value.taints,
    names: value.names,
    constants: value.constants,
    text: value.text,
    regex: value.regex,
    contents: value.contents,
    whenTrue: value.whenTrue,
    whenFalse: value.whenFalse,
    whenAtStart: value.whenAtStart,
    closures: value.closures,
    type: value.type,
    imports: value.imports,
    unread: value.unread,
    holdsNoText: value.holdsNoText,
    doubt: value.doubt,
    calls: value.calls,
    isInstance: value.isInstance,
    chosenBy: value.chosenBy,
  } satisfies Record<keyof Value, unknown>;
  return Object.assign(copy, changes);
}

export const tainted = (taints: readonly Taint[]): Value =>
  taints.length === 0 ? UNKNOWN : { taints: mergeTaints(taints) };

export const constantValue = (value: Primitive): Value => ({ taints: [], constants: [value] });

export function constantOf({ constants }: Value): Primitive | undefined {
  return constants?.length === 1 ? constants[0] : undefined;
}

export function textOf(value: Value): string {
  const constant = constantOf(value);
  return constant === undefined ? (value.text ?? UNKNOWN_TEXT) : String(constant ?? "");
}

export function allTaints({ taints, contents }: Value): readonly Taint[] {
  return contents ? followedBy(taints, contents.taints) : taints;
}

const MAX_DEPTH = 3;

export function contentsOf(fields: Map<string, Value>, length?: number | null): Holdings {
  let depth = 1;
  const taints: Taint[] = [];
  fields.forEach((field, key) => {
    const inner = field.contents?.depth ?? 0;
    if (inner >= MAX_DEPTH)
      fields.set(key, amended(field, { contents: undefined, taints: mergeTaints(allTaints(field)) }));
    else depth = Math.max(depth, inner + 1);
    for (const taint of allTaints(field)) taints.push(taint);
  });
  return { fields, length, taints: mergeTaints(taints), depth };
}

/** The same holdings, if no field changes. */
export function mapFields(holdings: Holdings, change: (field: Value) => Value): Holdings {
  let fields: Map<string, Value> | undefined;
  holdings.fields.forEach((field, key) => {
    const changed = change(field);
    if (changed === field) return;
    fields ??= copyOf(holdings.fields);
    fields.set(key, changed);
  });
  return fields ? contentsOf(fields, holdings.length) : holdings;
}

/** The same list, if none changes. */
function changedTaints(taints: readonly Taint[], change: (taint: Taint) => Taint | null): readonly Taint[] {
  let changed: Taint[] | undefined;
  for (let index = 0; index < taints.length; index++) {
    const taint = change(taints[index] as Taint);
    if (taint !== taints[index]) changed ??= taints.slice(0, index);
    if (taint) changed?.push(taint);
  }
  return changed ?? taints;
}

/** Changes every taint in a value, also those of what it holds. The same value, if none changes. */
export function mapTaints(value: Value, change: (taint: Taint) => Taint | null): Value {
  if (value.taints.length === 0 && !value.contents?.taints.length) return value;
  const taints = changedTaints(value.taints, change);
  const contents = value.contents?.taints.length
    ? mapFields(value.contents, (field) => mapTaints(field, change))
    : value.contents;
  return contents === value.contents && taints === value.taints
    ? value
    : amended(value, { taints, contents });
}

export function knowing(facts: Facts, value: Value): Value {
  return facts.size === 0 ? value : mapTaints(value, (taint) => inLightOf(facts, taint));
}

/** The same thing after something may have changed it: its text is a good guess still, but decides no branch. */
export function loosened(value: Value): Value {
  if (!value.constants && value.whenTrue === undefined) return value;
  const text = typeof constantOf(value) === "string" && textOf(value) !== "" ? textOf(value) : undefined;
  return amended(value, { constants: undefined, text, whenTrue: undefined, whenFalse: undefined });
}
