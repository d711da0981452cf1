import { groupBy } from "../../group-by.js";
import { memoOf } from "../module-memo.js";
import type { Module, Term } from "../program.js";
import { assignedIn, namesSetBy, termsIn } from "../terms.js";
import { type Traits, traitsOf } from "../traits.js";
import { joinAll } from "../values/join.js";
import { amended, loosened, type ProjectType, UNKNOWN, type Value } from "../values/value.js";
import { UNDECLARED } from "../vocabulary/name-pattern.js";
import type { Meaning, Words } from "../vocabulary/vocabulary.js";
import { FunctionRun } from "./function-run.js";
import { type FileScope, newBody, type SharedSearch, type TermOutcome } from "./run.js";

/** The body of a function that is called where it is written, as older JavaScript wraps a whole file or class. */
function wrappedBody(term: Term | null): Term | null {
  if (term?.is !== "call") return null;
  const callee = term.callee.is === "member" ? term.callee.object : term.callee;
  return callee.is === "function" ? callee.definition.body : null;
}

/** The statements that set top-level names, also those under an `if` or a `try`, or in a wrapper. */
function bindingsIn(term: Term): [string, Term][] {
  const wrapped = wrappedBody(term.is === "declare" || term.is === "assign" ? term.value : term);
  const inner = wrapped
    ? bindingsIn(wrapped).filter(([, each]) => each.is === "declare" && each.value?.is === "function")
    : [];
  if (term.is === "declare")
    return inner.some(([name]) => name === term.name) ? inner : [...inner, [term.name, term]];
  if (term.is === "assign")
    return [...inner, ...namesSetBy(term.target).map((name): [string, Term] => [name, term])];
  return term.is === "sequence" || term.is === "if" || term.is === "try"
    ? termsIn(term).flatMap(bindingsIn)
    : inner;
}

/** What a file's text says about its names, whichever search reads it. */
class Declarations {
  readonly bindings = new Map<string, Term[]>();
  /** The names that have methods attached to them. */
  readonly owners = new Set<string>();
  private assignments: Map<string, string[]> | undefined;

  constructor(private readonly body: readonly Term[]) {
    for (const [name, term] of body.flatMap(bindingsIn)) {
      this.bindings.set(name, [...(this.bindings.get(name) ?? []).slice(-3), term]);
      if (name.includes(".")) this.owners.add(name.slice(0, name.lastIndexOf(".")));
    }
  }

  timesAssigned(name: string): number {
    this.assignments ??= groupBy(assignedIn(this.body), (each) => each);
    return this.assignments.get(name)?.length ?? 0;
  }
}

const declarationsOf = ({ body }: Module) => new Declarations(body);

/** That of a term which is asked for while it is being walked. */
export const IN_PROGRESS: TermOutcome = { value: UNKNOWN, closures: [], variables: new Map() };

export function walkOutsideFunctions(
  search: SharedSearch,
  module: Module,
  term: Term,
  type: ProjectType | null,
): TermOutcome {
  const run = new FunctionRun(search, search.scopeOf(module), type, "", newBody(null, true));
  return { value: run.evaluate(term), closures: run.body.closures, variables: run.state.variables };
}

/** A file's top level, read lazily: using one function of it costs nothing of the rest, and imports may form circles. */
export class LazyFileScope implements FileScope {
  readonly traits: Traits;
  private readonly declarations: Declarations;
  private readonly values = new Map<string, Value>();

  constructor(
    private readonly search: SharedSearch,
    readonly module: Module,
    readonly words: Words,
  ) {
    this.traits = traitsOf(module.language);
    this.declarations = memoOf(module, declarationsOf);
  }

  declared(name: string): Value | undefined {
    const terms = this.declarations.bindings.get(name);
    if (!terms) return undefined;
    // Even for a known name, since the journal has to hear what a walk rests on.
    const outcomes = terms.map((term) => this.search.outcomeOf(this.module, term, null));
    const value =
      this.values.get(name) ??
      this.withOwnName(name, joinAll(outcomes.map(({ value, variables }) => variables.get(name) ?? value)));
    if (!outcomes.includes(IN_PROGRESS)) this.values.set(name, value);
    return value;
  }

  private withOwnName(name: string, found: Value): Value {
    const value =
      (found.constants || found.whenTrue !== undefined) && this.isAssigned(name, 1) ? loosened(found) : found;
    const type =
      value.type ??
      (this.declarations.owners.has(name)
        ? { name, module: this.module, definition: null, outer: null }
        : undefined);
    const conventional = value.closures || value.type ? [] : this.words.typesOfVariable(name);
    return amended(value, {
      type,
      names: [...(value.names ?? (value.closures ? [UNDECLARED + name] : [])), ...conventional],
    });
  }

  evaluate(term: Term, type: ProjectType | null): Value {
    return this.search.outcomeOf(this.module, term, type).value;
  }

  isAssigned(name: string, times: number): boolean {
    return this.declarations.timesAssigned(name) > times;
  }

  isHarmlessType({ names = [] }: Value): boolean {
    const { sanitizers, isGuess } = this.meaningOf(names);
    return !isGuess && sanitizers.some((entry) => entry.for.length === 0);
  }

  meaningOf(names: readonly string[], ownOnly = false): Meaning {
    const known = this.traits.qualifiesLibraries
      ? names.map((name) => name.replace(/^\?(?=[A-Z])/, ""))
      : names;
    return this.words.meaningOf(known, this.traits.hasLooseNames || this.mayBeImported(names), ownOnly);
  }

  /** A saved diff hides imports. A variable whose name tells its type is none of them. */
  private mayBeImported(names: readonly string[]): boolean {
    return (
      this.module.isPartial &&
      !names.some((name) => this.words.typesOfVariable(name.replace(UNDECLARED, "")).length > 0)
    );
  }
}
