import * as z from "zod";
import type { ChangedFile } from "../change/types.js";
import type { FileStructure } from "../segments/types.js";
import { codeEdits } from "./facts/lines.js";
import { FILE_ROLES, roleOf } from "./facts/role.js";

export const fileFactsSchema = z.object({
  path: z.string(),
  role: z.enum(FILE_ROLES),
  codeAdded: z.number(),
  codeRemoved: z.number(),
  hasTests: z.boolean(),
});
export type FileFacts = z.infer<typeof fileFactsSchema>;

export function collectFileFacts(file: ChangedFile, structure: FileStructure): FileFacts {
  const edits = codeEdits(file);
  return {
    path: file.path,
    role: roleOf(file),
    codeAdded: edits.added.length,
    codeRemoved: edits.removed.length,
    hasTests: structure.segments.some((segment) => segment.type === "test"),
  };
}
