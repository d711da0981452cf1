import * as z from "zod";
import { fields, flag, listOf, regex, word } from "../../config/fields.js";
import { suggest } from "../../config/nearest.js";
import { LANGUAGE_IDS, languageNamed } from "../../languages/index.js";

const language = z.string().transform((name, context) => {
  const id = languageNamed(name);
  if (id === null) context.addIssue(`is not a known language: "${name}".\n${suggest(name, LANGUAGE_IDS)}`);
  return id ?? z.NEVER;
});

const words = listOf(z.string().min(1));
const names = words.refine((given) => given.length > 0, "is empty.\nName the function, member or type.");

/** A position from 0 (from the end when negative), a keyword, or `receiver`, `any` or `last`. The first that a call has counts. */
const argument = listOf(z.union([z.number().int(), z.string().min(1)]));

const condition = fields({
  argument,
  key: z.string().optional().describe("A key of that argument, when it is a map or an object."),
  is: listOf(z.union([z.string(), z.number(), z.boolean()]))
    .optional()
    .describe("Constants, of which it is one."),
  matches: regex.optional().describe("A regex for its constant text."),
  type: words.optional().describe("Names, of which it has one."),
});

const entry = {
  name: names,
  if: listOf(condition)
    .default([])
    .describe("All of these hold of the call. A bare `argument` asks that it is given."),
  unless: listOf(condition).default([]).describe("None of these holds."),
};

const typeEntry = fields({
  ...entry,
  name: words.default([]),
  variable: words
    .default([])
    .describe("Parameters, fields and undeclared variables of these names have the type `is`."),
  is: z.string().optional().describe("The type of what `name` gives, or of a `variable`."),
  becomes: z.string().optional().describe("The type that the call turns its receiver into."),
  callback: words
    .default([])
    .describe("The types of the parameters of a function that is passed to the call, or that it decorates."),
});

const sourceEntry = fields({
  ...entry,
  kind: z.string().default("request"),
  at: word(["value", "member", "parameter", "argument"])
    .default("value")
    .describe(
      "`parameter`: `name` annotates a parameter or its function. `argument`: the call fills in `argument`.",
    ),
  argument: argument.default([0]),
  types: words
    .default([])
    .describe(
      "For an annotated function: other types of parameter than text that count. `any` is an untyped one.",
    ),
  doubt: z.string().optional().describe("A sentence on why it may be safe. Its flows then score as doubts."),
  safe_for: words.default([]).describe("Kinds of sink that it cannot harm."),
  posted: z
    .boolean()
    .default(false)
    .describe("It is in the request's body, which no link can fill, and so a doubt as a redirect's target."),
  segment: z
    .boolean()
    .default(false)
    .describe("It is a part of the route's path, which holds no slash unless the route has a wildcard."),
});

const sinkEntry = fields({
  ...entry,
  kind: z.string(),
  at: word(["argument", "assignment", "result", "use"])
    .default("argument")
    .describe(
      "`assignment`: to the member `name`. `result`: of a function that `name` annotates. `use`: the call itself is the fault.",
    ),
  argument: argument.default([0]),
  key: words.default([]).describe("Only these keys of the argument."),
  reads: word(["value", "contents", "command", "format"])
    .default("value")
    .describe(
      "`contents`: also what a list or map holds. `command`: a program with its arguments, of which the program and a shell's script count.",
    ),
  except: words.default([]).describe("Keys, at any depth, whose values do no harm."),
  refuses: words.default([]).describe("Sources, by entry or kind, that do no harm there."),
  doubt: z
    .string()
    .optional()
    .describe("A sentence on why the call may be safe. It holds for every sink of that kind in the call."),
  provisional: flag
    .default(false)
    .describe("It only builds what another call uses, so a later check or sink speaks for it."),
  text: regex.optional().describe("The text that the value is pasted into has to match."),
});

const sanitizerEntry = fields({
  ...entry,
  for: words
    .default([])
    .describe("The kinds of sink that its result is safe for. With none, it holds nothing of its input."),
});

const GUARD_TESTS = [
  "valid",
  "contains",
  "index",
  "prefix",
  "equals",
  "matches",
  "matches-start",
  "matches-whole",
  "assert",
  "empty",
  "harmless",
  "unclear",
] as const;

const guardEntry = fields({
  ...entry,
  test: word(GUARD_TESTS).default("valid"),
  value: argument.default([0]).describe("What is tested. For `contains` and `index`, what is searched."),
  against: argument.default([]).describe("What is searched for, the prefix, the regex or the other value."),
  for: words
    .default([])
    .describe("For `valid`: the kinds of sink that a value which passes is safe for. None means all."),
  passes: word(["true", "false", "returns"])
    .default("true")
    .describe("`false` as for an error that is nil; `returns` when it throws otherwise."),
});

const STEP_ACTIONS = [
  "copy",
  "part",
  "decode",
  "normalize",
  "concat",
  "join-path",
  "format",
  "replace",
  "join",
  "regex",
  "list",
  "append",
  "put",
  "get",
  "remove",
  "fill",
  "wrap",
  "map",
  "some",
  "promise",
  "keys",
  "exit",
] as const;

const stepEntry = fields({
  ...entry,
  does: word(STEP_ACTIONS).default("copy"),
  from: argument.optional().describe("What it reads. The default is the receiver and every argument."),
  into: argument
    .optional()
    .describe("What `append`, `put`, `remove` and `fill` change, and what `get` reads."),
  key: argument
    .default([0])
    .describe(
      "The key of `put`, `get` and `remove`, all of its parts; the format of `format`; what `replace` takes out.",
    ),
  decides: words
    .default([])
    .describe(
      "For `part`: kinds of sink for which a check of the part holds for the whole, as a host's does for its address.",
    ),
  every: flag
    .default(true)
    .describe("Whether `replace` takes out every occurrence, whatever a regex's flags."),
  by_regex: flag.default(false).describe("Whether `replace` reads a string as a regex."),
});

const section = <Entry extends z.ZodType>(each: Entry) => z.record(z.string(), each).default({});

export const frameworkSchema = fields({
  framework: z.string().regex(/^[\w.-]+$/, "is not a plain name.\nUse letters, digits, dots and hyphens."),
  language: listOf(language).default([]).describe("With none, it holds for every language."),
  documentation: z.string().optional(),
  types: section(typeEntry),
  sources: section(sourceEntry),
  sinks: section(sinkEntry),
  sanitizers: section(sanitizerEntry),
  guards: section(guardEntry),
  steps: section(stepEntry),
  harmless_without: z
    .record(z.string(), z.array(z.array(z.string())))
    .default({})
    .describe("For a kind of sink, sets of characters. Text that has none of one set cannot harm it."),
});

/** One file of the vocabulary. Plain data. */
export type Framework = z.output<typeof frameworkSchema> & { path: string; source: "builtin" | "user" };

export type CallCondition = z.output<typeof condition>;
export type ArgumentChoice = z.output<typeof argument>;
export type TypeEntry = z.output<typeof typeEntry>;
export type SourceEntry = z.output<typeof sourceEntry>;
export type SinkEntry = z.output<typeof sinkEntry>;
export type SanitizerEntry = z.output<typeof sanitizerEntry>;
export type GuardEntry = z.output<typeof guardEntry>;
export type StepEntry = z.output<typeof stepEntry>;
