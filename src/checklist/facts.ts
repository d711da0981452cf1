import * as z from "zod";
import type { ChangedFile } from "../change/types.js";
import { classifyFile, type FileProfile } from "../classify/profile.js";
import { isSeedData } from "../classify/purposes.js";
import { FILE_ROLES, type FileRole } from "../classify/role.js";
import { isChange } from "../diff/hunks.js";
import { LANGUAGE_IDS } from "../languages/index.js";
import type { FileStructure, OutlinedSegment } from "../outline/types.js";
import { clip } from "../wording.js";
import { hasBehaviour, isProductCode } from "./facts/behaviour.js";
import { dependencySchema, findDependencies, findLockedChanges } from "./facts/dependencies.js";
import { changedLines, codeEdits, editedSegments } from "./facts/edits.js";
import { findSettings, settingSchema } from "./facts/environments.js";
import { compoundNames, namesInTests } from "./facts/mentions.js";
import { OutlinedFile } from "./facts/outlined-file.js";
import { changedRoutesOf, routeSchema } from "./facts/routes.js";
import { findSignals, signalsSchema } from "./facts/signals.js";
import { findSurface, surfaceSchema } from "./facts/surface.js";
import type { Surroundings } from "./facts/surroundings.js";
import { findTests, testSchema } from "./facts/tests.js";

const unitSchema = z.object({
  symbol: z.string(),
  line: z.number(),
  parents: z.array(z.string()),
});

/** What the checklist knows of one changed file. Plain JSON, so that shards can be merged without the files. */
export const fileFactsSchema = z.object({
  path: z.string(),
  previousPath: z.string().optional(),
  status: z.enum(["added", "modified", "removed", "renamed", "copied"]),
  role: z.enum(FILE_ROLES),
  profile: z
    .object({ language: z.enum(LANGUAGE_IDS).nullable(), areas: z.array(z.string()) })
    .optional()
    .describe("Absent from the shards of version 1.0."),
  line: z.number().describe("The first changed line."),
  codeAdded: z.number().describe("Without blank lines, comments and lines that were only re-wrapped."),
  codeRemoved: z.number(),
  changesBehaviour: z.boolean().describe("Source changed outside imports, type declarations and tests."),
  units: z.array(unitSchema).describe("The named units of source whose code changed."),
  signals: signalsSchema,
  surface: z.array(surfaceSchema),
  routes: z.array(routeSchema),
  tests: z.array(testSchema),
  mentions: z
    .array(z.string())
    .describe("Names that its changed tests or lines use, which link a test to code."),
  dependencies: z.array(dependencySchema),
  settings: z.array(settingSchema),
});
export type FileFacts = z.infer<typeof fileFactsSchema>;

const MOST_UNITS = 50;
const SIGNALLING_ROLES: readonly FileRole[] = ["source", "migration", "config", "ci"];

/** Where a shard did not save it, the path has to tell. */
export function profileOf({ profile, path }: FileFacts): Pick<FileProfile, "language" | "areas"> {
  return profile ?? classifyFile({ path });
}

/** Without `surroundings`, lock files and other environments are left for the reviewer to compare. */
export function collectFileFacts(
  file: ChangedFile,
  structure: FileStructure,
  surroundings?: Surroundings,
): FileFacts {
  const { role, language, areas } = file.profile;
  const isSource = role === "source";
  const outlined = new OutlinedFile(file, structure);
  const edited = role === "lock" ? [] : editedSegments(outlined);
  const tests = isSource || role === "test" ? findTests(edited, outlined) : [];
  // Rust and others keep tests inside source files.
  const edits = codeEdits(isSource ? edited.filter(({ type }) => type !== "test") : edited, outlined);
  const code = isSource ? edited.filter(isProductCode) : [];
  const units = code.flatMap((segment) => toUnit(segment, outlined)).slice(0, MOST_UNITS);
  return {
    path: file.path,
    ...(file.previous && file.previous.path !== file.path && { previousPath: file.previous.path }),
    status: file.status,
    role,
    profile: { language, areas },
    line: units[0]?.line ?? (edits.added[0] ?? edits.removed[0])?.line ?? firstChangedLine(outlined),
    codeAdded: edits.added.length,
    codeRemoved: edits.removed.length,
    changesBehaviour: hasBehaviour(code, outlined) && !isSeedData(file.path),
    units,
    signals: SIGNALLING_ROLES.includes(role) ? findSignals(edits) : {},
    surface: findSurface(outlined),
    routes: changedRoutesOf(outlined),
    tests,
    mentions: tests.length > 0 ? namesInTests(outlined) : compoundNames(isSource ? edits.added : []),
    dependencies: role === "lock" ? findLockedChanges(file) : findDependencies(file, structure, surroundings),
    settings: file.skipped === null && role === "config" ? findSettings(file, surroundings) : [],
  };
}

function toUnit(segment: OutlinedSegment, outlined: OutlinedFile): FileFacts["units"] {
  const { symbol, parents, newRange } = segment;
  if (symbol === null) return [];
  const [first] = changedLines(segment, outlined);
  const line = first ? outlined.placeOf(first) : (newRange?.start ?? 1);
  return [{ symbol: clip(symbol, 100), line, parents: parents.slice(-1) }];
}

function firstChangedLine(outlined: OutlinedFile): number {
  const first = outlined.file.hunks[0]?.lines.find(isChange);
  return first ? outlined.placeOf(first) : 1;
}
