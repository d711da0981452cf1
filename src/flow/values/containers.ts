import { copyOf } from "../lists.js";
import { NO_FACTS } from "./facts.js";
import { join, joinAll } from "./join.js";
import { altered, changed, isPiece, type Taint } from "./taint.js";
import {
  ANY_KEY,
  amended,
  constantOf,
  contentsOf,
  loosened,
  mapFields,
  tainted,
  UNKNOWN,
  type Value,
} from "./value.js";

/** What lies past this is kept together, so that a large table costs no more than a small one. */
const MAX_FIELDS = 48;

export function keyOf(value: Value): string | null {
  const constant = constantOf(value);
  return constant === undefined ? null : String(constant);
}

export const isList = (value: Value): boolean => value.contents?.length !== undefined;

function set(fields: Map<string, Value>, key: string | null, item: Value): void {
  if (key !== null && (fields.size < MAX_FIELDS || fields.has(key))) fields.set(key, item);
  else fields.set(ANY_KEY, join(fields.get(ANY_KEY) ?? item, item));
}

export function recordOf(
  entries: readonly (readonly [string | null, Value])[],
  length?: number | null,
): Value {
  const fields = new Map<string, Value>();
  for (const [key, item] of entries) set(fields, key, item);
  return { taints: [], contents: contentsOf(fields, length) };
}

export function listOf(items: readonly Value[]): Value {
  return recordOf(
    items.map((item, index) => [String(index), item]),
    items.length <= MAX_FIELDS ? items.length : null,
  );
}

/** A null key is one that is not known. */
export function withField(container: Value, key: string | null, item: Value): Value {
  const fields = copyOf(container.contents?.fields);
  set(fields, key, item);
  return amended(loosened(container), { contents: contentsOf(fields, container.contents?.length) });
}

export function withAppended(list: Value, items: readonly Value[]): Value {
  const fields = copyOf(list.contents?.fields);
  let length = list.contents?.length ?? null;
  for (const item of items) {
    set(fields, length === null ? null : String(length), item);
    length = length === null || length >= MAX_FIELDS ? null : length + 1;
  }
  return amended(list, { contents: contentsOf(fields, length) });
}

/** In order, with those at unknown places last. */
export function itemsOf({ contents }: Value): Value[] {
  const items: Value[] = [];
  contents?.fields.forEach((item, key) => {
    if (key !== ANY_KEY) items.push(item);
  });
  const others = contents?.fields.get(ANY_KEY);
  return others ? [...items, others] : items;
}

/** One list after another, or after something that is spread into it. */
export function withSpread(list: Value, more: Value): Value {
  if (typeof more.contents?.length === "number") return withAppended(list, itemsOf(more));
  const { fields } = withField(list, null, elementOf(more)).contents ?? {};
  return amended(list, { contents: contentsOf(copyOf(fields), null) });
}

export function without(whole: Value, key: string | null): Value {
  const container = loosened(whole);
  const { contents } = container;
  if (!contents) return container;
  if (contents.length === undefined) return key === null ? container : withField(container, key, UNKNOWN);
  if (contents.length === null || key === null || !contents.fields.has(key))
    return amended(container, recordOf([[null, elementOf(container)]], null));
  return amended(container, listOf(itemsOf(container).toSpliced(Number(key), 1)));
}

/** Any one of the things that a value holds. A check of each is a check of the whole, so its taints keep their keys. */
export function elementOf(value: Value): Value {
  const own = value.taints.length > 0 ? [{ taints: value.taints }] : [];
  return loosened(joinAll([...own, ...itemsOf(value)]));
}

/** What was put at a key, if anything was. */
export function fieldOf({ contents }: Value, key: string): Value | undefined {
  if (!contents) return undefined;
  const fromEnd =
    typeof contents.length === "number" && key.startsWith("-") ? String(contents.length + Number(key)) : key;
  const [exact, any] = [contents.fields.get(fromEnd), contents.fields.get(ANY_KEY)];
  const field = exact && any ? join(exact, any) : (exact ?? any);
  // Other code may have set a flag, so a field decides no branch.
  return (
    field &&
    (exact === field &&
    (contents.length !== undefined || typeof constantOf(field) === "string" || !field.constants)
      ? field
      : loosened(field))
  );
}

/** A map's keys, as far as they may be untrusted. */
export function keysOf({ taints, contents }: Value): Value {
  const chosen = contents?.length === undefined ? (contents?.fields.get(ANY_KEY)?.chosenBy ?? []) : [];
  // Pieces of a text are a list, whose keys are numbers.
  const wholes = taints
    .filter((taint) => !isPiece(taint))
    .map((taint) =>
      taint.isIntact && taint.origin.is === "parameter" ? altered(taint, { isKeys: true }) : taint,
    );
  return recordOf([[null, tainted([...wholes, ...chosen].map(changed))]], null);
}

/** What going over a value gives, in a language where a map gives its keys. */
export const iterated = (value: Value): Value => (value.contents && !isList(value) ? keysOf(value) : value);

/** An object into which untrusted keys were copied. They may replace any of its own. */
export function overlaid(object: Value, taints: readonly Taint[]): Value {
  if (taints.length === 0) return object;
  const contents = object.contents && mapFields(object.contents, (field) => join(field, { taints }));
  return amended(object, { constants: undefined, contents, taints: [...object.taints, ...taints] });
}

/** A list or map that is no longer empty. Testing it then shows which path added to it, as a list of errors does. */
export const filled = (container: Value): Value =>
  container.contents ? amended(container, { whenTrue: NO_FACTS, whenFalse: null }) : container;
