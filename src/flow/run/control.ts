import type { Term, TermOf } from "../program.js";
import { spell } from "../terms.js";
import { elementOf, iterated } from "../values/containers.js";
import { both, type Facts, factsAbout, isSure } from "../values/facts.js";
import { join, joinAll } from "../values/join.js";
import { allTaints, amended, loosened, UNKNOWN, type Value } from "../values/value.js";
import { assignTo } from "./assignments.js";
import { comparison } from "./operators.js";
import { noteBranching, noteChecks, type Run } from "./run.js";
import { assuming, deadState, forked, leaving, merged, mergedAll, type State } from "./state.js";

interface Branch {
  state: State;
  value: Value;
}

function branch(run: Run, from: State, term: Term | null): Branch {
  run.state = from;
  const value = term ? run.evaluate(term) : UNKNOWN;
  return { state: run.state, value };
}

function meet(run: Run, branches: readonly Branch[]): Value {
  const alive = branches.filter(({ state }) => !state.isDead);
  run.state = mergedAll(alive.map(({ state }) => state));
  return joinAll(alive.map(({ state, value }) => (value === UNKNOWN ? value : leaving(state, value))));
}

/** One side of an `if`. One that ends in code that was not seen may never come back, and so guard what the other shows. */
function side(run: Run, from: State, term: Term | null, otherwise: Facts | null | undefined): Branch {
  run.lastUnseenCall = null;
  const end = branch(run, from, term);
  if (run.lastUnseenCall === null || !otherwise?.size) return end;
  const doubt = `A check that fails calls \`${run.lastUnseenCall}()\`, and whether that returns is not known.`;
  const subjects = [...otherwise.values()].filter(isSure).map(({ subject }) => subject);
  // It comes first, since the check's own doubt is dropped where the two sides meet.
  end.state.facts = both(factsAbout(subjects, { doubt }), end.state.facts);
  return end;
}

export function evaluateIf(run: Run, { test, whenTrue, whenFalse }: TermOf<"if">): Value {
  const outcome = run.evaluate(test);
  noteChecks(run, outcome.whenTrue, outcome.whenFalse);
  const [yes, no] = [assuming(run.state, outcome, true), assuming(run.state, outcome, false)];
  noteBranching(run, !yes.isDead && !no.isDead);
  return meet(run, [side(run, yes, whenTrue, outcome.whenFalse), side(run, no, whenFalse, outcome.whenTrue)]);
}

/** For each case the path that enters it, and the path that matches none. */
function entriesOf(run: Run, { subject, cases }: TermOf<"switch">): { entries: State[]; unmatched: State } {
  const value = run.evaluate(subject);
  const entries = cases.map(({ tests }) =>
    mergedAll(
      tests.map((test) => {
        const rival = run.evaluate(test);
        // Go's `switch {` and `switch (true)` list conditions.
        const outcome = value.constants?.[0] === true ? rival : comparison("==", value, rival);
        const entry = assuming(run.state, outcome, true);
        run.state = assuming(run.state, outcome, false);
        return entry;
      }),
    ),
  );
  const fallback = cases.findIndex(({ tests }) => tests.length === 0);
  return fallback === -1
    ? { entries, unmatched: run.state }
    : { entries: entries.with(fallback, run.state), unmatched: deadState() };
}

export function evaluateSwitch(run: Run, term: TermOf<"switch">): Value {
  const { entries, unmatched } = entriesOf(run, term);
  noteBranching(run, [...entries, unmatched].filter(({ isDead }) => !isDead).length > 1);
  const { body } = run;
  const outer = body.breaks;
  body.breaks = [];
  const ends: Branch[] = [{ state: unmatched, value: UNKNOWN }];
  for (const [index, each] of term.cases.entries()) {
    const above = term.fallsThrough && index > 0 ? ends.pop()?.state : undefined;
    ends.push(branch(run, merged(above ?? deadState(), entries[index] ?? deadState()), each.body));
  }
  const broken = body.breaks.map((state) => ({ state, value: UNKNOWN }));
  body.breaks = outer;
  return meet(run, [...ends, ...broken]);
}

