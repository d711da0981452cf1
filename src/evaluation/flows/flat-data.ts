/**
 * Plain data as a list of numbers. V8's own format spells out each key of each object, and reading a huge change's
 * terms back from it took a quarter as long as following their values.
 */
export interface FlatData {
  primitives: unknown[];
  /** The keys of each kind of object. */
  shapes: string[][];
  /** Each value's tag and number, followed by its parts. */
  codes: Int32Array;
}

/** With it come the index of a primitive, of an object that was met before, of a shape, or a list's length. */
const TAGS = { primitive: 0, again: 1, object: 2, list: 3 };
const TAG_BITS = 2;

function numberOf<Key>(numbers: Map<Key, number>, key: Key): number {
  const known = numbers.get(key);
  if (known === undefined) numbers.set(key, numbers.size);
  return known ?? numbers.size - 1;
}

/** An object that stands in two places comes back as one. No key may hold a comma. */
export function flatten(data: unknown): FlatData {
  const [primitives, objects] = [new Map<unknown, number>(), new Map<object, number>()];
  const shapes = new Map<string, number>();
  const codes: number[] = [];
  const note = (tag: number, number: number) => codes.push((number << TAG_BITS) | tag);
  function add(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return note(TAGS.primitive, numberOf(primitives, value));
    if (objects.has(value)) return note(TAGS.again, numberOf(objects, value));
    objects.set(value, objects.size);
    if (Array.isArray(value)) note(TAGS.list, value.length);
    else note(TAGS.object, numberOf(shapes, Object.keys(value).join()));
    for (const part of Array.isArray(value) ? value : Object.values(value)) add(part);
  }
  add(data);
  return {
    primitives: [...primitives.keys()],
    shapes: [...shapes.keys()].map((keys) => (keys === "" ? [] : keys.split(","))),
    codes: Int32Array.from(codes),
  };
}

export function unflatten({ primitives, shapes, codes }: FlatData): unknown {
  const objects: object[] = [];
  let at = 0;
  function next(): unknown {
    const code = codes[at++] ?? 0;
    const number = code >> TAG_BITS;
    const tag = code - (number << TAG_BITS);
    if (tag === TAGS.primitive) return primitives[number];
    if (tag === TAGS.again) return objects[number];
    if (tag === TAGS.list) {
      const list: unknown[] = [];
      objects.push(list);
      while (list.length < number) list.push(next());
      return list;
    }
    const object: Record<string, unknown> = {};
    objects.push(object);
    for (const key of shapes[number] ?? []) object[key] = next();
    return object;
  }
  return next();
}
