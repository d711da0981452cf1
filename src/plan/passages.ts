import type { List, Nodes, Paragraph } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";
import { codeLinesOf, plainText, sentencesOf } from "./sentences.js";
import { type Chunk, skeletonOf, visibleLines } from "./skeleton.js";
import type { Passage, Zone } from "./types.js";
import { labelOf, zoneNamed } from "./zones.js";

/** Only blocks are parsed, and not HTML, which would swallow the list below a `<details>`. */
const DISABLED = [
  ...["attention", "autolink", "codeText", "htmlText", "labelStartImage", "labelStartLink", "labelEnd"],
  ...["strikethrough", "tasklistCheck", "emailAutolink", "protocolAutolink", "wwwAutolink", "definition"],
  ...["gfmFootnoteCall", "gfmPotentialFootnoteCall", "gfmFootnoteDefinition", "htmlFlow"],
];
const PARSER = {
  extensions: [gfm(), { disable: { null: DISABLED } }],
  mdastExtensions: gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] })),
};

/** GFM's boxes, and those that people add: `[~]` or `[-]` for work under way, `[ ]*` for optional work. */
const BOX = /^(?:[-*+] +)?(?:\*\*)?(?:\[([ xX✓✔~/>!-]?)\](?![(:[])\\?\*?(?!\*)|([☐☑☒]))\s*/;
const CELL_BOX = /\| *(?:- )?(\[[ xX]\]|[☐☑☒]) */;
const OWN_LINE = /^(?:\*\*|__|\[.?\] |[\p{L}][\p{L} -]{0,30}[:：](?:\s|$))/u;
const INHERITED: readonly Zone[] = ["later", "constraints", "rollback", "criteria"];

/** The plan's blocks in order, each with what it stands under. */
export function readPassages(text: string, path: string): Passage[] {
  const reader = new PassageReader(visibleLines(text));
  for (const chunk of skeletonOf(reader.lines, path)) {
    reader.chunk = chunk;
    reader.readBlocks(fromMarkdown(chunk.map(({ text }) => text).join("\n"), PARSER).children, null);
  }
  return reader.passages;
}

class PassageReader {
  readonly passages: Passage[] = [];
  chunk: Chunk = [];
  private readonly headings: Passage[] = [];

  constructor(readonly lines: readonly string[]) {}

  /** `item` is the list item that holds the blocks. */
  readBlocks(nodes: readonly Nodes[], item: Passage | null): void {
    let leadIn: Passage | null = null;
    for (const node of nodes) {
      const { first, last, column } = this.place(node);
      const parent = leadIn ?? item;
      leadIn = null;
      if (node.type === "paragraph") leadIn = this.readParagraph(node, item, false).find(isLeadIn) ?? null;
      else if (node.type === "list") this.readList(node, parent, item);
      else if (node.type === "blockquote") this.readBlocks(node.children, parent);
      else if (node.type === "heading")
        this.add("heading", first, [this.source(first, column)], null, node.depth);
      else if (node.type === "code") this.readCode(first, last, node.lang ?? "", parent);
      else if (node.type === "table") {
        for (const row of node.children.map((child) => this.place(child)))
          this.add("row", row.first, [this.source(row.first, row.column)], parent);
      }
    }
  }

  private readList(list: List, leadIn: Passage | null, outer: Passage | null): void {
    let parent = leadIn;
    let previous: Passage | undefined;
    for (const { children } of list.children) {
      const [head, ...rest] = children;
      if (head?.type !== "paragraph") {
        this.readBlocks(children, parent);
        continue;
      }
      // A box after the bullets of "Files:" joins their list, but is not one of them.
      const { first, column } = this.place(head);
      if (previous && !previous.box && BOX.test(this.source(first, column))) parent = outer;
      previous = this.readParagraph(head, parent, true).at(-1);
      this.readBlocks(rest, previous ?? parent);
    }
  }

  /** One passage for each labelled line. Returns the last, and for a list item the first, which holds the rest. */
  private readParagraph(node: Paragraph, parent: Passage | null, startsItem: boolean): Passage[] {
    const { first, last, column } = this.place(node);
    const groups: { line: number; lines: string[] }[] = [];
    for (let line = first; line <= last; line++) {
      const text = line === first ? this.source(line, column) : this.source(line, 1).replace(/^[>\s]+/, "");
      if (line === first || OWN_LINE.test(text)) groups.push({ line, lines: [text] });
      else groups.at(-1)?.lines.push(text);
    }
    let holder: Passage | undefined;
    for (const { line, lines } of groups) {
      const level = /^\[.?\] +(#{1,6}) /.exec(lines[0] ?? "")?.[1]?.length ?? 0;
      const under = startsItem && holder ? holder : parent;
      const passage = this.add(level > 0 ? "heading" : "text", line, lines, under, level);
      if (!startsItem || !holder) holder = passage;
    }
    return holder ? [holder] : [];
  }

  private readCode(first: number, last: number, language: string, under: Passage | null): void {
    const lines = this.lines
      .slice(first - 1, last)
      .map((line) => (/^[\s>]*(```|~~~)/.test(line) ? "" : line));
    const parent = under ?? this.headings.at(-1) ?? null;
    this.passages.push({
      kind: "code",
      line: first,
      endLine: last,
      text: lines.join("\n").trim(),
      sentences: codeLinesOf(lines, first),
      level: 0,
      language: language.toLowerCase(),
      box: null,
      parent,
      zone: parent?.zone ?? "work",
    });
  }

  private add(
    kind: Passage["kind"],
    line: number,
    lines: string[],
    under: Passage | null,
    level = 0,
  ): Passage {
    const source =
      kind === "row" ? boxFirst(lines.join("")) : lines.join("\n").replace(/^#{1,6}(?: +|$)/, "");
    const box = BOX.exec(source);
    const text = plainText(source.slice(box?.[0].length ?? 0).replace(/^#{1,6} +/, "")).replace(/^ +/, "");
    if (kind === "heading") while ((this.headings.at(-1)?.level ?? 0) >= level) this.headings.pop();
    const parent = (kind === "heading" ? null : under) ?? this.headings.at(-1) ?? null;
    const isTitle = level === 1 && this.passages.length === 0;
    const isName = kind === "heading" || /^\*\*[^*]+\*\*$/.test(source);
    const name = isTitle || box ? null : isName ? text : labelOf(text);
    const passage: Passage = {
      kind,
      line,
      endLine: line + lines.length - 1,
      text: isName && kind === "text" && !text.endsWith(":") ? `${text}:` : text,
      sentences: sentencesOf(text, line),
      level,
      language: "",
      box: box && stateOf(box[1] ?? box[2] ?? "", text),
      parent,
      zone: box && this.startsWork(parent) ? "work" : zoneOf(name, parent),
    };
    if (kind === "heading") this.headings.push(passage);
    this.passages.push(passage);
    return passage;
  }

  /** Boxes often follow the prose under "Goal" or "Constraints" with no heading of their own. */
  private startsWork(parent: Passage | null): boolean {
    if (parent?.kind !== "heading") return false;
    const previous = this.passages.at(-1);
    const followsProse = previous !== parent && (!previous?.box || previous.zone === "work");
    const isOwnList = previous?.parent !== parent && previous?.zone === parent.zone;
    return (
      parent.zone === "goal" ||
      parent.zone === "background" ||
      (parent.zone === "constraints" && followsProse && !isOwnList)
    );
  }

  private place({ position }: Nodes) {
    const { start, end } = position ?? { start: { line: 1, column: 1 }, end: { line: 1 } };
    const lineAt = (line: number) => this.chunk[line - 1]?.line ?? this.lines.length;
    return { first: lineAt(start.line), last: lineAt(end.line), column: start.column };
  }

  private source(line: number, column: number): string {
    return (this.lines[line - 1] ?? "").slice(column - 1).trim();
  }
}

function isLeadIn({ text }: Passage): boolean {
  return text.trimEnd().endsWith(":");
}

function boxFirst(row: string): string {
  const box = CELL_BOX.exec(row);
  return box ? `${box[1]} ${row.replace(CELL_BOX, "| ").replace(/^[| ]+/, "")}` : row;
}

/** A box whose text is all struck out has been dropped. */
function stateOf(mark: string, text: string): Passage["box"] {
  if (/[xX✓✔☑☒]/.test(mark)) return "done";
  if (/[~/>!-]/.test(mark)) return "started";
  return text.trim() === "" ? null : "open";
}

function zoneOf(name: string | null, parent: Passage | null): Zone {
  const outer = parent?.zone ?? "work";
  const isWork = name !== null && /^[^\p{L}]*(?:tasks?|steps?|phase|implementation|to-?do)\b/iu.test(name);
  // Authors often put "### Task 1" straight below "## Constraints", with no heading between to end that section.
  if (isWork && outer !== "later" && outer !== "rollback") return "work";
  if (INHERITED.includes(outer)) return outer;
  return (name !== null && zoneNamed(name)) || outer;
}
