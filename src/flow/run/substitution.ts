import { gathered } from "../lists.js";
import { keysOf } from "../values/containers.js";
import { both, type Facts, factsAbout, NO_FACTS } from "../values/facts.js";
import { join } from "../values/join.js";
import {
  altered,
  decoded,
  keyCutLike,
  madeSafe,
  type Origin,
  pasted,
  released,
  type Taint,
  THIS,
  withCaveats,
} from "../values/taint.js";
import { mergeTaints } from "../values/taint-sets.js";
import { continued, stepped, type TrailStep } from "../values/trail.js";
import {
  allTaints,
  amended,
  contentsOf,
  mapFields,
  mapTaints,
  UNKNOWN,
  type Value,
} from "../values/value.js";
import { readMember } from "./members.js";
import type { Run, Summary } from "./run.js";

type ParameterOrigin = Extract<Origin, { is: "parameter" }>;

export interface PassedValue {
  value: Value;
  label(): string;
}

/** With the members that were read from it, since many paths start alike. */
interface ReadValue {
  value: Value;
  members?: Map<string, ReadValue>;
}

/** Reads a summary in terms of what one call passes. */
export class Substitution {
  private readonly reads = new Map<number, ReadValue>();
  private readonly steps = new Map<number, TrailStep>();

  constructor(
    private readonly run: Run,
    private readonly summary: Summary,
    /** By the parameter's index. */
    private readonly passed: ReadonlyMap<number, PassedValue>,
    private readonly site: { label: string; line: number },
  ) {}

  private originOf({ origin }: Taint): ParameterOrigin | null {
    return origin.is === "parameter" && origin.owner === this.summary ? origin : null;
  }

  /** What the caller has where the callee read a parameter, or a member of one. */
  private actual({ index, path }: ParameterOrigin): Value {
    const argument = this.passed.get(index);
    if (!argument) return UNKNOWN;
    let read = this.reads.get(index) ?? { value: argument.value };
    this.reads.set(index, read);
    for (let at = 0; at < path.length; at++) {
      const name = path[at] as string;
      const label = () => [argument.label(), ...path.slice(0, at + 1)].join(".");
      read.members ??= new Map();
      const member = read.members.get(name) ?? {
        value: readMember(this.run, read.value, name, { label, line: this.site.line }),
      };
      read.members.set(name, member);
      read = member;
    }
    return read.value;
  }

  private entering({ index }: ParameterOrigin): TrailStep {
    const step = this.steps.get(index) ?? this.stepInto(index);
    this.steps.set(index, step);
    return step;
  }

  private stepInto(index: number): TrailStep {
    const { definition } = this.summary.closure;
    const enters = definition.name ?? this.site.label;
    const as = index === THIS ? "" : ` as \`${definition.parameters[index]?.name}\``;
    return {
      file: this.run.scope.module.path,
      line: this.site.line,
      note: `It is passed to \`${enters}()\`${as}.`,
      enters,
    };
  }

  /** The caller's taint after what the callee did to it. */
  private composed(outer: Taint, inner: Taint, origin: ParameterOrigin): Taint[] {
    if (outer.isGuessed && inner.isGuessed) return [];
    const base = withCaveats(madeSafe(inner.isDecoded ? decoded(outer) : outer, inner), inner.caveats);
    return [
      altered(inner.isIntact ? base : pasted(base, inner.before, inner.after), {
        key: keyCutLike(base, inner),
        isNormalPath: inner.isNormalPath || base.isNormalPath,
        isGuessed: inner.isGuessed || outer.isGuessed,
        decides: inner.decides ? { whole: outer, kinds: inner.decides.kinds } : outer.decides,
        trail: continued(stepped(outer.trail, this.entering(origin)), inner.trail),
      }),
    ];
  }

  /** A source that the callee read from a parameter, under the key that the caller's checks have for it. */
  private inCallersWords(inner: Taint): Taint {
    const taint = released(inner, this.summary);
    if (taint === inner) return inner;
    const [, start = "", name] = /^(.*? )([$\w]+)\./.exec(taint.key) ?? [];
    const index = this.summary.closure.definition.parameters.findIndex((each) => each.name === name);
    const label = index === -1 ? undefined : this.passed.get(index)?.label();
    return label === undefined
      ? taint
      : altered(taint, { key: start + label + taint.key.slice(`${start}${name}`.length) });
  }

  /** `read` picks what counts of a value that the callee used as it came. */
  taints(inner: Taint, read: (value: Value) => readonly Taint[] = allTaints): Taint[] {
    const origin = this.originOf(inner);
    if (!origin) return [this.inCallersWords(inner)];
    const actual = inner.isKeys ? keysOf(this.actual(origin)) : this.actual(origin);
    return gathered(inner.isIntact ? read(actual) : allTaints(actual), (outer) =>
      this.composed(outer, inner, origin),
    );
  }

  facts(facts: Facts): Facts {
    let shown = NO_FACTS;
    for (const fact of facts.values()) {
      // A validator that was not seen may look at every field. A test that was seen is of the object itself.
      const isValidation = fact.doubt !== null && fact.outcome === undefined;
      const subjects = this.taints(fact.subject, isValidation ? allTaints : ({ taints }) => taints);
      shown = both(shown, factsAbout(subjects, fact));
    }
    return shown;
  }

  value(inner: Value): Value {
    const wholes: Value[] = [];
    const taints = gathered(inner.taints, (taint) => {
      const origin = this.originOf(taint);
      if (!origin || !taint.isIntact) return this.taints(taint);
      wholes.push(mapTaints(this.actual(origin), (outer) => this.composed(outer, taint, origin)[0] ?? null));
      return [];
    });
    const whole = wholes.length > 0 ? wholes.reduce(join) : UNKNOWN;
    const own =
      inner.contents &&
      (inner.contents.taints.length > 0
        ? mapFields(inner.contents, (field) => this.value(field))
        : inner.contents);
    const contents =
      own && whole.contents
        ? contentsOf(
            new Map([...whole.contents.fields, ...own.fields]),
            whole.contents.length === undefined ? own.length : null,
          )
        : (own ?? whole.contents);
    return amended(inner, {
      taints: mergeTaints([...whole.taints, ...taints]),
      contents,
      names: whole.names?.length
        ? [...new Set([...whole.names, ...(inner.names ?? [])])].slice(0, 8)
        : inner.names,
      type: whole.type ?? inner.type,
      closures: inner.closures ?? whole.closures,
      chosenBy: inner.chosenBy?.flatMap((taint) => this.taints(taint)),
      whenTrue: inner.whenTrue && this.facts(inner.whenTrue),
      whenFalse: inner.whenFalse && this.facts(inner.whenFalse),
      whenAtStart: undefined,
    });
  }
}
