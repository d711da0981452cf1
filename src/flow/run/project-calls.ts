import { gathered } from "../lists.js";
import type { FunctionDefinition } from "../program.js";
import { spell } from "../terms.js";
import { listOf } from "../values/containers.js";
import { both, inLightOf } from "../values/facts.js";
import { joinAll } from "../values/join.js";
import { THIS } from "../values/taint.js";
import {
  allTaints,
  amended,
  type Closure,
  constantOf,
  knowing,
  type ProjectType,
  UNKNOWN,
  type Value,
} from "../values/value.js";
import { asLookUp, noteHandover, withUnclearTests } from "./look-ups.js";
import { onPath } from "./on-path.js";
import { keywordsOf, operandTaints, positionalOf } from "./operands.js";
import { overloadFor } from "./overloads.js";
import { constructorsOf, implementationOf, instanceOf, memberOfType } from "./project-names.js";
import {
  establish,
  type MadeCall,
  noteBranching,
  noteCall,
  type Operand,
  type Run,
  type Summary,
} from "./run.js";
import { taintsRead } from "./sinks.js";
import { deadState } from "./state.js";
import { mutate } from "./stores.js";
import { type PassedValue, Substitution } from "./substitution.js";

/** Which operand each parameter takes. */
function bound({ parameters }: FunctionDefinition, site: MadeCall): Map<number, Operand> {
  const operands = new Map<number, Operand>(site.receiver ? [[THIS, site.receiver]] : []);
  const positional = positionalOf(site);
  const made = (value: Value): Operand => ({ name: null, value, term: null });
  const hasKeywords = site.operands.some(
    ({ name }) => name !== null && !parameters.some((each) => each.name === name),
  );
  for (const [index, { name, rest, isKeyword }] of parameters.entries()) {
    const byName = site.operands.find((operand) => operand.name === name);
    const operand =
      rest === "positional"
        ? made(listOf(positional.splice(0).map(({ value }) => value)))
        : rest === "keywords"
          ? made(keywordsOf(site))
          : // Ruby hands keywords that no parameter names to the next one, as a hash.
            (byName ??
            (isKeyword
              ? undefined
              : (positional.shift() ?? (hasKeywords ? made(keywordsOf(site)) : undefined))));
    if (operand) operands.set(index, operand);
  }
  return operands;
}

/** The parameters that a call sets to true or false, or leaves at such a default. */
function flagsOf(definition: FunctionDefinition, site: MadeCall): Map<number, boolean> {
  const operands = bound(definition, site);
  const hasSpread = site.operands.some(({ term }) => term?.is === "other" && term.carries);
  const flags = definition.parameters.flatMap(({ fallback }, index) => {
    const operand = operands.get(index);
    const value = operand
      ? constantOf(operand.value)
      : fallback?.is === "literal" && !hasSpread
        ? fallback.value
        : undefined;
    return typeof value === "boolean" ? [[index, value] as const] : [];
  });
  return new Map(flags);
}

/** How many of a callee's ways to a sink are handed on to its callers' callers. */
const MAX_ARRIVALS = 40;
const MAX_CALLBACKS = 8;

