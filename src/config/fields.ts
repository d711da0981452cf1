import * as z from "zod";
import { DiffruleError, type ErrorCode, messageOf } from "../errors.js";
import { splitGlobs } from "./glob.js";
import { linearRegex } from "./linear-regex.js";
import { suggest } from "./nearest.js";

/** Schemas for YAML as people write it: other letter case, a string for a list, an empty value. */

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const spelling = (key: string) => key.toLowerCase().replace(/[-_ ]/g, "");

/** An object that takes `Applies-To` for `applies_to`, and suggests the nearest key for an unknown one. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape) {
  const keys = Object.keys(shape);
  const bySpelling = new Map(keys.map((key) => [spelling(key), key]));
  const canonical = (value: Record<string, unknown>, key: string) => {
    const known = bySpelling.get(spelling(key));
    return known === undefined || (known !== key && known in value) ? key : known;
  };
  const object = z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `has the unknown key \`${issue.keys[0]}\`.\n${suggest(issue.keys[0] ?? "", keys)}`
        : `does not hold keys and values.\nWrite \`key: value\` for any of: ${keys.join(", ")}.`,
  });
  return z.preprocess((value) => {
    if (!isRecord(value)) return value;
    const entries = Object.entries(value).map(([key, item]) => [canonical(value, key), item] as const);
    return Object.fromEntries(entries.filter(([key, item]) => item !== null || !keys.includes(key)));
  }, object);
}

/** One of some words, in any letter case and with `_` or a space for `-`. */
export function word<const Words extends readonly [string, ...string[]]>(words: Words) {
  const choice = z.enum(words, {
    error: ({ input }) => `cannot be ${JSON.stringify(input)}.\nUse one of: ${words.join(", ")}.`,
  });
  return z.preprocess(
    (value) => words.find((known) => spelling(known) === spelling(String(value).trim())) ?? value,
    choice,
  );
}

const BOOLEAN_WORDS = new Map([
  ...["true", "yes", "on"].map((text) => [text, true] as const),
  ...["false", "no", "off"].map((text) => [text, false] as const),
]);

export const flag = z.preprocess(
  (value) => (typeof value === "string" ? (BOOLEAN_WORDS.get(value.trim().toLowerCase()) ?? value) : value),
  z.boolean({ error: "is not a yes or a no.\nUse true or false." }),
);

/** A number, quoted or not. */
export function numeric(schema: z.ZodNumber) {
  const isNumeral = (value: unknown) =>
    typeof value === "string" && /^\s*-?(\d+\.?\d*|\.\d+)\s*$/.test(value);
  return z.preprocess((value) => (isNumeral(value) ? Number(value) : value), schema);
}

export const splitWords = (text: string) => text.split(/[,\s]+/).filter((item) => item !== "");

/** A list, or one item alone. `split` reads a string that holds several. */
export function listOf<Item extends z.ZodType>(item: Item, split = (text: string) => [text]) {
  return z.preprocess(
    (value) => [value].flat().flatMap((entry) => (typeof entry === "string" ? split(entry) : [entry])),
    z.array(item),
  );
}

export const globs = listOf(z.string(), splitGlobs);

/** A list of only `!` globs covers every other path, which would leave out the whole change. */
export const globsToLeaveOut = globs.refine(
  (list) => list.length === 0 || list.some((glob) => !glob.startsWith("!")),
  "has only globs that start with `!`, so it would leave out every other file.\nList the files to leave out first; `!` then takes some back.",
);

/** Values by a name of the user's choice. */
export function named<Value extends z.ZodType>(value: Value) {
  return z.record(z.string(), value, "does not hold names and values.\nWrite `name: value` for each.");
}

export const regex = z.string().superRefine((source, context) => {
  try {
    linearRegex(source);
  } catch (error) {
    context.addIssue(
      `is not a valid regex: ${messageOf(error)}.\nUse RE2 syntax: no lookaround or backreference.`,
    );
  }
});

/** Parses `value`, or throws an error that names the file, the field and the fix. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  origin: { path: string; code: ErrorCode; remedy: string },
  context?: { jitless: boolean },
): z.output<Schema> {
  const result = schema.safeParse(value, context);
  if (result.success) return result.data;
  const issue = deepest(result.error.issues);
  const field = z.core.toDotPath(issue.path);
  // Our own messages hold the fix on a second line, and read on from the field's name.
  const [problem = "", remedy] = issue.message.split("\n");
  const subject = field ? `${origin.path}: \`${field}\`` : origin.path;
  const cause = remedy ? `${subject} ${problem}` : `${subject}: ${problem.replace(/^Invalid input: /, "")}`;
  throw new DiffruleError(origin.code, cause.replace(/([^.?])$/, "$1."), remedy ?? origin.remedy);
}

/** Of a union's failed branches, the one that got furthest is the one that the author meant. */
function deepest(issues: readonly z.core.$ZodIssue[]): { path: PropertyKey[]; message: string } {
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  if (!issue) return { path: [], message: "is not valid" };
  if (issue.code !== "invalid_union" || issue.message !== "Invalid input") return issue;
  const [branch] = issue.errors.map(deepest).sort((left, right) => right.path.length - left.path.length);
  return branch ? { path: [...issue.path, ...branch.path], message: branch.message } : issue;
}
