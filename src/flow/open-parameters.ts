import { UNKNOWN_TEXT } from "./flow.js";
import { constructorsOf } from "./run/project-names.js";
import type { SharedSearch, Summary } from "./run/run.js";
import { isTextType } from "./terms.js";
import { type Arrival, altered, madeSafe, pasted, released, type Taint, THIS } from "./values/taint.js";
import { allTaints } from "./values/value.js";

/** No caller was seen, or it is public and none in another file shows how it is used. */
function isOpen(search: SharedSearch, summary: Summary): boolean {
  const { definition, module } = summary.closure;
  const callers = search.callersOf(summary);
  return callers.size === 0 || (definition.isPublic && callers.size === 1 && callers.has(module.path));
}

/** What statements, markup, scripts and commands have, and their parts: an operator, a quote, a call, a list, an option. */
const SIGN_OF_CODE = /[=<>|&;%'"]|\w\(|\b(like|in|values)\s*[(\0]|\s--?\w/i;
/** A program, which may be a variable, and what comes between it and an argument. */
const COMMAND = /^\s*[\w./\\:\0-]*[\w\0] (?!\()/;
const SENTENCE = /^[A-Z][a-z]+ [a-z\0]|[\w`)\0]\.$/;

function isInCode({ before, after }: Taint): boolean {
  const text = before + UNKNOWN_TEXT + after;
  return SIGN_OF_CODE.test(text) || (COMMAND.test(before) && !SENTENCE.test(text));
}

interface Given {
  summary: Summary;
  taint: Taint;
}

/** What a constructor's parameters put in the field that a method reads. */
function constructedInto(
  search: SharedSearch,
  { closure: { type } }: Summary,
  read: Taint,
  field: string,
): Given[] {
  const [closure] = type ? constructorsOf(search, type) : [];
  const summary = closure && search.summaryOf(closure);
  const stored = summary?.effects.get(THIS)?.contents?.fields.get(field);
  if (!summary || !stored) return [];
  // An object that a constructor is given is a service, as a rule.
  const isText = ({ origin }: Taint) => {
    const declared = origin.is === "parameter" && closure.definition.parameters[origin.index]?.type;
    return !declared || isTextType(declared);
  };
  return allTaints(stored)
    .filter(isText)
    .map((taint) => ({
      summary,
      taint: altered(madeSafe(pasted(taint, read.before, read.after), read), { trail: read.trail }),
    }));
}

/** A parameter as a source. One that is also in doubt rests on too much guesswork. */
function asSource(search: SharedSearch, { summary, taint }: Given): Taint[] {
  const { origin } = taint;
  const { definition, module } = summary.closure;
  const parameter = origin.is === "parameter" && definition.parameters[origin.index];
  if (!parameter || taint.doubt !== null || !isOpen(search, summary)) return [];
  const lastMember = origin.path.slice(-1).map((member) => `_.${member}`);
  if (search.scopeOf(module).meaningOf(lastMember).sanitizers.length > 0) return [];
  const source = { kind: "parameter", entry: null, name: [parameter.name, ...origin.path].join(".") };
  return [altered(taint, { origin: { is: "source", source, file: module.path, line: parameter.line } })];
}

/** The parameters of a function whose callers are not all seen may be anything, and nothing may have checked them. */
export function arrivalsFromOutside(search: SharedSearch, summary: Summary): Arrival[] {
  return [...summary.arrivals.values()].flatMap(({ taint, at }): Arrival[] => {
    const { origin } = taint;
    if (origin.is !== "parameter")
      return isOpen(search, summary) ? [{ taint: released(taint, summary), at }] : [];
    // Nearly every function hands its parameters on, and most text that is built from them is a message or a path.
    if (at.is === "unread" && !isInCode(taint)) return [];
    // An object's field that SQL takes without quotes is nearly always a record's number.
    if (at.is === "sink" && at.sink.kind === "sql" && origin.path.length > 0 && !/['"]%?$/.test(taint.before))
      return [];
    const given =
      origin.index === THIS
        ? constructedInto(search, summary, taint, origin.path[0] ?? "")
        : [{ summary, taint }];
    return given.flatMap((each) => asSource(search, each)).map((source) => ({ taint: source, at }));
  });
}
