import type { Flow } from "./flow.js";
import type { Caveat, Destination, Origin, Taint } from "./values/taint.js";
import { PREFIX_DOUBT } from "./values/taint.js";
import { partly } from "./values/taint-sets.js";

export type SinkDestination = Extract<Destination, { is: "sink" }>;
export type SourceOrigin = Extract<Origin, { is: "source" }>;

type Course = Pick<Flow, "through" | "handover">;
type Doubter = (
  taint: Taint,
  at: SinkDestination,
  origin: SourceOrigin,
  course: Course,
) => string | false | null | undefined;

/** A summary blurs an object a little. Past this many, most such flows have turned out not to exist. */
const MOST_SURE_FUNCTIONS = 5;
/** The same, when those functions have conditions: then no one run may take the whole way. */
const MOST_SURE_BRANCHING_FUNCTIONS = 2;
/** Kinds of sink for which choosing the value is an ordinary part of an administrator's work. */
const SETTINGS = ["path", "url", "ldap", "xpath", "nosql", "code"];
/** Kinds of sink at which a value is easily made harmless on the way, by a look-up, a prefix or a filter. */
export const FORGIVING = ["path", "url", "redirect", "html", "template", "xpath"];
/** SQL that ends where a whole statement or condition goes, and SQL that goes on to compare what is before it. */
const BEFORE_CLAUSE = /(^|\0|\b(where|and|or|having))[\s(]*$/i;
const AFTER_NAME = /^\W?\s*([=<>!]|(i?like|in|is)\b)/i;
/** `7_` and `../x` make `7_../x`, whose first folder is missing. Only some libraries drop that before they open it. */
const NAME_PREFIX = /[-_]$/;
/** Calls that neither read nor replace what a file holds: those that look for one, and those that list or make a folder. */
const ONLY_LOOKS = /(exists|stat|access)(sync)?$/i;
const ON_FOLDERS = /(mkdirs?|makedirs|ensuredir|readdir|listdir|scandir)(sync|all)?$/i;

/** At these sinks, such a value has mostly turned out to be harmless. SQL, a shell and `eval` forgive nothing. */
const CAVEATS: Record<Caveat, { kinds: readonly string[]; doubt: string }> = {
  stored: {
    kinds: FORGIVING,
    doubt:
      "Another function keeps it in an object, and what else checks or changes that object was not followed.",
  },
  "cut-at-slashes": {
    kinds: ["path"],
    doubt: "It is cut at its slashes, and whether the part that is used can leave the folder is not known.",
  },
  "past-branches": {
    kinds: FORGIVING,
    doubt:
      "Another function on its way has conditions, and whether those let a harmful value by is not known.",
  },
  included: {
    kinds: FORGIVING,
    doubt: "Another script includes this one, and what that has checked was not seen.",
  },
  "route-segment": {
    kinds: ["path", "redirect"],
    doubt: "It is a part of the route, and whether the router lets it hold a slash or `..` is not known.",
  },
  "apart-from-route": {
    kinds: ["nosql"],
    doubt: "The handler's route was not seen, so whether its middleware lets an object by is not known.",
  },
  posted: {
    kinds: ["redirect"],
    doubt: "No link can fill a request's body, and whether another site can post it is not known.",
  },
  "sometimes-filtered": {
    kinds: FORGIVING,
    doubt:
      "On some paths a call that was not seen may make it safe, and whether the others can be taken is not known.",
  },
};

/** Why a flow that nothing made safe may still be no fault. The first that has a reason speaks. */
const DOUBTERS: Doubter[] = [
  ({ doubt }, { sink }) => !(doubt === PREFIX_DOUBT && sink.kind === "path") && doubt,
  (_, { entry }) => entry.doubt,
  ({ caveats }, { sink }) =>
    caveats.map((each) => CAVEATS[each]).find(({ kinds }) => kinds.includes(sink.kind))?.doubt,
  ({ safeFor }, { sink }) =>
    safeFor.includes(partly(sink.kind)) &&
    "It is made safe on some paths, and whether the others can be taken is not known.",
  ({ lacks }, { harmlessWithout }) =>
    harmlessWithout.some((set) => set.some((text) => lacks.includes(text))) &&
    "Some harmful characters are kept out of it, which may be enough.",
  (_, { sink }, { isPrivileged }) =>
    isPrivileged &&
    SETTINGS.includes(sink.kind) &&
    "Only an administrator or the holder of a key can send it, and whether they are meant to choose it freely is not known.",
  // `Paths.get(name)` only converts a value. Under a folder, it is safe to infer that a file is meant.
  ({ before }, { sink, entry, hasFolder }) =>
    entry.provisional &&
    sink.kind === "path" &&
    before === "" &&
    !hasFolder &&
    "What is done with the result was not seen.",
  ({ before }, { sink }) =>
    sink.kind === "path" &&
    NAME_PREFIX.test(before) &&
    "It follows a prefix in the file's name, and whether `..` can leave a folder that does not exist is not known.",
  (_, { sink }) =>
    sink.kind === "path" &&
    ONLY_LOOKS.test(sink.name) &&
    "It only looks for a file, and whether the answer tells the sender anything is not known.",
  ({ before }, { sink }, _, { handover }) =>
    sink.kind === "path" &&
    (before === "" || handover !== null) &&
    ON_FOLDERS.test(sink.name) &&
    "No file's content is read or replaced, and whether the sender is meant to choose a folder is not known.",
  // An application's own fetcher, folder picker or directory search is often meant to take any address, path or filter.
  ({ before }, { sink }, _, { handover }) =>
    ["path", "url", "ldap"].includes(sink.kind) &&
    (sink.kind === "url" || before === "") &&
    handover !== null &&
    "It is handed whole to a function of the application, and whether the sender is meant to choose it is not known.",
  // A database's client and a report's filter are meant to run what they are sent.
  ({ before, after }, { sink }, _, { handover }) =>
    sink.kind === "sql" &&
    handover !== null &&
    BEFORE_CLAUSE.test(before) &&
    !AFTER_NAME.test(after) &&
    "It is handed to a function of the application as SQL, and whether the sender is meant to write that is not known.",
  ({ caveats }, _at, _origin, { through }) =>
    caveats.includes("stored") &&
    through.length > MOST_SURE_FUNCTIONS &&
    `It travels in an object through ${through.length} functions, and whether one run takes that whole way is not known.`,
  ({ caveats }, _at, _origin, { through }) =>
    caveats.includes("past-branches") &&
    through.length > MOST_SURE_BRANCHING_FUNCTIONS &&
    `It passes ${through.length} functions, and whether their conditions let a harmful value by is not known.`,
  // An API's error message echoes the body, which no link can fill.
  ({ before }, { sink }, { source }) =>
    sink.kind === "html" &&
    /\.body\b/.test(source.name) &&
    before !== "" &&
    !before.includes("<") &&
    "The reply is a plain message, and whether a browser can be made to post for it is not known.",
];

export function doubtOf(
  taint: Taint,
  at: SinkDestination,
  origin: SourceOrigin,
  course: Course,
): string | null {
  return (
    DOUBTERS.map((doubter) => doubter(taint, at, origin, course)).find(
      (doubt) => typeof doubt === "string",
    ) ?? null
  );
}
