import type { Node } from "web-tree-sitter";
import type { LineRange } from "../diff/types.js";

/** The lines that the parser could make nothing of. */
export function errorRanges(root: Node | null): LineRange[] {
  const ranges: LineRange[] = [];
  const damaged = root?.hasError ? [root] : [];
  for (const node of damaged) {
    if (node.isError) ranges.push({ start: node.startPosition.row + 1, end: node.endPosition.row + 1 });
    else for (const child of node.children) if (child.hasError) damaged.push(child);
  }
  return ranges;
}