/** A value gets one step further in each round. */
const MAX_ROUNDS = 3;

const keysOf = (value: Value) => new Set(allTaints(value).map(({ key }) => key));

/** The state at a loop's head after one more round, and whether that round could show anything new. */
function widened(head: State, end: State): { state: State; isSettled: boolean } {
  const state = forked(merged(head, end));
  let isSettled = true;
  state.variables.forEach((value, name) => {
    const before = head.variables.get(name);
    if (before === value) return;
    state.variables.set(name, loosened(value));
    const known = keysOf(before ?? UNKNOWN);
    const isNew =
      before !== undefined &&
      (before.constants !== undefined || [...keysOf(value)].some((key) => !known.has(key)));
    isSettled &&= !isNew;
  });
  return { state, isSettled };
}

/** What every round showed about the elements holds for them all, also when there are none. */
export function aboutElements(facts: Facts, collection: Value): Facts {
  const keys = [...keysOf(collection)];
  return new Map([...facts].filter(([key]) => keys.some((each) => key.startsWith(each))));
}

export function evaluateLoop(run: Run, { test, each, over, body: inner, next }: TermOf<"loop">): Value {
  const given = over ? run.evaluate(over) : UNKNOWN;
  const collection = run.scope.traits.iteratesKeys ? iterated(given) : given;
  const { body } = run;
  const outer = { breaks: body.breaks, continues: body.continues };
  let head = run.state;
  let ends: State[] = [];
  for (let round = 1; round <= MAX_ROUNDS; round++) {
    Object.assign(body, { breaks: [], continues: [] });
    run.state = forked(head);
    const outcome = test ? run.evaluate(test) : UNKNOWN;
    const left = assuming(run.state, outcome, false);
    run.state = assuming(run.state, outcome, true);
    const element = amended(elementOf(collection), {
      names: elementOf(collection).names ?? collection.names,
    });
    if (each) assignTo(run, each, element, () => (over ? `${spell(over)}[…]` : "…"));
    run.evaluate(inner);
    const { state: end } = branch(run, mergedAll([run.state, ...body.continues]), next);
    const { state, isSettled } = widened(head, end);
    const checked = merged(left, left.isDead ? left : end);
    ends = [{ ...checked, facts: both(checked.facts, aboutElements(end.facts, collection)) }, ...body.breaks];
    head = state;
    if (isSettled) break;
  }
  Object.assign(body, outer);
  run.state = forked(mergedAll(ends));
  return UNKNOWN;
}

export function evaluateTry(run: Run, { body, handlers, always }: TermOf<"try">): Value {
  const before = forked(run.state);
  const done = branch(run, run.state, body);
  // The failure may come before any of the body's assignments, or after all.
  const failed = forked(before);
  for (const [name, value] of handlers.length > 0 ? run.body.captured.values : []) {
    const earlier = before.variables.get(name);
    if (earlier !== value && done.state.variables.get(name) !== earlier)
      failed.variables.set(name, earlier ? join(earlier, value) : value);
  }
  const value = meet(run, [done, ...handlers.map((handler) => branch(run, forked(failed), handler))]);
  const goesOn = !run.state.isDead;
  if (always && !goesOn) run.state = failed;
  if (always) run.evaluate(always);
  if (!goesOn) run.state = deadState();
  return value;
}

export function evaluateReturn(run: Run, term: TermOf<"return">): Value {
  const value = term.value ? run.evaluate(term.value) : { taints: [], constants: [null] };
  if (!run.state.isDead)
    run.body.exits.push({ state: run.state, value, line: term.value?.line || term.line });
  run.state = deadState();
  return UNKNOWN;
}

export function evaluateJump(run: Run, { to, value }: TermOf<"jump">): Value {
  if (value) run.evaluate(value);
  if (to !== "throw") run.body[to === "break" ? "breaks" : "continues"].push(run.state);
  run.state = deadState();
  return UNKNOWN;
}
