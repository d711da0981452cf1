import type { Term } from "../program.js";
import { lastNameOf, termsIn } from "../terms.js";
import { both, type Fact, type Facts, isHarmless, isSure, NO_FACTS } from "../values/facts.js";
import { factsWhen } from "../values/join.js";
import { isUntrusted, newTaint } from "../values/taint.js";
import { amended, type Value } from "../values/value.js";

const PRIVILEGED = /admin|super_?user|root_?user|staff_?(member|required|only)/i;
const ACCESS_CHECK = /authoriz|secured|roles?|required|permission|guard|admin|super_?user|passes_test/i;

function wordsIn(term: Term): string[] {
  const own =
    term.is === "name" || term.is === "member"
      ? [term.name]
      : term.is === "literal"
        ? [String(term.value)]
        : [];
  return [...own, ...termsIn(term).flatMap(wordsIn)];
}

const namesAdministrator = (term: Term) => wordsIn(term).some((word) => PRIVILEGED.test(word));

function asksForAdministrator(annotation: Term): boolean {
  const name = wordsIn(annotation.is === "call" ? annotation.callee : annotation)[0] ?? "";
  const isRoute = annotation.is === "call" && annotation.callee.is === "member";
  return !isRoute && ACCESS_CHECK.test(name) && namesAdministrator(annotation);
}

/** By a route's annotations, or by what its class inherits, as from `StaffRequiredMixin`. */
export const isForAdministrators = (annotations: readonly Term[], bases: readonly Term[]): boolean =>
  annotations.some(asksForAdministrator) || bases.some(namesAdministrator);

const ASKS_FOR_ADMINISTRATOR = /^(is_?(admin|superuser|staff)\w*\??|admin\?)$/i;

/** A fact about the sender, and not about any data, so its subject only gives it a key. */
const SENDER = newTaint(
  { is: "source", source: { kind: "", entry: null, name: "" }, file: "", line: 0 },
  "sender",
);
const IS_ADMINISTRATOR: Facts = new Map([
  [SENDER.key, { subject: SENDER, safeFor: [SENDER.key], lacks: [], doubt: null }],
]);

/** `user.isAdmin` is true only on an administrator's path. */
export function withPrivilege(term: Term, value: Value): Value {
  if (!ASKS_FOR_ADMINISTRATOR.test(lastNameOf(term) ?? "")) return value;
  return amended(value, {
    constants: undefined,
    whenTrue: both(factsWhen(value, true) ?? NO_FACTS, IS_ADMINISTRATOR),
    whenFalse: NO_FACTS,
  });
}

const CREDENTIAL = /authorization|api[-_]?key|secret/i;

/** A credential that the sender gave has been found equal to one that the server holds. */
const provesKey = (fact: Fact) =>
  isSure(fact) && isHarmless(fact) && isUntrusted(fact.subject) && CREDENTIAL.test(fact.subject.key);

export const isOnlyForPrivileged = (facts: Facts): boolean =>
  facts.has(SENDER.key) || [...facts.values()].some(provesKey);
