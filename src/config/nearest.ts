import { distance } from "fastest-levenshtein";

/** The candidate that `word` is most likely a misspelling of. */
export function nearest(word: string, candidates: readonly string[]): string | null {
  const lower = word.toLowerCase();
  const ranked = candidates
    .map((candidate) => ({ candidate, edits: distance(lower, candidate.toLowerCase()) }))
    .sort((left, right) => left.edits - right.edits);
  const close = ranked.find(({ edits }) => edits <= Math.max(2, lower.length / 3));
  const overlapping = ranked.find(({ candidate }) => candidate.includes(lower) || lower.includes(candidate));
  return (close ?? overlapping)?.candidate ?? null;
}

/** "Did you mean `x`?", or all the choices when none is near. */
export function suggest(word: string, candidates: readonly string[]): string {
  const match = nearest(word, candidates);
  return match ? `Did you mean \`${match}\`?` : `Use one of: ${candidates.join(", ")}.`;
}