function applySummary(run: Run, summary: Summary, site: MadeCall): { result: Value; self: Value | null } {
  const operands = bound(summary.closure.definition, site);
  const passed = new Map(
    [...operands].map(([index, { value, term }]): [number, PassedValue] => [
      index,
      {
        value,
        label: () => (term ? spell(term) : (summary.closure.definition.parameters[index]?.name ?? "this")),
      },
    ]),
  );
  const substitution = new Substitution(run, summary, passed, site);
  let handedOn = 0;
  for (const { taint, at } of summary.arrivals.values()) {
    const read = at.is === "sink" ? (value: Value) => taintsRead(at.entry, [value]) : undefined;
    for (const arriving of substitution.taints(taint, read)) {
      const known = inLightOf(
        run.state.facts,
        at.is === "sink" ? onPath(run, arriving, at.sink.kind) : arriving,
      );
      if (known && (known.origin.is !== "parameter" || handedOn++ < MAX_ARRIVALS))
        run.search.arrive({ taint: known, at });
    }
  }
  noteBranching(run, summary.hasBranched);
  noteCall(run, site, summary.callsUnseen);
  for (const [index, operand] of operands) {
    const calls = summary.calledWith[index]?.slice(0, MAX_CALLBACKS) ?? [];
    const length = Math.max(0, ...calls.map((call) => call.length));
    if (length > 0)
      operand.calledWith = Array.from({ length }, (_, at) =>
        joinAll(calls.map((call) => substitution.value(call[at] ?? UNKNOWN))),
      );
  }
  const tested = gathered(summary.tested, (taint) => substitution.taints(taint, ({ taints }) => taints));
  const keys = gathered(summary.lookedUp, (taint) => substitution.taints(taint));
  noteHandover(run, [...tested, ...keys], site);
  const result = asLookUp(
    run,
    withUnclearTests(substitution.value(summary.result), tested, site),
    keys,
    site,
  );
  const effects = [...summary.effects].map(([index, value]) => [index, substitution.value(value)] as const);
  if (summary.facts) establish(run, substitution.facts(summary.facts));
  else run.state = deadState();
  for (const [index, value] of effects)
    if (operands.get(index)?.term?.is !== "call") mutate(run, operands.get(index)?.term ?? null, value);
  return {
    result: knowing(run.state.facts, result),
    self: effects.find(([index]) => index === THIS)?.[1] ?? null,
  };
}

/** Null when there is no body to follow. */
export function callClosure(run: Run, closures: readonly Closure[], site: MadeCall): Value | null {
  let closure = overloadFor(closures, site);
  if (closure?.type && !closure.definition.body) {
    const { type, unread } = implementationOf(run.search, closure.type) ?? UNKNOWN;
    if (unread) wantFor(run, unread, site);
    closure =
      type &&
      overloadFor(memberOfType(run.search, type, closure.definition.name ?? "")?.closures ?? [], site);
  }
  if (closure?.home?.captured === run.body.captured)
    closure.home.facts = both(closure.home.facts, run.state.facts);
  const general = closure?.definition.body ? run.search.summaryOf(closure) : null;
  if (closure && !general)
    run.unfinishedCalls.push({ definition: closure.definition, operands: site.operands });
  if (!closure || !general) return null;
  run.search.called(general, run.scope.module);
  const matters = general.arrivals.size > 0 || allTaints(general.result).length > 0;
  const summary = matters ? run.search.summaryOf(closure, flagsOf(closure.definition, site)) : general;
  return applySummary(run, summary ?? general, site).result;
}

export function construct(run: Run, type: ProjectType, site: MadeCall): Value {
  const instance = instanceOf(run.search, type);
  const closure = overloadFor(constructorsOf(run.search, type), site);
  const summary = closure?.definition.body ? run.search.summaryOf(closure) : null;
  if (!summary) return amended(instance, { contents: filledFields(type, site).contents });
  run.search.called(summary, run.scope.module);
  const { self } = applySummary(run, summary, {
    ...site,
    receiver: { name: null, value: instance, term: null },
  });
  return amended(instance, { contents: self?.contents });
}

/** A data class takes its fields in order, or by name. */
function filledFields({ definition }: ProjectType, site: MadeCall): Value {
  const operands = site.operands.map((operand, index) => ({
    ...operand,
    name: operand.name ?? definition?.fields[index]?.name ?? null,
  }));
  return keywordsOf({ ...site, operands });
}

/** A file is worth reading once untrusted data is passed into it. */
export function wantFor(run: Run, request: NonNullable<Value["unread"]>, site: MadeCall): void {
  for (const taint of operandTaints(site)) run.search.arrive({ taint, at: { is: "unread", request } });
}
