import type { Codebase, FlowSink } from "../flow.js";
import type { FunctionDefinition, Module, Term } from "../program.js";
import type { Traits } from "../traits.js";
import { both, combined, type Fact, type Facts } from "../values/facts.js";
import type { Arrival, ParameterOwner, Taint } from "../values/taint.js";
import type { Captured, Closure, ProjectType, Value } from "../values/value.js";
import type { Meaning, Words } from "../vocabulary/vocabulary.js";
import type { State } from "./state.js";
import type { Variables } from "./variables.js";

/** What a function does with its parameters, whatever is passed. */
export interface Summary extends ParameterOwner {
  closure: Closure;
  result: Value;
  /** What holds once it has returned. Null when it never does. */
  facts: Facts | null;
  /** The parameters whose contents it changes, as they are afterwards. */
  effects: Map<number, Value>;
  /** The data whose text it tests. */
  tested: Taint[];
  /** The data that it gives to a store, or to code that was not seen. */
  lookedUp: Taint[];
  /** Whether its walk has met a condition that can go either way, also in a function that it calls. */
  hasBranched: boolean;
  /** Whether it runs code that was not seen, which may end the request. */
  callsUnseen: boolean;
  /** For each parameter, the arguments of each call of it. */
  calledWith: Value[][][];
}

/** What came of a term outside any function. */
export interface TermOutcome {
  value: Value;
  /** The functions that it makes. */
  closures: readonly Closure[];
  variables: Pick<Variables, "get">;
}

/** A file's top-level names, each worked out on first use. */
export interface FileScope {
  module: Module;
  words: Words;
  traits: Traits;
  /** A name that the file itself declares. */
  declared(name: string): Value | undefined;
  /** A term outside any function, such as a field's type or first value. */
  evaluate(term: Term, type: ProjectType | null): Value;
  /** Whether anything is assigned to that name, or to a member of it, more than `times` times. */
  isAssigned(name: string, times: number): boolean;
  /** Whether a type holds no text, as a number does not. */
  isHarmlessType(type: Value): boolean;
  meaningOf(names: readonly string[], ownOnly?: boolean): Meaning;
}

/** What all functions of one search share. */
export interface SharedSearch extends Codebase {
  scopeOf(module: Module): FileScope;
  /** A term outside any function. It is walked once. */
  outcomeOf(module: Module, term: Term, type: ProjectType | null): TermOutcome;
  /** Null while it is being worked out, as in a recursive call. */
  summaryOf(closure: Closure, flags?: ReadonlyMap<number, boolean>): Summary | null;
  /** Notes that a file calls a function. */
  called(summary: Summary, from: Module): void;
  /** The paths of the files that were seen to call it. */
  callersOf(summary: Summary): ReadonlySet<string>;
  arrive(arrival: Arrival): void;
  /** A call that is a fault whatever it is given. */
  use(sink: FlowSink): void;
}

/** A way out of a function or a callback. */
export interface Exit {
  state: State;
  value: Value;
  line: number;
}

/** The body in hand: a function's, or that of a callback which runs in its place. */
export interface Body {
  captured: Captured;
  exits: Exit[];
  /** The paths that leave the innermost loop or switch, and that go round the loop again. */
  breaks: State[];
  continues: State[];
  /** The variables that it declared, with the values that they hide. */
  hidden: Map<string, Value | undefined>;
  /** The functions that it made, which are summarised when it ends. */
  closures: Closure[];
  isTopLevel: boolean;
}

/** One walk through one function. */
export interface Run {
  readonly search: SharedSearch;
  readonly scope: FileScope;
  readonly type: ProjectType | null;
  readonly unit: string;
  /** Null outside any function. */
  readonly summary: Summary | null;
  /** The variables whose contents were changed. */
  readonly mutated: Set<string>;
  /** The variables that a closure may set at any time. */
  readonly volatile: Set<string>;
  /** Its writes at untrusted keys, and its calls of functions that were being summarised, such as itself. */
  readonly keyedWrites: { object: Value; site: MadeCall }[];
  readonly unfinishedCalls: { definition: FunctionDefinition; operands: Operand[] }[];
  /** What reached a provisional sink. */
  readonly provisional: Arrival[];
  /** What any check showed, on any path. */
  readonly checks: Map<string, Fact>;
  /** The call that was made last, if code that was not seen runs in it. */
  lastUnseenCall: string | null;
  state: State;
  body: Body;
  evaluate(term: Term): Value;
}

/** The variable that holds a method's object. No language allows the name. */
export const THIS_VARIABLE = "this ";

export function newBody(outer: Captured | null, isTopLevel = false): Body {
  return {
    captured: { values: new Map(), outer },
    exits: [],
    breaks: [],
    continues: [],
    hidden: new Map(),
    closures: [],
    isTopLevel,
  };
}

export function setVariable(run: Run, name: string, value: Value): void {
  run.state.variables.set(name, value);
  run.body.captured.values.set(name, value);
}

export function declareVariable(run: Run, name: string, value: Value): void {
  if (!run.body.hidden.has(name)) run.body.hidden.set(name, run.state.variables.get(name));
  setVariable(run, name, value);
}

export function noteChecks(run: Run, ...shown: (Facts | null | undefined)[]): void {
  for (const facts of shown) {
    for (const [key, fact] of facts ?? []) {
      const known = run.checks.get(key);
      if (!fact.isEmpty && known !== fact) run.checks.set(key, known ? combined(known, fact) : fact);
    }
  }
}

export function noteBranching({ summary }: Run, hasBranched: boolean): void {
  if (summary && hasBranched) summary.hasBranched = true;
}

export function noteCall(run: Run, { label }: MadeCall, runsUnseen: boolean): void {
  run.lastUnseenCall = runsUnseen ? label : null;
  if (run.summary && runsUnseen) run.summary.callsUnseen = true;
}

/** What a call that throws otherwise has shown, by returning. */
export function establish(run: Run, facts: Facts): void {
  run.state.facts = both(run.state.facts, facts);
  noteChecks(run, facts);
}

/** A call with its operands worked out. */
export interface MadeCall {
  /** As the code spells the callee. */
  label: string;
  line: number;
  endLine: number;
  receiver: Operand | null;
  operands: Operand[];
}

export interface Operand {
  name: string | null;
  value: Value;
  /** For a function that a project's function calls back: what it passes. */
  calledWith?: Value[];
  /** Null where the code has none, as for what a library passes to a callback. */
  term: Term | null;
}
