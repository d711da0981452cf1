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

function caveatsOfPlace({ summary, scope: { module, traits } }: Run): Caveat[] {
  if (!summary) return isOnlyIncluded(module) ? ["included"] : [];
  // A handler that is written in its route's call is walked there, and has no summary of its own.
  const isApart = traits.routesTakeMiddleware && summary.closure.definition.annotations.length === 0;
  return isApart ? ["apart-from-route"] : [];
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
  const isPrivileged = isForAdministrators(annotations, run.type?.definition?.bases ?? []);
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
