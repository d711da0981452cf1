import type { SyntaxNode } from "../syntax-node.js";
import { isMet, type Need } from "./literals.js";
import type { Captures } from "./types.js";

/** Passes on a search's result. Finding nothing in a scope that a saved diff cuts off proves nothing, so that is noted. */
export function noteIfUnseen(scope: SyntaxNode | null, result: Captures | null): Captures | null {
  if (result === null && scope?.isCutOff) scope.tree.unseenLooks++;
  return result;
}

const hiddenWords = (scope: SyntaxNode) => scope.hiddenCode.toLowerCase();

/** Nor does it in a scope with code that does not parse, if that has the words which the search needs. */
export function noteIfHidden(
  scope: SyntaxNode | null,
  need: () => Need,
  result: Captures | null,
): Captures | null {
  const hidden = result === null && scope && scope.tree.gaps.length > 0 ? scope.memo(hiddenWords) : "";
  if (scope && hidden !== "" && isMet(need(), hidden)) scope.tree.unseenLooks++;
  return result;
}
