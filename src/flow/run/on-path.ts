import { altered, PREFIX_DOUBT, type Taint, withCaveats } from "../values/taint.js";
import { isOnlyForAdministrators } from "./privilege.js";
import type { Run } from "./run.js";

/** A failed check may end the request in a way that was not seen, as by a helper that panics. */
function wasExamined({ checks }: Run, { key }: Taint): boolean {
  const fact = checks.get(key);
  return Boolean(fact?.doubt && fact.doubt !== PREFIX_DOUBT && fact.safeFor.length + fact.lacks.length === 0);
}

/** A taint on its way to a sink, with what the walk has met so far. */
export function onPath(run: Run, taint: Taint): Taint {
  const { origin } = taint;
  if (origin.is === "parameter")
    return run.summary?.hasBranched ? withCaveats(taint, ["past-branches"]) : taint;
  if (origin.is !== "source") return taint;
  const met = wasExamined(run, taint) ? withCaveats(taint, ["examined"]) : taint;
  return isOnlyForAdministrators(run.state.facts)
    ? altered(met, { origin: { ...origin, isPrivileged: true } })
    : met;
}
