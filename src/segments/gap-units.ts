import type { Node } from "web-tree-sitter";
import { firstLine, isPragma, lastLine, type Source } from "./node-lines.js";
import { type Naming, nameless, paintOwners, type Unit } from "./unit.js";

/** Units for what stands between the declarations: directives, and the top level's free-standing comments. */
export function gapUnits(source: Source, declared: readonly Unit[], comments: readonly Node[]): Unit[] {
  const lineCount = source.version.lines.length;
  const owners = paintOwners(declared, lineCount);
  const inComment = new Uint8Array(lineCount);
  for (const comment of comments) inComment.fill(1, firstLine(comment), lastLine(comment) + 1);

  const units: Unit[] = [];
  function add(naming: Naming, line: number): void {
    const last = units.at(-1);
    if (last?.label === naming.label && last.range.end === line - 1) last.range.end = line;
    else
      units.push({
        ...naming,
        range: { start: line, end: line },
        line,
        parent: owners[line] ?? null,
        header: null,
      });
  }

  for (let line = 1; line < lineCount; line++) {
    const owner = owners[line];
    if (owner !== undefined && (owner.header === null || line <= owner.header.end)) continue;
    if (isPragma(source, line)) add(nameless("pragma", "Pragma"), line);
    else if (inComment[line] && owner === undefined) add(nameless("other", "Comment"), line);
  }
  return units;
}
