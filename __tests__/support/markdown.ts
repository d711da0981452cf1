import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { toString as textOf } from "mdast-util-to-string";
import { gfm } from "micromark-extension-gfm";

export { textOf };

/** Every node of GitHub-flavoured Markdown, in document order, without the root. */
export function markdownNodes(markdown: string) {
  const below = (node) => (node.children ?? []).flatMap((child) => [child, ...below(child)]);
  return below(fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }));
}

export function headingsOf(markdown: string, depth: number): string[] {
  return markdownNodes(markdown)
    .filter((node) => node.type === "heading" && node.depth === depth)
    .map((node) => textOf(node));
}
