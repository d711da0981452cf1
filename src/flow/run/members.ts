import { followedBy, gathered } from "../lists.js";
import { spellKey } from "../terms.js";
import { elementOf, fieldOf, keyOf } from "../values/containers.js";
import { join } from "../values/join.js";
import {
  isUntrusted,
  MAX_PATH,
  madeSafe,
  memberTaint,
  pieceOf,
  type Taint,
  THIS,
  union,
} from "../values/taint.js";
import {
  amended,
  constantOf,
  constantValue,
  knowing,
  tainted,
  UNKNOWN,
  type Value,
} from "../values/value.js";
import { UNDECLARED } from "../vocabulary/name-pattern.js";
import { NO_MEANING } from "../vocabulary/vocabulary.js";
import { readFromLookUp } from "./look-ups.js";
import { fitting } from "./operands.js";
import {
  constructorsOf,
  exportedBy,
  imported,
  instanceOf,
  memberOfType,
  unreadValue,
} from "./project-names.js";
import type { MadeCall, Run } from "./run.js";
import { sanitized } from "./sanitizers.js";
import { sourceValue } from "./sources.js";
import { stepResult } from "./steps.js";

/** A name of ten parts or more. */
const LONG_CHAIN = /^(?:[^.]*\.){9}/;

/** In a long chain of calls, the start tells the library and the end the method. */
function namesBelow({ names }: Value, name: string): string[] {
  if (!names?.length) return [`${UNDECLARED}_.${name}`];
  return names.map((each) => {
    if (!LONG_CHAIN.test(each)) return `${each}.${name}`;
    return [...each.split(".").toSpliced(-3, 1), name].join(".");
  });
}

const SET_BY_CONSTRUCTOR = "The constructor sets it, and what that has checked was not followed.";

/** What the constructor puts in a field, without the data: a connection, a service. */
function constructedField(run: Run, object: Value, name: string): Value | undefined {
  const [constructs] = object.type ? constructorsOf(run.search, object.type) : [];
  const made = constructs && run.search.summaryOf(constructs)?.effects.get(THIS)?.contents?.fields.get(name);
  return (
    made && {
      taints: [],
      names: made.names,
      type: made.type,
      closures: made.closures,
      unread: made.unread,
      regex: made.regex,
      doubt: run.scope.meaningOf(made.names ?? []).sources.length > 0 ? SET_BY_CONSTRUCTOR : undefined,
    }
  );
}

function projectMember(run: Run, object: Value, name: string, spelling: string): Value | undefined {
  const { search } = run;
  const request = object.imports;
  if (request) {
    const exported = exportedBy(search, request, name);
    if (exported) return exported;
    const whole = imported(search, object);
    if (!whole.imports) return plainMember(run, whole, name, spelling);
    const specifier = request.name.endsWith(".") ? request.name + name : `${request.name}.${name}`;
    return request.from.exports ? undefined : { taints: [], imports: { ...request, name: specifier } };
  }
  if (!object.type) return undefined;
  const declared = memberOfType(search, object.type, name);
  const isOpen =
    !declared || (!declared.closures && !declared.type && !declared.names?.length && !declared.constants);
  return (isOpen && constructedField(run, object, name)) || declared;
}

/** A list's type does not say what its elements are, so a field of one in a bound request may well be a number. */
function lostTypeDoubt(run: Run, { type, taints }: Value, name: string): string | null {
  const isField = ({ origin }: Taint) => origin.is === "source" && /^\w+(\.\w+)+$/.test(origin.source.name);
  const isLost = run.scope.traits.bindsClasses && !type && taints.some(isField);
  return isLost ? `The type of \`${name}\` was not seen, and may hold no text.` : null;
}

/** What a field holds, with what only its declaration tells. */
function asDeclared(stored: Value, declared: Value): Value {
  return amended(stored, {
    names: stored.names?.length ? stored.names : declared.names,
    type: stored.type ?? declared.type,
    closures: stored.closures ?? declared.closures,
    regex: stored.regex ?? declared.regex,
    unread: stored.unread ?? declared.unread,
  });
}

/** A member before the vocabulary has had its say, as the callee of a call is. */
export function plainMember(run: Run, object: Value, name: string, spelling = `.${name}`): Value {
  const stored = fieldOf(object, name);
  const declared = projectMember(run, object, name, spelling);
  if (declared?.holdsNoText) return declared;
  if (stored && object.contents?.fields.has(name)) return declared ? asDeclared(stored, declared) : stored;
  const isFixed = declared?.closures ?? declared?.constants;
  const own = isFixed ? [] : gathered(object.taints, (taint) => memberTaint(taint, name, spelling));
  const isOfThis = object.taints.some(
    ({ origin }) => origin.is === "parameter" && origin.index === THIS && origin.path.length === 0,
  );
  const conventional = isOfThis && !isFixed ? run.scope.words.typesOfVariable(name) : [];
  const doubt = declared ? declared.doubt : spelling === `.${name}` ? lostTypeDoubt(run, object, name) : null;
  const isNamed = declared?.closures || declared?.type || (declared?.names?.length && !object.names?.length);
  const below = isNamed ? [] : namesBelow(object, name);
  // The field's declaration may make it harmless, so its file is worth reading.
  const other = declared ?? (object.unread && own.some(isUntrusted) ? unreadValue(object.unread) : UNKNOWN);
  const value = amended(declared ?? UNKNOWN, {
    taints: followedBy(doubt ? own.map((taint) => madeSafe(taint, { doubt })) : own, other.taints),
    names: followedBy(followedBy(declared?.names ?? [], conventional), below),
    unread: declared ? declared.unread : object.unread,
  });
  return stored ? join(stored, value) : value;
}

