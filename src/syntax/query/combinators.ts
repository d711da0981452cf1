import type { SyntaxNode } from "../syntax-node.js";
import type { Captures, CompiledQuery, NodeTest, Query } from "./types.js";

export const NEVER: CompiledQuery = { kinds: new Set(), test: () => null };
export const ALWAYS: NodeTest = (_, captures, next) => next(captures);

export const anyKind = (test: NodeTest): CompiledQuery => ({ kinds: null, test });

export function condition(holds: (node: SyntaxNode, captures: Captures) => boolean): CompiledQuery {
  return anyKind((node, captures, next) => (holds(node, captures) ? next(captures) : null));
}

export function allOf(parts: readonly CompiledQuery[]): CompiledQuery {
  let kinds: ReadonlySet<string> | null = null;
  for (const { kinds: own } of parts) {
    if (own) kinds = kinds ? new Set<string>([...kinds].filter((kind: string) => own.has(kind))) : own;
  }
  const chain =
    (first: NodeTest, second: NodeTest): NodeTest =>
    (node, captures, next) =>
      first(node, captures, (found) => second(node, found, next));
  const test =
    parts.length === 0
      ? ALWAYS
      : parts.map((part) => part.test).reduceRight((rest, first) => chain(first, rest));
  return {
    kinds,
    test: (node, captures, next) => (kinds && !kinds.has(node.kind) ? null : test(node, captures, next)),
  };
}

export function anyOf(parts: readonly CompiledQuery[]): CompiledQuery {
  return {
    kinds: parts.every((part) => part.kinds)
      ? new Set(parts.flatMap((part) => [...(part.kinds ?? [])]))
      : null,
    test(node, captures, next) {
      for (const part of parts) {
        const result = part.test(node, captures, next);
        if (result) return result;
      }
      return null;
    },
  };
}

export function rangeTest(range: NonNullable<Query["range"]>): CompiledQuery {
  return condition((node) =>
    (["start", "end"] as const).every(
      (edge) => node[edge] === node.tree.lines.startOf(range[edge].line + 1) + range[edge].column,
    ),
  );
}
