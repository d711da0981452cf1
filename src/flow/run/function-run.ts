import type { ClassDefinition, FunctionDefinition, Term, TermOf } from "../program.js";
import { assignedIn, functionsOf, lastNameOf, spell } from "../terms.js";
import type { Fact } from "../values/facts.js";
import type { Arrival } from "../values/taint.js";
import { concatenated } from "../values/text.js";
import {
  amended,
  type Closure,
  constantValue,
  knowing,
  type ProjectType,
  UNKNOWN,
  type Value,
} from "../values/value.js";
import { UNDECLARED } from "../vocabulary/name-pattern.js";
import { assignTo, evaluateDeclaration, typed } from "./assignments.js";
import { evaluateCall } from "./calls.js";
import {
  evaluateIf,
  evaluateJump,
  evaluateLoop,
  evaluateReturn,
  evaluateSwitch,
  evaluateTry,
} from "./control.js";
import { evaluateList, evaluateOther, evaluateRecord } from "./literals.js";
import { type ReadPlace, readIndex, readMember, understood } from "./members.js";
import { plainName, variableOf } from "./names.js";
import { evaluateBinary, negated, pastedPart } from "./operators.js";
import { withPrivilege } from "./privilege.js";
import { basesOf, closureOf } from "./project-names.js";
import {
  type Body,
  declareVariable,
  type FileScope,
  type Run,
  type SharedSearch,
  type Summary,
  THIS_VARIABLE,
} from "./run.js";
import { newState } from "./state.js";
import { givenToView } from "./views.js";

/** Terms that one function may evaluate, rounds of loops included. */
const MAX_STEPS = 400_000;

const placeOf = (term: Term): ReadPlace => ({ label: () => spell(term), line: term.line });

export class TooMuchWork extends Error {}

/** Evaluates the terms of one function, over what is known of its values rather than over the values. */
export class FunctionRun implements Run {
  readonly mutated = new Set<string>();
  readonly volatile = new Set<string>();
  readonly keyedWrites: Run["keyedWrites"] = [];
  readonly unfinishedCalls: Run["unfinishedCalls"] = [];
  readonly provisional: Arrival[] = [];
  readonly checks = new Map<string, Fact>();
  lastUnseenCall: string | null = null;
  state = newState();
  private steps = 0;

  constructor(
    readonly search: SharedSearch,
    readonly scope: FileScope,
    readonly type: ProjectType | null,
    readonly unit: string,
    public body: Body,
    readonly summary: Summary | null = null,
  ) {}

  evaluate(term: Term): Value {
    if (this.state.isDead) return UNKNOWN;
    if (++this.steps > MAX_STEPS) throw new TooMuchWork();
    switch (term.is) {
      case "literal":
        return constantValue(term.value);
      case "regex":
        return { taints: [], regex: term };
      case "name":
        return variableOf(this, term.name) ?? this.outerName(term);
      case "this":
        return givenToView(this, this.self(term), "this", term.line);
      case "import":
        return {
          taints: [],
          names: [term.specifier],
          imports: { from: this.scope.module, by: "import", name: term.specifier },
        };
      case "member":
        return withPrivilege(
          term,
          this.orItsResult(term, readMember(this, this.evaluate(term.object), term.name, placeOf(term))),
        );
      case "index":
        return readIndex(this, this.evaluate(term.object), this.evaluate(term.key), placeOf(term));
      case "call":
        return withPrivilege(term, evaluateCall(this, term));
      case "text":
        return concatenated(term.parts.map((part) => pastedPart(this, part)));
      case "binary":
        return evaluateBinary(this, term);
      case "not":
        return negated(this.evaluate(term.value));
      case "list":
        return evaluateList(this, term);
      case "record":
        return evaluateRecord(this, term);
      case "cast":
        return typed(this, this.evaluate(term.value), term.type);
      case "function":
        return this.closure(term.definition);
      case "class":
        return this.projectClass(term.definition);
      case "declare":
        return evaluateDeclaration(this, term);
      case "assign": {
        const value = this.evaluate(term.value);
        assignTo(this, term.target, value, () => spell(term.value));
        return value;
      }
      case "sequence":
        return this.sequence(term);
      case "if":
        return evaluateIf(this, term);
      case "switch":
        return evaluateSwitch(this, term);
      case "loop":
        return evaluateLoop(this, term);
      case "try":
        return evaluateTry(this, term);
      case "return":
        return evaluateReturn(this, term);
      case "jump":
        return evaluateJump(this, term);
      case "other":
        return evaluateOther(this, term);
    }
  }

