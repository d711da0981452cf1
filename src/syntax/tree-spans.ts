import type { Language, Node, Tree } from "web-tree-sitter";
import type { GrammarDescriptor } from "../languages/descriptor.js";
import { type GrammarId, grammarOf, lexiconOf } from "../languages/index.js";
import type { Span } from "../languages/spans.js";
import { overlapping } from "./extents.js";

/** The children of a string that are its own text. Any other one is an interpolation. */
const STRING_PART =
  /string|content|fragment|escape|text|heredoc|regex|quote|char|delimiter|literal|_(start|end|part)$/;
const MAY_HAVE_HOLES = /[${`]|\\#*\(|#@|\/[/*]/;

const kindsByLanguage = new WeakMap<Language, string[]>();
const spansByTree = new WeakMap<Tree, Span[]>();

function literalKinds(language: Language, { kinds: { string = [] } }: GrammarDescriptor): string[] {
  const kinds =
    kindsByLanguage.get(language) ??
    language.types.filter(
      (kind) => kind !== undefined && (kind.endsWith("comment") || string.includes(kind)),
    );
  kindsByLanguage.set(language, kinds);
  return kinds;
}

function isDocstring(node: Node, text: string): boolean {
  const startsItsLine =
    text.slice(text.lastIndexOf("\n", node.startIndex) + 1, node.startIndex).trim() === "";
  return startsItsLine && node.parent?.type === "expression_statement" && node.parent.childCount === 1;
}

/** The code and the comments inside a string, in order. */
function holesIn(node: Node, text: string, { inlineVariable }: GrammarDescriptor): Omit<Span, "kind">[] {
  const { startIndex } = node;
  const literal = text.slice(startIndex, node.endIndex);
  if (!MAY_HAVE_HOLES.test(literal)) return [];
  const nodes = node.namedChildren.filter(({ type }) => !STRING_PART.test(type));
  const variables = inlineVariable ? [...literal.matchAll(inlineVariable)] : [];
  return [
    ...nodes.map((hole) => ({ start: hole.startIndex, end: hole.endIndex })),
    ...variables.map(({ 0: name, index }) => ({
      start: startIndex + index,
      end: startIndex + index + name.length,
    })),
  ].sort((left, right) => left.start - right.start);
}

function spansOf(node: Node, text: string, language: GrammarId): Span[] {
  const { startIndex, endIndex: end } = node;
  if (node.type.endsWith("comment") || (lexiconOf(language).hasDocstrings && isDocstring(node, text)))
    return [{ kind: "comment", start: startIndex, end }];
  const pieces: Span[] = [];
  let start = startIndex;
  for (const hole of holesIn(node, text, grammarOf(language))) {
    pieces.push({ kind: "string", start, end: hole.start });
    start = Math.max(start, hole.end);
  }
  return [...pieces, { kind: "string", start, end }];
}

function spansBelow(node: Node, text: string, language: GrammarId): Span[] {
  const found = node
    .descendantsOfType(literalKinds(node.tree.language, grammarOf(language)))
    // TypeScript's type `string` has the name of the literal.
    .flatMap((literal) => (literal.isNamed ? spansOf(literal, text, language) : []))
    .sort((left, right) => left.start - right.start);
  const spans: Span[] = [];
  for (const span of found)
    if (span.end > span.start && span.start >= (spans.at(-1)?.end ?? 0)) spans.push(span);
  return spans;
}

/** Another version of the same file. */
export interface TwinTree {
  root: Node;
  text: string;
}

/** A top-level node that starts its line, and that the twin has too, has the same spans as it has there. */
function spansLike(twin: TwinTree, root: Node, text: string, language: GrammarId): Span[] {
  const keyOf = (node: Node, source: string) =>
    `${node.typeId} ${source.slice(node.startIndex, node.endIndex)}`;
  const startsLine = (node: Node) => node.startPosition.column === 0;
  const theirs = new Map(
    twin.root.namedChildren.filter(startsLine).map((node) => [keyOf(node, twin.text), node]),
  );
  const theirSpans = treeSpans(twin.root, twin.text, language);
  return root.namedChildren.flatMap((node) => {
    const same = startsLine(node) && theirs.get(keyOf(node, text));
    if (!same) return spansBelow(node, text, language);
    const shift = node.startIndex - same.startIndex;
    return overlapping(theirSpans, { start: same.startIndex, end: same.endIndex }).map(
      ({ kind, start, end }) => ({ kind, start: start + shift, end: end + shift }),
    );
  });
}

/** The comments and strings of the tree of `text`, in order and without overlaps. A `twin` spares most of the walk. */
export function treeSpans(root: Node, text: string, language: GrammarId, twin?: TwinTree): Span[] {
  const known = spansByTree.get(root.tree);
  if (known) return known;
  const isLike = twin && !twin.root.hasError && !root.hasError;
  const spans = isLike ? spansLike(twin, root, text, language) : spansBelow(root, text, language);
  spansByTree.set(root.tree, spans);
  return spans;
}
