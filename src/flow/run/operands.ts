import { linearRegex } from "../../config/linear-regex.js";
import { gathered } from "../lists.js";
import { fieldOf, recordOf } from "../values/containers.js";
import type { Taint } from "../values/taint.js";
import { formatted } from "../values/text.js";
import { allTaints, textOf, UNKNOWN, type Value } from "../values/value.js";
import { fitsName, namePatterns } from "../vocabulary/name-pattern.js";
import type { ArgumentChoice, CallCondition } from "../vocabulary/schema.js";
import type { MadeCall, Operand } from "./run.js";

export const operandTaints = ({ operands }: MadeCall): Taint[] =>
  gathered(operands, ({ value }) => allTaints(value));

export const positionalOf = ({ operands }: MadeCall): Operand[] =>
  operands.filter(({ name }) => name === null);

/** A call's keyword arguments, as one map. */
export function keywordsOf({ operands }: MadeCall): Value {
  return recordOf(operands.flatMap(({ name, value }) => (name === null ? [] : [[name, value] as const])));
}

export function operandsAt(site: MadeCall, choice: string | number): Operand[] {
  if (choice === "any") return site.operands;
  if (choice === "receiver") return site.receiver ? [site.receiver] : [];
  if (typeof choice === "string" && choice !== "last")
    return site.operands.filter(({ name }) => name === choice);
  const operand = positionalOf(site).at(choice === "last" ? -1 : choice);
  return operand ? [operand] : [];
}

/** The first of the choices that the call has. */
export function chosen(site: MadeCall, choices: ArgumentChoice): Operand[] {
  for (const choice of choices) {
    const operands = operandsAt(site, choice);
    if (operands.length > 0) return operands;
  }
  return [];
}

export const everyOperand = (site: MadeCall): Operand[] => [
  ...(site.receiver ? [site.receiver] : []),
  ...site.operands,
];

/** The format that is the chosen operand, with those after it filled in. */
export function formattedAt(site: MadeCall, choices: ArgumentChoice): Value {
  const [format] = chosen(site, choices);
  const positional = positionalOf(site);
  const values = positional.slice(format ? positional.indexOf(format) + 1 : 0).map(({ value }) => value);
  return formatted(format?.value ?? UNKNOWN, values, keywordsOf(site));
}

export function hasName({ names = [] }: Value, wanted: readonly string[]): boolean {
  return wanted.flatMap(namePatterns).some((pattern) => names.some((name) => fitsName(pattern, name, true)));
}

const fieldsNamed = (maps: Value[], key: string): Value[] =>
  maps.flatMap((map) => map.contents?.fields.get(key) ?? fieldOf(map, key) ?? []);

function holds(site: MadeCall, { argument, key, is, matches, type }: CallCondition): boolean {
  const given = chosen(site, argument).map(({ value }) => value);
  const values = key === undefined ? given : key.split(".").reduce(fieldsNamed, [...given, keywordsOf(site)]);
  return values.some(
    (value) =>
      (!is || value.constants?.some((constant) => constant !== null && is.includes(constant))) &&
      (matches === undefined || linearRegex(matches).test(textOf(value))) &&
      (!type || hasName(value, type)),
  );
}

interface Conditional {
  if: CallCondition[];
  unless: CallCondition[];
}

const isUnconditional = (entry: Conditional) => entry.if.length + entry.unless.length === 0;

/** The entries whose `if` and `unless` allow this call. */
export function fitting<Entry extends Conditional>(
  entries: readonly Entry[],
  site: MadeCall,
): readonly Entry[] {
  if (entries.every(isUnconditional)) return entries;
  return entries.filter(
    (entry) => entry.if.every((each) => holds(site, each)) && !entry.unless.some((each) => holds(site, each)),
  );
}
