import { isSameList } from "../lists.js";
import { isPieceOf, madeSafe, type Taint, THIS, withCaveats } from "./taint.js";

/** How much of the text before a value tells one use of it from another. */
const TELLING_START = 12;

/** Whether two taints give the same verdict at any sink. */
function areAlike(one: Taint, other: Taint): boolean {
  return (
    one.key === other.key &&
    one.isIntact === other.isIntact &&
    one.isKeys === other.isKeys &&
    (one.doubt === null) === (other.doubt === null) &&
    (one.after === "") === (other.after === "") &&
    one.lacks.length === other.lacks.length &&
    one.caveats.length === other.caveats.length &&
    isSameList(one.safeFor, other.safeFor) &&
    one.before.slice(0, TELLING_START) === other.before.slice(0, TELLING_START)
  );
}

/** The same for all taints that are alike. */
export function signatureOf({
  key,
  safeFor,
  lacks,
  doubt,
  caveats,
  before,
  after,
  isIntact,
  isKeys,
}: Taint): string {
  return `${key} ${safeFor} ${lacks.length} ${doubt === null} ${caveats.length} ${isIntact} ${isKeys} ${after === ""} ${before.slice(0, TELLING_START)}`;
}

/** Keeps the cost of a step constant, however many values went into a text. */
const MAX_TAINTS = 12;

function rankOf({ origin, doubt, safeFor }: Taint): number {
  if (origin.is === "unread") return 8;
  return (
    (origin.is === "source" ? 0 : origin.index === THIS ? 4 : 1) +
    (doubt === null && safeFor.length === 0 ? 0 : 2)
  );
}

/** Without repeats. Of too many, the most telling stay, and of equals the later. */
export function mergeTaints(taints: readonly Taint[]): readonly Taint[] {
  if (taints.length < 2) return taints;
  const merged: Taint[] = [];
  // Where each key first stands. Among a few, looking is faster.
  const firstPlaces = taints.length > 2 * MAX_TAINTS ? new Map<string, number>() : null;
  for (const taint of taints) {
    if (firstPlaces?.has(taint.key) === false) firstPlaces.set(taint.key, merged.length);
    let place = firstPlaces?.get(taint.key) ?? 0;
    while (place < merged.length && !areAlike(merged[place] as Taint, taint)) place++;
    merged[place] = taint;
  }
  if (merged.length <= MAX_TAINTS) return merged;
  return merged.sort((left, right) => rankOf(right) - rankOf(left)).slice(-MAX_TAINTS);
}

/** In `safeFor`: made safe for this kind on some paths only. */
export const partly = (kind: string): string => (kind.startsWith("partly-") ? kind : `partly-${kind}`);

const mayBeCleaned = ({ safeFor, isGuessed }: Taint) => safeFor.length > 0 || isGuessed;

/** The taints of a value where two paths meet, each marked with what the other path did to the same data. */
export function meetingTaints(one: readonly Taint[], other: readonly Taint[]): readonly Taint[] {
  if (!one.some(mayBeCleaned) && !other.some(mayBeCleaned)) return mergeTaints(one.concat(other));
  const beside = (rivals: readonly Taint[]) => (taint: Taint) => {
    const cleaned: string[] = [];
    let marked = taint;
    for (const rival of rivals) {
      if (rival.safeFor.length > 0 && rival.key === taint.key) cleaned.push(...rival.safeFor);
      if (rival.isGuessed && isPieceOf(rival, taint.key))
        marked = withCaveats(marked, ["sometimes-filtered"]);
    }
    const lacking = cleaned.filter((kind) => !taint.safeFor.includes(kind));
    // Each kind once, or the list would double wherever paths meet.
    return lacking.length === 0 ? marked : madeSafe(marked, { safeFor: [...new Set(lacking.map(partly))] });
  };
  return mergeTaints([...one.map(beside(other)), ...other.map(beside(one))]);
}
