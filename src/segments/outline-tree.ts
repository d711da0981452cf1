import type { Node } from "web-tree-sitter";
import type { LineRange } from "../diff/types.js";
import { paintOwners } from "./assign-lines.js";
import { type Declaration, type LanguageTable, type Place, readNode } from "./table.js";
import { isBlank, type Naming, nameless, type Unit } from "./unit.js";
import type { Version } from "./whole-diff.js";

interface Source {
  version: Version;
  /** The text is a saved diff's hunks, so an indented line is inside something that cannot be seen. */
  inFragments: boolean;
  isTestFile: boolean;
}

/** Siblings that are still to be read. */
interface Task extends Place {
  nodes: Node[];
  depth: number;
  /** `all` lists every unit, `changed` only those near a change, `recover` only what is surely a unit. */
  mode: "all" | "changed" | "recover";
}

interface Walk extends Source {
  table: LanguageTable;
  tasks: Task[];
  units: Unit[];
}

/** Units that nest deeper stay part of their parent, which keeps the work linear. */
const MAX_UNIT_DEPTH = 24;

const firstLine = (node: Node) => node.startPosition.row + 1;
const isComment = (node: Node) => node.type.endsWith("comment");
const isIndented = (text: string | undefined) => /^[ \t]/.test(text ?? "");

function lastLine(node: Node): number {
  const { row, column } = node.endPosition;
  return Math.max(column === 0 ? row : row + 1, firstLine(node));
}

function membersOf(body: Node, { transparent = [] }: LanguageTable): Node[] {
  const members: Node[] = [];
  const pending = body.namedChildren.toReversed();
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (!transparent.includes(node.type)) members.push(node);
    else for (const inner of node.namedChildren.toReversed()) pending.push(inner);
  }
  return members;
}

function isPragma({ table, version }: Walk, line: number): boolean {
  return table.pragma?.test(version.lines[line] ?? "") ?? false;
}

/** The first line of the decorators and comments that stand directly above `nodes[index]`, below `floor`. */
function leadingStart(
  walk: Walk,
  nodes: readonly Node[],
  index: number,
  start: number,
  floor: number,
): number {
  const { table, version } = walk;
  let line = start;
  for (let before = index - 1; ; before--) {
    const node = nodes[before];
    if (node === undefined || firstLine(node) <= floor || isPragma(walk, firstLine(node))) break;
    const startsItsLine = isBlank(version.lines[firstLine(node)]?.slice(0, node.startPosition.column));
    const isDoc = isComment(node) && startsItsLine && lastLine(node) >= line - 1;
    if (!isDoc && !table.decorators?.includes(node.type)) break;
    line = firstLine(node);
  }
  while (
    line - 1 > floor &&
    table.lineComment?.test(version.lines[line - 1] ?? "") &&
    !isPragma(walk, line - 1)
  )
    line--;
  return line;
}

function trimmedEnd({ table, version }: Walk, node: Node): number {
  const indentOf = (line: number) => version.lines[line]?.search(/\S/) ?? 0;
  const isNextComment = (line: number) =>
    table.lineComment?.test(version.lines[line] ?? "") && indentOf(line) <= indentOf(firstLine(node));
  let end = lastLine(node);
  while (end > firstLine(node) && (isBlank(version.lines[end]) || isNextComment(end))) end--;
  return end;
}

function isTest({ table, version, isTestFile }: Walk, unit: Unit): boolean {
  if (unit.type !== "method") return false;
  if (isTestFile && table.testName?.test(unit.symbol ?? "")) return true;
  return version.lines.slice(unit.range.start, unit.line + 1).some((line) => table.testMarker?.test(line));
}

function createUnit(
  walk: Walk,
  declaration: Declaration,
  node: Node,
  range: LineRange,
  parent: Unit | null,
): Unit {
  const { type, label, title, symbol, receiver, nameNode, members } = declaration;
  const line = Math.min(firstLine(nameNode ?? node), range.end);
  const header = members ? { start: firstLine(node), end: Math.max(line, firstLine(members.body)) } : null;
  const unit = { type, label, title, symbol, receiver, range, line, parent, header };
  return isTest(walk, unit) ? { ...unit, type: "test", label: "Test" } : unit;
}

/** Adds a unit without a name, or lengthens the one before it: imports across blank lines, others up to one. */
function addToRun(walk: Walk, task: Task, last: Unit | null, naming: Naming, range: LineRange): Unit {
  const reach = naming.type === "imports" ? Number.POSITIVE_INFINITY : 1;
  if (last?.title === null && last.label === naming.label && range.start - last.range.end <= reach) {
    last.range.end = Math.max(last.range.end, range.end);
    return last;
  }
  const unit = { ...naming, range, line: range.start, parent: task.parent, header: null };
  walk.units.push(unit);
  return unit;
}

