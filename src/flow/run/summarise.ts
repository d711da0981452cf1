import type { FunctionDefinition, Module, Term } from "../program.js";
import { termsIn } from "../terms.js";
import { isList } from "../values/containers.js";
import { either, type Facts, inLightOf, NO_FACTS } from "../values/facts.js";
import { altered, newTaint, THIS, withCaveats } from "../values/taint.js";
import { stepped } from "../values/trail.js";
import {
  amended,
  type Closure,
  constantValue,
  mapFields,
  mapTaints,
  UNKNOWN,
  type Value,
} from "../values/value.js";
import { typed } from "./assignments.js";
import { exitsOf, resultOf } from "./bodies.js";
import { FunctionRun } from "./function-run.js";
import { thisValue } from "./members.js";
import { checkRecursiveWrites } from "./nested-keys.js";
import { fitting } from "./operands.js";
import { annotationOf, declaredParameter, type ReadAnnotation } from "./parameters.js";
import {
  declareVariable,
  type Exit,
  newBody,
  noteChecks,
  type Run,
  type SharedSearch,
  type Summary,
  THIS_VARIABLE,
} from "./run.js";
import { reachSink } from "./sinks.js";
import { mergedAll, newState } from "./state.js";

const ESCAPER = /escape|saniti[sz]|encode|entities|clean|quote|safe/i;

function hasLoop(term: Term): boolean {
  return term.is === "loop" || term.is === "function" || termsIn(term).some(hasLoop);
}

/** What a loop over characters lets through is not understood. Its name alone excuses no function. */
const mayEscapeByHand = ({ name, body }: FunctionDefinition) =>
  ESCAPER.test(name ?? "") && body !== null && hasLoop(body);

/** Nor is what a loop looks for, before its function answers yes or no. */
const testsByHand = ({ closure: { definition }, hasBranched }: Summary, { constants }: Value) =>
  hasBranched && typeof constants?.[0] === "boolean" && definition.body !== null && hasLoop(definition.body);

const MAX_TESTED = 12;

const symbolOf = (summary: Summary, index: number) =>
  newTaint({ is: "parameter", owner: summary, index, path: [] }, `${summary.id}:${index}`);

function setParameters(run: Run, summary: Summary, annotations: readonly ReadAnnotation[]): void {
  const { definition, home, type } = summary.closure;
  const callbacks = annotations.flatMap(({ meaning, site }) =>
    fitting(meaning.types, site).map(({ callback }) => callback),
  );
  const isMethod =
    type?.definition?.methods.includes(definition) || type?.definition?.constructors.includes(definition);
  if (!home || isMethod || definition.owner !== null) {
    const self = thisValue(run, [symbolOf(summary, THIS)]);
    declareVariable(
      run,
      THIS_VARIABLE,
      self.names ? self : amended(self, { names: run.scope.words.typesOfVariable("this") }),
    );
  }
  for (const [index, parameter] of definition.parameters.entries()) {
    const flag = summary.closure.flags?.get(index);
    const passed =
      flag !== undefined
        ? constantValue(flag)
        : {
            taints: [symbolOf(summary, index)],
            calls: summary.calledWith[index],
            names: callbacks.flatMap((names) => names[index] ?? []),
          };
    declareVariable(run, parameter.name, declaredParameter(run, parameter, passed, annotations));
  }
}

/** What a route returns is its response. */
function checkResults(run: Run, exits: readonly Exit[], annotations: readonly ReadAnnotation[]): void {
  for (const { meaning, site } of annotations) {
    for (const entry of fitting(meaning.sinks, site).filter(({ at }) => at === "result")) {
      for (const { state, value, line } of exits) {
        run.state = state;
        reachSink(run, entry, [value], { label: "return", line, endLine: line }, meaning.isGuess);
      }
    }
  }
}

/** What only built a value counts if no path went on to check that value. */
function settleProvisional(run: Run, exits: readonly Exit[]): void {
  if (run.provisional.length > 0) noteChecks(run, ...exits.map(({ state }) => state.facts));
  for (const { taint, at } of run.provisional) {
    const known = inLightOf(run.checks, taint);
    if (known) run.search.arrive({ taint: known, at });
  }
}

/** An object that leaves a function, with a caveat on what the function put in it. A list or a builder is plain data. */
function stored(object: Value): Value {
  if (!object.contents || isList(object)) return object;
  const contents = mapFields(object.contents, (field) =>
    mapTaints(field, (taint) => withCaveats(taint, ["stored"])),
  );
  return amended(object, { contents });
}

