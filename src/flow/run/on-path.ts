import { FORGIVING } from "../doubts.js";
import { keyAround } from "../values/facts.js";
import { altered, madeSafe, PREFIX_DOUBT, type Taint, withCaveats } from "../values/taint.js";
import { isOnlyForPrivileged } from "./privilege.js";
import type { Run } from "./run.js";

/** A failed check may end the request in a way that was not seen, as by a helper that panics. */
function examinedDoubt({ checks }: Run, { key }: Taint): string | null {
  const fact = checks.get(key);
  const showedNothing = fact && fact.doubt !== PREFIX_DOUBT && fact.safeFor.length + fact.lacks.length === 0;
  return showedNothing ? fact.doubt : null;
}

/** Any call that was not seen may throw, whether or not its result is tested. */
function handedDoubt({ state: { handedTo } }: Run, { key }: Taint): string | null {
  for (let around = key; around !== ""; around = keyAround(around)) {
    const label = handedTo.get(around);
    if (label)
      return `It is first given to \`${label}()\`, and whether that refuses a harmful value is not known.`;
  }
  return null;
}

/** A taint on its way to a sink of that kind, with what the walk has met so far. */
export function onPath(run: Run, taint: Taint, kind: string): Taint {
  const { origin } = taint;
  if (origin.is === "unread") return taint;
  const met = FORGIVING.includes(kind)
    ? madeSafe(taint, { doubt: examinedDoubt(run, taint) ?? handedDoubt(run, taint) })
    : taint;
  if (origin.is === "parameter") return run.summary?.hasBranched ? withCaveats(met, ["past-branches"]) : met;
  return isOnlyForPrivileged(run.state.facts)
    ? altered(met, { origin: { ...origin, isPrivileged: true } })
    : met;
}
