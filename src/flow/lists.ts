/** `flatMap` for the engine's inner loops, where V8's own takes ten times as long. */
export function gathered<Item, Result>(
  items: readonly Item[],
  resultsOf: (item: Item, index: number) => readonly Result[],
): Result[] {
  const results: Result[] = [];
  for (let index = 0; index < items.length; index++) {
    const own = resultsOf(items[index] as Item, index);
    for (let at = 0; at < own.length; at++) results.push(own[at] as Result);
  }
  return results;
}

/** `[...one, ...other]`, which is most often one of the two. */
export const followedBy = <Item>(one: readonly Item[], other: readonly Item[]): readonly Item[] =>
  other.length === 0 ? one : one.length === 0 ? other : one.concat(other);

export function isSameList<Item>(one: readonly Item[], other: readonly Item[]): boolean {
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}

/** `new Map(map)`, without the two objects that its iterator makes for each entry. */
export function copyOf<Key, Value>(map: ReadonlyMap<Key, Value> | undefined): Map<Key, Value> {
  const copy = new Map<Key, Value>();
  map?.forEach((value, key) => {
    copy.set(key, value);
  });
  return copy;
}