/** A result is such an object, or is several results with one among them. */
function storedResult(result: Value): Value {
  const one = (value: Value) => (value.type ? stored(value) : value);
  return result.contents && isList(result) && !result.type
    ? amended(result, { contents: mapFields(result.contents, one) })
    : one(result);
}

function effectsOf(run: Run, { closure }: Summary, exits: readonly Exit[]): Map<number, Value> {
  const effects = new Map<number, Value>();
  if (run.mutated.size === 0) return effects;
  const { variables } = mergedAll(exits.map(({ state }) => state));
  for (const [at, name] of [
    THIS_VARIABLE,
    ...closure.definition.parameters.map((each) => each.name),
  ].entries()) {
    const value = run.mutated.has(name) && variables.get(name);
    if (value) effects.set(at + THIS, stored(value));
  }
  return effects;
}

/** Walks a function once, with a symbol for each parameter. `id` tells its symbols from those of all others. */
export function summarise(search: SharedSearch, closure: Closure, id: number): Summary {
  const summary: Summary = {
    id,
    closure,
    arrivals: new Map(),
    isFinished: false,
    result: UNKNOWN,
    facts: null,
    effects: new Map(),
    calledWith: closure.definition.parameters.map(() => []),
    tested: [],
    lookedUp: [],
    hasBranched: false,
    callsUnseen: false,
  };
  fillIn(search, summary);
  // A parameter can outlive the walk, in a result or a closure. What is done with it there is one caller's affair.
  summary.calledWith = summary.calledWith.map((calls) => [...calls]);
  summary.isFinished = true;
  return summary;
}

function fillIn(search: SharedSearch, summary: Summary): void {
  const { definition, module, type, home } = summary.closure;
  const unit = [type?.name, definition.name].filter(Boolean).join(".");
  const run = new FunctionRun(
    search,
    search.scopeOf(module),
    type,
    unit,
    newBody(home?.captured ?? null),
    summary,
  );
  run.state.facts = home?.facts ?? NO_FACTS;
  const annotations = definition.annotations.map((term) => annotationOf(run, term));
  setParameters(run, summary, annotations);
  const exits = exitsOf(run, definition);
  checkResults(run, exits, [
    ...annotations,
    ...(type?.definition?.annotations ?? []).map((term) => annotationOf(run, term)),
  ]);
  settleProvisional(run, exits);

  const name = definition.name ?? "a function";
  const doubt = mayEscapeByHand(definition)
    ? `\`${name}()\` rewrites it piece by piece, which may make it safe.`
    : null;
  const returned = exits.map((exit) => {
    const step = {
      file: module.path,
      line: exit.line,
      note: `\`${name}()\` returns it.`,
      enters: name,
      isReturn: true,
    };
    return {
      ...exit,
      value: mapTaints(storedResult(exit.value), (taint) =>
        altered(withCaveats(taint, summary.hasBranched ? ["past-branches"] : []), {
          doubt: taint.doubt ?? doubt,
          trail: stepped(taint.trail, step),
        }),
      ),
    };
  });
  run.state = newState();
  checkRecursiveWrites(run, summary);
  // An override may return another constant, so one decides no branch of a caller.
  const result = resultOf(run, returned);
  const isFixed = !type || exits.length > 1 || typeof result.constants?.[0] === "string";
  summary.result = typed(
    run,
    isFixed
      ? result
      : amended(result, {
          constants: undefined,
          whenTrue: result.whenTrue ?? undefined,
          whenFalse: result.whenFalse ?? undefined,
        }),
    definition.resultType,
  );
  // A method that only throws stands for those that override it.
  const facts = exits.reduce<Facts | null>((shared, { state }) => either(shared, state.facts), null);
  summary.facts = facts ?? (type && definition.parameters.length === 0 ? NO_FACTS : null);
  noteChecks(run, ...exits.flatMap(({ value }) => [value.whenTrue, value.whenFalse]));
  const scanned = testsByHand(summary, result)
    ? definition.parameters.map((_, index) => symbolOf(summary, index))
    : [];
  summary.tested = [...[...run.checks.values()].map(({ subject }) => subject), ...scanned]
    .filter(({ origin }) => origin.is === "parameter" && origin.index !== THIS)
    .slice(0, MAX_TESTED);
  summary.effects = effectsOf(run, summary, exits);
}

/** Walks the statements of a file, and through them every function in it. */
export function runModule(search: SharedSearch, module: Module): void {
  const run = new FunctionRun(search, search.scopeOf(module), null, "", newBody(null, true));
  settleProvisional(run, exitsOf(run, { body: { is: "sequence", line: 1, terms: module.body }, endLine: 1 }));
}
