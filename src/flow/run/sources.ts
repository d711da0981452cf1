import { memoOf } from "../module-memo.js";
import type { Module, Term } from "../program.js";
import { lastNameOf, termsIn } from "../terms.js";
import { altered, type Caveat, newTaint } from "../values/taint.js";
import { tainted, type Value } from "../values/value.js";
import type { SourceEntry } from "../vocabulary/schema.js";
import type { Listed } from "../vocabulary/vocabulary.js";
import { isForAdministrators } from "./privilege.js";
import type { Run } from "./run.js";

const ROUTE_SEGMENT: Caveat[] = ["route-segment"];
const POSTED: Caveat[] = ["posted"];

const asksWhetherDefined = (term: Term): boolean =>
  (term.is === "call" && lastNameOf(term) === "defined") || termsIn(term).some(asksWhetherDefined);

/** A PHP script that starts by asking for a constant runs only after the script that includes it. */
function isOnlyIncluded({ language, body }: Module): boolean {
  const first = language === "php" && body.find((term) => term.is !== "other");
  return Boolean(first && asksWhetherDefined(first));
}

const VALIDATION_LIBRARY = /^(@hapi\/)?(joi|zod|yup|ajv|celebrate|valibot|superstruct|express-validator)$/;

const importsValidator = (term: Term): boolean =>
  term.is === "import"
    ? VALIDATION_LIBRARY.test(term.specifier)
    : term.is !== "function" && termsIn(term).some(importsValidator);

const declaresValidation = ({ body }: Module) => body.some(importsValidator);

function caveatsOfPlace({ summary, scope: { module } }: Run): Caveat[] {
  if (!summary) return isOnlyIncluded(module) ? ["included"] : [];
  // A handler with a summary of its own is walked apart from the route, and so from its middleware.
  return memoOf(module, declaresValidation) ? ["beside-schema"] : [];
}

/** Untrusted data that enters here under this name. Of frameworks that say the same, the first speaks. */
export function sourceValue(
  run: Run,
  entries: readonly Listed<SourceEntry>[],
  name: string,
  line: number,
): Value {
  const file = run.scope.module.path;
  const readIn = run.summary ?? undefined;
  const annotations = [
    ...(run.summary?.closure.definition.annotations ?? []),
    ...(run.type?.definition?.annotations ?? []),
  ];
  const isPrivileged = isForAdministrators(annotations);
  const caveats = caveatsOfPlace(run);
  const distinct = new Map(entries.toReversed().map((entry) => [`${entry.kind} ${entry.doubt}`, entry]));
  return tainted(
    [...distinct.values()].map(({ kind, id, safe_for: safeFor, doubt = null, segment, posted }) =>
      altered(
        newTaint(
          { is: "source", source: { kind, entry: id, name }, file, line, readIn, isPrivileged },
          `${kind} ${name}`,
        ),
        {
          safeFor,
          doubt,
          caveats: [...caveats, ...(segment ? ROUTE_SEGMENT : []), ...(posted ? POSTED : [])],
        },
      ),
    ),
  );
}
