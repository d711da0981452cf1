import * as z from "zod";
import type { ChangedFile } from "../change/types.js";
import { SEGMENT_TYPES } from "../rules/segment-types.js";
import type { FileStructure, Segment } from "../segments/types.js";
import { dependencySchema, findDependencies } from "./facts/dependencies.js";
import { findSettings, settingSchema } from "./facts/environments.js";
import { type CodeEdits, codeEdits, isCode, numberInNewFile } from "./facts/lines.js";
import { FILE_ROLES, type FileRole, roleOf } from "./facts/role.js";
import { findRoutes, routeSchema } from "./facts/routes.js";
import { findSignals, signalsSchema } from "./facts/signals.js";
import { findSurface, surfaceSchema } from "./facts/surface.js";
import type { Surroundings } from "./facts/surroundings.js";
import { findMentions, findTests, testSchema } from "./facts/tests.js";

const unitSchema = z.object({
  symbol: z.string(),
  type: z.enum(SEGMENT_TYPES),
  status: z.enum(["added", "modified", "removed"]),
  line: z.number(),
  parents: z.array(z.string()),
});

/** What the checklist knows of one changed file. Plain JSON, so that shards can be merged without the files. */
export const fileFactsSchema = z.object({
  path: z.string(),
  status: z.enum(["added", "modified", "removed", "renamed", "copied"]),
  role: z.enum(FILE_ROLES),
  line: z.number().describe("The first changed line."),
  codeAdded: z.number().describe("Without blank lines, comments and lines that were only re-wrapped."),
  codeRemoved: z.number(),
  changesBehaviour: z.boolean().describe("Source changed outside imports, type declarations and tests."),
  units: z.array(unitSchema).describe("The named units of source whose code changed."),
  signals: signalsSchema,
  surface: z.array(surfaceSchema),
  routes: z.array(routeSchema),
  tests: z.array(testSchema),
  mentions: z.array(z.string()).describe("The names that its changed tests use."),
  dependencies: z.array(dependencySchema),
  settings: z.array(settingSchema),
});
export type FileFacts = z.infer<typeof fileFactsSchema>;

const MOST_UNITS = 50;
const SIGNALLING_ROLES: readonly FileRole[] = ["source", "migration", "config", "ci"];
const NO_EDITS: CodeEdits = { added: [], removed: [] };
const TYPE_DECLARATION = /^(?:export )?(?:declare )?(?:interface|type) \w/;

/** Without `surroundings`, lock files and other environments are left for the reviewer to compare. */
export function collectFileFacts(
  file: ChangedFile,
  structure: FileStructure,
  surroundings?: Surroundings,
): FileFacts {
  const role = roleOf(file);
  const isRead = file.skipped === null && role !== "lock";
  const isSource = isRead && role === "source";
  const tests =
    isRead && (role === "test" || isSource) ? findTests(structure.segments, file.text === "whole") : [];
  const allEdits = isRead ? codeEdits(file) : NO_EDITS;
  const edits = isSource ? outsideTests(allEdits, structure.segments) : allEdits;
  const hasEdits = edits.added.length + edits.removed.length > 0;
  const segments = isSource && hasEdits ? structure.segments.filter(isChangedCode) : [];
  return {
    path: file.path,
    status: file.status,
    role,
    line: (edits.added[0] ?? edits.removed[0])?.line ?? firstChangedLine(file),
    codeAdded: edits.added.length,
    codeRemoved: edits.removed.length,
    changesBehaviour: hasBehaviour(file, segments),
    units: segments.flatMap(toUnit).slice(0, MOST_UNITS),
    signals: SIGNALLING_ROLES.includes(role) ? findSignals(edits) : {},
    surface: isSource ? findSurface(file.path, edits, segments) : [],
    routes: findRoutes(file.path, segments),
    tests,
    mentions: tests.length > 0 ? findMentions(structure.segments, importLines(file, structure)) : [],
    dependencies:
      role === "manifest" || role === "ci" || role === "config" || role === "tooling"
        ? findDependencies(file, surroundings)
        : [],
    settings: isRead && role === "config" ? findSettings(file, surroundings) : [],
  };
}

/** Rust and others keep tests inside source files. */
function outsideTests(edits: CodeEdits, segments: readonly Segment[]): CodeEdits {
  const inTests = new Set(segments.flatMap((segment) => (segment.type === "test" ? segment.addedLines : [])));
  return { added: edits.added.filter(({ line }) => !inTests.has(line)), removed: edits.removed };
}

function isChangedCode({ type, lines }: Segment): boolean {
  if (type === "test" || type === "imports" || type === "pragma") return false;
  return lines.some(({ kind, text }) => kind !== "context" && isCode(text));
}

/** TypeScript's types are gone at run time. */
function hasBehaviour({ path, newText }: ChangedFile, segments: readonly Segment[]): boolean {
  if (!/\.[cm]?tsx?$/.test(path)) return segments.length > 0;
  const fileLines = segments.some(({ enclosingHeader }) => enclosingHeader)
    ? (newText?.split("\n") ?? [])
    : [];
  const isType = ({ enclosingHeader: header, lines }: Segment) => {
    const outermost = header ? fileLines.slice(header.start - 1, header.end) : lines.map(({ text }) => text);
    return TYPE_DECLARATION.test(outermost.find(isCode) ?? "");
  };
  return !path.endsWith(".d.ts") && !segments.every(isType);
}

function toUnit({
  symbol,
  type,
  status,
  parents,
  addedLines,
  newRange,
  oldRange,
}: Segment): FileFacts["units"] {
  if (symbol === null) return [];
  const line = addedLines[0] ?? (newRange ?? oldRange)?.start ?? 1;
  return [{ symbol: symbol.slice(0, 100), type, status, line, parents: parents.slice(-1) }];
}

function firstChangedLine({ hunks: [hunk] }: ChangedFile): number {
  if (hunk === undefined) return 1;
  return numberInNewFile(hunk.lines, hunk.newStart).find(({ kind }) => kind !== "context")?.line ?? 1;
}

function importLines(file: ChangedFile, { imports }: FileStructure): string[] {
  const lines = file.newText?.split("\n") ?? [];
  return imports.flatMap(({ start, end }) => lines.slice(start - 1, end));
}
