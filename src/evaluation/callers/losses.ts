import type { ChangedFile } from "../../change/types.js";
import { isChange } from "../../diff/hunks.js";
import { type CallerDialect, dialectOf } from "../../flow/callers/dialects.js";
import { type LostName, lostNames } from "../../flow/callers/lost-names.js";
import { groupBy } from "../../group-by.js";
import type { Segment } from "../../segments/types.js";
import type { AnalysedChange } from "../moves/analysed-change.js";
import type { CallerFiles } from "./caller-files.js";

const FUNCTIONS = new Set(["method", "initializer"]);

/** Whether other files could use what the file was before the change. */
export function hadCallers({ previous, skipped }: ChangedFile): boolean {
  return skipped === null && previous !== null && dialectOf(previous.profile.language) !== undefined;
}

export interface Loss extends LostName {
  file: ChangedFile;
  dialect: CallerDialect;
}

/** What these files no longer offer as they did. */
export async function lossesIn(
  changed: readonly ChangedFile[],
  change: AnalysedChange,
  files: CallerFiles,
): Promise<Loss[]> {
  const segments = groupBy(await change.segmentsOf(changed), ({ file }) => file);
  const suspects = changed.filter((file) =>
    mayBreakCallers(file, segments.get(file)?.map(({ segment }) => segment) ?? []),
  );
  await files.readChanged(suspects.filter(({ previous }) => previous && !files.base.has(previous.path)));
  return suspects.flatMap((file) => {
    const before = file.previous && files.base.get(file.previous.path);
    const after = files.head.get(file.path);
    if (!before || (!after && file.status !== "removed")) return [];
    return lostNames(before, after ?? null).map((lost) => ({ ...lost, file, dialect: before.dialect }));
  });
}

/** Most edits stay inside a function's body, and those need no second parse of the file. */
function mayBreakCallers(file: ChangedFile, segments: readonly Segment[]): boolean {
  return file.status !== "modified" || segments.some(touchesInterface);
}

function touchesInterface({ type, status, symbol, lines }: Segment): boolean {
  if (status === "added") return type === "initializer" || type === "properties";
  if (status === "removed" || !FUNCTIONS.has(type) || symbol === null) return true;
  let depth = 0;
  let isNamed = false;
  // The head ends where the brackets after its name are closed.
  for (const line of lines) {
    if (isChange(line)) return true;
    const { text } = line;
    if (/^\s*(#|\/\/|\/?\*)/.test(text)) continue;
    isNamed ||= text.includes(symbol) && !text.trimStart().startsWith("@");
    depth += text.split(/[(<]/).length - text.replace(/[=-]>/g, "").split(/[)>]/).length;
    if (isNamed && depth <= 0 && !text.trimEnd().endsWith(",")) return false;
  }
  return true;
}