function descend(
  walk: Walk,
  task: Task,
  node: Node,
  parent: Unit | null,
  members?: Declaration["members"],
): void {
  const depth = parent === task.parent ? task.depth : task.depth + 1;
  const range =
    parent && parent !== task.parent ? parent.range : { start: firstLine(node), end: lastLine(node) };
  if (depth >= MAX_UNIT_DEPTH || firstLine(node) === lastLine(node)) return;
  const mayHoldImports = members?.scope === "file";
  if (!mayHoldImports && !walk.version.touches(range.start, range.end)) return;
  walk.tasks.push(
    members
      ? { nodes: membersOf(members.body, walk.table), scope: members.scope, parent, depth, mode: "all" }
      : { nodes: node.namedChildren, scope: "local", parent, depth, mode: "changed" },
  );
}

/** Where the surroundings did not parse, an indented variable is more likely a local one. */
function isDoubtful(walk: Walk, task: Task, { type }: Declaration, node: Node): boolean {
  const isVariable = type === "constants" || type === "properties";
  return task.mode === "recover" && isVariable && isIndented(walk.version.lines[firstLine(node)]);
}

function readSiblings(walk: Walk, task: Task): void {
  const { nodes, parent } = task;
  const floor = parent?.title === null ? parent.range.start - 1 : (parent?.line ?? 0);
  let last: Unit | null = null;
  let followsChange = false;

  for (const [index, node] of nodes.entries()) {
    const next = nodes[index + 1];
    const start = firstLine(node);
    const isNearChange: boolean =
      followsChange || walk.version.touches(start, next ? firstLine(next) : lastLine(node));
    if (task.mode === "changed" && !isNearChange) continue;
    const isLeading = isComment(node) || (walk.table.decorators?.includes(node.type) ?? false);
    followsChange = isNearChange && isLeading;
    if (isLeading) continue;
    if (node.type === "ERROR" && task.mode !== "changed") {
      walk.tasks.push({ ...task, nodes: membersOf(node, walk.table), mode: "recover" });
      last = null;
      continue;
    }

    const read = readNode(walk.table, node, task);
    const isStatement = task.mode === "all" && task.scope === "file" && read === null && !node.hasError;
    const declaration = isStatement && !isPragma(walk, start) ? nameless("other", "Top-level code") : read;
    const from = read?.chain && read.nameNode ? firstLine(read.nameNode) : start;
    const above = Math.max(floor, last?.range.end ?? 0);
    const end = declaration ? trimmedEnd(walk, node) : 0;
    if (!declaration || from <= floor || end <= above || isDoubtful(walk, task, declaration, node)) {
      descend(walk, task, node, parent);
      continue;
    }

    const range = { start: from === start ? leadingStart(walk, nodes, index, start, above) : from, end };
    if (declaration.title === null && !read?.members) {
      last = addToRun(walk, task, last, declaration, range);
    } else {
      last = createUnit(walk, declaration, node, range, parent);
      walk.units.push(last);
    }
    if (declaration.type !== "imports") descend(walk, task, node, last, read?.members);
  }
}

/** Gives the directives and the free-standing comments between units a unit each. */
function gapUnits(walk: Walk, comments: readonly LineRange[], owners: readonly (Unit | undefined)[]): Unit[] {
  const units: Unit[] = [];
  const add = (naming: Naming, line: number) => {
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
  };
  const inComment = new Uint8Array(walk.version.lines.length);
  for (const { start, end } of comments) inComment.fill(1, start, end + 1);
  for (let line = 1; line < walk.version.lines.length; line++) {
    const owner = owners[line];
    if (owner !== undefined && (owner.header === null || line <= owner.header.end)) continue;
    if (isPragma(walk, line)) add(nameless("pragma", "Pragma"), line);
    else if (inComment[line] && owner === undefined) add(nameless("other", "Comment"), line);
  }
  return units;
}

/** The units of a tree, each before those inside it. Inside functions, only those near a change are listed. */
export function outlineTree(root: Node, table: LanguageTable, source: Source): Unit[] {
  const nodes = membersOf(root, table);
  const mode = source.inFragments || root.type === "ERROR" ? "recover" : "all";
  const walk: Walk = {
    ...source,
    table,
    units: [],
    tasks: [{ nodes, scope: "file", parent: null, depth: 0, mode }],
  };
  for (let task = walk.tasks.pop(); task; task = walk.tasks.pop()) readSiblings(walk, task);
  const units = walk.units.sort((a, b) => a.range.start - b.range.start);
  const comments = nodes.filter(isComment).map((node) => ({ start: firstLine(node), end: lastLine(node) }));
  return [...units, ...gapUnits(walk, comments, paintOwners(units, source.version.lines.length))];
}
