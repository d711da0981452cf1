export const MASK = "[secret]";

export type Mask = (text: string) => string;

/** Every detector's values are at least this long. */
const PREFIX_LENGTH = 6;

/** Replaces each value wherever it occurs, also where `clip` cut it short, in one pass however many there are. */
export function createMask(values: ReadonlySet<string>): Mask {
  if (values.size === 0) return (text) => text;
  const lengthsByPrefix = new Map<string, Set<number>>();
  for (const value of [...values].sort((left, right) => right.length - left.length)) {
    const prefix = value.slice(0, PREFIX_LENGTH);
    lengthsByPrefix.set(prefix, (lengthsByPrefix.get(prefix) ?? new Set<number>()).add(value.length));
  }
  const lengthAt = (text: string, at: number) => {
    for (const length of lengthsByPrefix.get(text.slice(at, at + PREFIX_LENGTH)) ?? []) {
      if (at + length <= text.length && values.has(text.slice(at, at + length))) return length;
    }
    return 0;
  };
  const cutLengthAt = (text: string, at: number) => {
    const [longest] = lengthsByPrefix.get(text.slice(at, at + PREFIX_LENGTH)) ?? [];
    const length = longest === undefined ? -1 : text.slice(at, at + longest).indexOf("…");
    if (length < PREFIX_LENGTH) return 0;
    const kept = text.slice(at, at + length);
    return [...values].some((value) => value.startsWith(kept)) ? length : 0;
  };
  return (text) => {
    const hasCut = text.includes("…");
    let masked = "";
    let copied = 0;
    for (let at = 0; at + PREFIX_LENGTH <= text.length; at++) {
      const length = lengthAt(text, at) || (hasCut ? cutLengthAt(text, at) : 0);
      if (length === 0 || at + length <= copied) continue;
      if (at >= copied) masked += text.slice(copied, at) + MASK;
      copied = at + length;
    }
    return masked + text.slice(copied);
  };
}

/** A copy of plain data with each of its strings masked. */
export function maskDeep<Value>(value: Value, mask: Mask): Value {
  if (typeof value === "string") return mask(value) as Value;
  if (Array.isArray(value)) return value.map((item) => maskDeep(item, mask)) as Value;
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, maskDeep(item, mask)])) as Value;
}