  private outerName(term: TermOf<"name">): Value {
    const value = plainName(this, term.name);
    if (value.closures) return this.orItsResult(term, value);
    if (value.taints.length > 0) return knowing(this.state.facts, value);
    const known = understood(this, value, null, { label: () => term.name, line: term.line });
    return givenToView(this, known, term.name, term.line);
  }

  /** Reading a property runs it, and in Ruby so does naming any method. */
  private orItsResult(term: TermOf<"name" | "member">, value: Value): Value {
    const definition = value.closures?.[0]?.definition;
    const isProperty = definition?.annotations.some((each) =>
      /^(cached_)?property$/.test(lastNameOf(each) ?? ""),
    );
    const isCall =
      isProperty || (this.scope.traits.callsByName && term.is === "name" && definition?.name === term.name);
    return isCall
      ? evaluateCall(this, { is: "call", line: term.line, endLine: term.line, callee: term, inputs: [] })
      : value;
  }

  private self({ isSuper }: TermOf<"this">): Value {
    const self = variableOf(this, THIS_VARIABLE) ?? {
      taints: [],
      names: this.scope.words.typesOfVariable("this"),
      type: this.type ?? undefined,
    };
    return isSuper && this.type ? amended(self, { type: basesOf(this.search, this.type)[0]?.type }) : self;
  }

  private sequence({ terms, locals }: TermOf<"sequence">): Value {
    const hidden = locals?.map((name) => [name, this.state.variables.get(name)] as const);
    // A function can be called above its declaration.
    const isHoisted = (term: Term) => term.is === "declare" && term.value?.is === "function";
    for (const term of terms) if (isHoisted(term)) this.evaluate(term);
    let value = UNKNOWN;
    for (const term of terms) value = isHoisted(term) ? UNKNOWN : this.evaluate(term);
    for (const [name, outer] of hidden ?? []) if (outer) this.state.variables.set(name, outer);
    return value;
  }

  private closure(definition: FunctionDefinition): Value {
    const { body, scope, type, state } = this;
    const home = body.isTopLevel ? null : { captured: body.captured, facts: state.facts };
    const owner = definition.owner === null ? undefined : this.ownerNamed(definition.owner);
    const closure: Closure = { definition, module: scope.module, type: owner ?? type, home };
    body.closures.push(closure);
    for (const name of home && definition.body ? assignedIn([definition.body]) : []) this.volatile.add(name);
    return {
      taints: [],
      closures: [closure],
      names: definition.name === null ? undefined : [UNDECLARED + definition.name],
    };
  }

  private ownerNamed(name: string): ProjectType {
    return plainName(this, name).type ?? { name, module: this.scope.module, definition: null, outer: null };
  }

  private projectClass(definition: ClassDefinition): Value {
    const { module } = this.scope;
    const type = { name: definition.name, module, definition, outer: this.type };
    const home = this.body.isTopLevel ? null : { captured: this.body.captured, facts: this.state.facts };
    this.body.closures.push(
      ...functionsOf(definition).map((each) => ({ ...closureOf(each, module, type), home })),
    );
    for (const { value } of definition.fields)
      this.body.closures.push(...(value ? this.search.outcomeOf(module, value, type).closures : []));
    const value = { taints: [], type, names: [UNDECLARED + definition.name] };
    if (!this.body.isTopLevel && definition.name !== "") declareVariable(this, definition.name, value);
    return value;
  }
}
