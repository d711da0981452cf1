import type { Term, TermOf } from "../program.js";
import { lastNameOf, spell } from "../terms.js";
import { union } from "../values/taint.js";
import { amended, UNKNOWN, type Value } from "../values/value.js";
import { UNDECLARED } from "../vocabulary/name-pattern.js";
import { NO_MEANING } from "../vocabulary/vocabulary.js";
import { typed } from "./assignments.js";
import { callBack, runInPlace } from "./callbacks.js";
import { callLibrary } from "./library-calls.js";
import { plainMember } from "./members.js";
import { isMemberName, plainName } from "./names.js";
import { callClosure, construct, wantFor } from "./project-calls.js";
import { basesOf, constructorsOf, imported } from "./project-names.js";
import { type MadeCall, noteCall, type Operand, type Run } from "./run.js";

/** What is called, and on what. */
function calleeOf(run: Run, term: Term): { callee: Value; receiver: Operand | null } {
  const self = (): Operand => ({
    name: null,
    term: { is: "this", line: term.line },
    value: run.evaluate({ is: "this", line: term.line }),
  });
  if (term.is === "name")
    return { callee: plainName(run, term.name), receiver: isMemberName(run, term.name) ? self() : null };
  if (term.is === "this") {
    const type = term.isSuper && run.type ? basesOf(run.search, run.type)[0]?.type : run.type;
    return {
      callee: { taints: [], closures: type ? constructorsOf(run.search, type) : [] },
      receiver: self(),
    };
  }
  if (term.is !== "member") return { callee: run.evaluate(term), receiver: null };
  const object = run.evaluate(term.object);
  const receiver = { name: null, value: object, term: term.object };
  if (term.name === run.scope.traits.constructs && imported(run.search, object).type)
    return { callee: object, receiver: null };
  return { callee: plainMember(run, object, term.name), receiver };
}

/** A callback is run by the call that takes it, if that is a library's. */
function operandsOf(run: Run, { inputs }: TermOf<"call">): Operand[] {
  return inputs.map(({ name, value: term }) => ({
    name,
    term,
    value: term.is === "function" ? UNKNOWN : run.evaluate(term),
  }));
}

function callProject(run: Run, { closures, type }: Value, site: MadeCall, isNew: boolean): Value | null {
  if (!closures?.length && !type) return null;
  const constructs = type && (isNew || !closures?.length);
  const result = constructs ? construct(run, type, site) : callClosure(run, closures ?? [], site);
  for (const operand of result ? site.operands : [])
    if (operand.term?.is === "function" || operand.calledWith)
      callBack(run, operand, operand.calledWith ?? [], site);
  return result;
}

export function evaluateCall(run: Run, term: TermOf<"call">): Value {
  const { callee: written, line } = term;
  if (written.is === "function")
    return runInPlace(
      run,
      written.definition,
      operandsOf(run, term).map(({ value }) => value),
    );
  const { callee: found, receiver } = calleeOf(run, written);
  const operands = operandsOf(run, term);
  if (run.state.isDead) return UNKNOWN;
  const endLine = term.inputs.find(({ value }) => value.is === "function")?.value.line ?? term.endLine;
  const site: MadeCall = {
    label: spell(written),
    line,
    endLine: Math.max(line, endLine),
    receiver,
    operands,
  };
  // Where methods have capitals, `Delete(x)` is no short form of `File.Delete(x)`.
  if (written.is === "name" && !term.isNew && run.scope.traits.hasCapitalMethods && !found.closures)
    return call(
      run,
      amended(found, { names: found.names?.map((name) => name.replace(UNDECLARED, "")) }),
      site,
      false,
    );
  found.calls?.push(operands.map(({ value }) => value));
  if (found.isInstance) return call(run, amended(found, { names: undefined, type: undefined }), site, false);
  return call(run, found, site, term.isNew ?? false);
}

/** A function that is only defined where the library lacks it does what the library's does. */
const isFallback = ({ closures }: Value) =>
  closures?.[0]?.definition.annotations.some((each) => lastNameOf(each) === "fallback");

function call(run: Run, found: Value, site: MadeCall, isNew: boolean): Value {
  const asLibrary = run.scope.meaningOf(found.names ?? []);
  const isKnown = asLibrary !== NO_MEANING && !asLibrary.isGuess;
  // A library that the vocabulary knows is not looked for in the repository.
  const callee = isKnown && found.imports ? found : imported(run.search, found);
  const names = union(found.names ?? [], callee.names ?? []);
  const isProject = Boolean(callee.closures?.length || callee.type) && !(isKnown && isFallback(callee));
  const byTeam = run.scope.meaningOf(names, true);
  const result = isProject && byTeam === NO_MEANING ? callProject(run, callee, site, isNew) : null;
  if (result) return result;
  if (callee.unread && !isKnown) wantFor(run, callee.unread, site);
  const meaning = isProject && byTeam !== NO_MEANING ? byTeam : run.scope.meaningOf(names);
  const value = callLibrary(run, isKnown ? amended(callee, { unread: undefined }) : callee, meaning, site);
  const isLibrary = !callee.unread && names.some((name) => !name.startsWith(UNDECLARED));
  noteCall(run, site, meaning === NO_MEANING && !isLibrary);
  const [abstract] = callee.closures ?? [];
  return abstract?.module === run.scope.module ? typed(run, value, abstract.definition.resultType) : value;
}
