import type { SyntaxNode } from "../syntax-node.js";
import type { Captures, Next, NodeTest } from "./types.js";

export const NO_CAPTURES: Captures = { name: "", nodes: [], rest: null };

/** The name under which a flow records the code that built its value. No pattern can spell it. */
export const FLOW_STEPS = "flow";

export const accept: Next = (captures) => captures;

export function lookUp(captures: Captures | null, name: string): Captures | null {
  let entry = captures;
  while (entry && entry.name !== name) entry = entry.rest;
  return entry;
}

export function capturedText({ text, nodes }: Captures): string {
  const [first] = nodes;
  return text ?? first?.tree.text.slice(first.start, nodes.at(-1)?.end) ?? "";
}

/** Adds a capture. A name that is already taken has to stand for the same code again. */
export function bind(captures: Captures, name: string, nodes: readonly SyntaxNode[]): Captures | null {
  const entry = { name, nodes, rest: captures };
  const known = lookUp(captures, name);
  if (!known) return entry;
  const isSame = known.text === undefined ? sameCode(known.nodes, nodes) : known.text === capturedText(entry);
  return isSame ? captures : null;
}

function sameCode(left: readonly SyntaxNode[], right: readonly SyntaxNode[]): boolean {
  const code = (nodes: readonly SyntaxNode[]) => nodes.filter((node) => !node.isComment);
  const pending = [[code(left), code(right)] as const];
  for (const [ours, theirs] of pending) {
    if (ours.length !== theirs.length) return false;
    for (const [index, one] of ours.entries()) {
      const other = theirs[index];
      if (other === undefined) return false;
      if (one.text === other.text) continue;
      if (one.kind !== other.kind || one.children.length === 0) return false;
      pending.push([code(one.children), code(other.children)]);
    }
  }
  return true;
}

/** Goes on from the first of `nodes` with which the whole match succeeds. */
export function firstMatch(
  nodes: Iterable<SyntaxNode>,
  test: NodeTest,
  captures: Captures,
  next: Next,
): Captures | null {
  // Another node cannot change the outcome unless it captures something.
  let isHopeless = false;
  const attempt: Next = (found) => {
    isHopeless = found === captures;
    return next(found);
  };
  for (const node of nodes) {
    const result = test(node, captures, attempt);
    if (result || isHopeless) return result;
  }
  return null;
}