/** The sender chooses the keys of a request, so `body.size` is no size. Of a parameter, only its callers can tell. */
function hasUnknownKeys({ origin, key, isIntact }: Taint): boolean {
  if (origin.is === "parameter") return isIntact && origin.path.length < MAX_PATH;
  return origin.is === "source" && key.split(".").length <= 2 && !/[[(]/.test(key);
}

export interface ReadPlace {
  /** How the code spells it. It is only asked for a source. */
  label(): string;
  line: number;
}

/** What the vocabulary says of a name or member that is read and not called. */
export function understood(run: Run, value: Value, object: Value | null, { label, line }: ReadPlace): Value {
  if (!value.names?.length || value.closures) return value;
  const meaning = run.scope.meaningOf(value.names);
  if (meaning === NO_MEANING) return value;
  const site: MadeCall = {
    label: "",
    line,
    endLine: line,
    receiver: object && { name: null, value: object, term: null },
    operands: [],
  };
  const types = fitting(meaning.types, site).flatMap(({ is }) => is ?? []);
  const typed =
    types.length > 0 ? amended(value, { names: object ? types : union(value.names, types) }) : value;
  const sources = fitting(meaning.sources, site).filter(({ at }) => at === "value" || at === "member");
  // A member of a source may be listed too, and is the same data.
  const isInside = object?.taints.some(
    ({ origin, isIntact }) => origin.is === "source" && (!isIntact || meaning.isGuess),
  );
  if (sources.length > 0 && !isInside) {
    const { taints } = sourceValue(run, sources, label(), line);
    const doubted = taints.map((taint) => madeSafe(taint, { doubt: value.doubt ?? null }));
    return knowing(run.state.facts, { names: typed.names, taints: doubted });
  }
  if (!object || (meaning.isGuess && !object.contents && object.taints.some(hasUnknownKeys))) return typed;
  const steps = fitting(meaning.steps, site).filter(
    ({ does, decides }) =>
      (does === "part" && (!meaning.isGuess || decides.length > 0)) || does === "normalize",
  );
  const stepped = steps.length > 0 ? amended(stepResult(run, steps, site), { names: typed.names }) : typed;
  return sanitized(run, fitting(meaning.sanitizers, site), stepped, object);
}

export function readMember(
  run: Run,
  object: Value,
  name: string,
  reading: ReadPlace,
  spelling?: string,
): Value {
  const member = plainMember(run, object, name, spelling);
  // What was put in a field still has the name of the call that gave it, and is no fresh source.
  const wasUnderstood = object.contents?.fields.get(name)?.names?.length;
  const read = wasUnderstood ? member : understood(run, member, object, reading);
  return knowing(run.state.facts, readFromLookUp(object, read));
}

export function readIndex(run: Run, object: Value, key: Value, reading: ReadPlace): Value {
  const [text, name] = [constantOf(object), keyOf(key)];
  if (name !== null && typeof text === "string")
    return /^-?\d+$/.test(name) ? constantValue(text.at(Number(name)) ?? "") : UNKNOWN;
  if (name === null) {
    // An object without a prototype is listed as a sanitizer, and is that for its keys.
    const safeFor =
      key.taints.length > 0
        ? run.scope.meaningOf(object.names ?? []).sanitizers.flatMap((entry) => entry.for)
        : [];
    const chosenBy =
      key.taints.length > 0 ? key.taints.map((taint) => madeSafe(taint, { safeFor })) : undefined;
    const element = elementOf(object);
    return amended(element, {
      // The sender may choose a harmless key, so a check of what lies there holds for no other.
      taints: element.taints.flatMap((taint) =>
        taint.isGuessed ? [] : chosenBy ? pieceOf(taint, "chosen") : taint,
      ),
      names: element.names ?? object.names,
      chosenBy,
      whenTrue: undefined,
    });
  }
  if (typeof constantOf(key) === "number" && !object.contents)
    return knowing(run.state.facts, {
      ...tainted(object.taints.map((taint) => pieceOf(taint, name))),
      names: object.names,
    });
  // A key that is text names data, and says nothing about an API, unless it is a source.
  const plain = plainMember(run, object, name, `[${spellKey(name)}]`);
  const isSource = plain.names && run.scope.meaningOf(plain.names).sources.length > 0;
  return knowing(run.state.facts, isSource ? understood(run, plain, object, reading) : plain);
}

export function thisValue(run: Run, taints: readonly Taint[]): Value {
  return { ...(run.type ? instanceOf(run.search, run.type) : UNKNOWN), taints };
}
