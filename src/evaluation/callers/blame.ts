import type { ChangedFile } from "../../change/types.js";
import { isChange } from "../../diff/hunks.js";
import type { DiffLine, Side } from "../../diff/types.js";
import type { NameHop } from "../../flow/callers/meaning.js";
import type { StaleUse } from "../../flow/callers/stale-uses.js";
import type { FunctionDefinition } from "../../flow/program.js";

/** The changed line that broke a use. */
export interface Culprit {
  file: ChangedFile;
  side: Side;
  line: number;
}

const linesOf = ({ hunks }: ChangedFile): DiffLine[] => hunks.flatMap(({ lines }) => lines);
const removedIn = (file: ChangedFile) => linesOf(file).filter((line) => line.kind === "removed");

/** One changed line, with all the uses that it broke. */
export interface Break {
  culprit: Culprit;
  uses: StaleUse[];
}

/** Leaves out the uses that passed through none of `suspects`. */
export function blame(
  uses: readonly StaleUse[],
  suspects: readonly ChangedFile[],
  allFiles: readonly ChangedFile[],
): Break[] {
  // PHP and Ruby import no file, so a deleted one's names may now come from a package.
  const altersPackages = allFiles.some(({ path }) => /(^|\/)(composer\.json|Gemfile)$|\.gemspec$/.test(path));
  const mayBeInstalled = ({ status, profile: { language } }: ChangedFile) =>
    altersPackages && status === "removed" && (language === "php" || language === "ruby");
  const byOldPath = new Map(suspects.map((file) => [file.previous?.path ?? file.path, file]));
  const breaks = new Map<string, Break>();
  for (const use of uses) {
    const culprit = culpritOf(use, byOldPath);
    if (!culprit || wasPolyfill(use, culprit.file)) continue;
    const key = `${culprit.side} ${culprit.line} ${culprit.file.path}`;
    if (!breaks.has(key)) breaks.set(key, { culprit, uses: [] });
    breaks.get(key)?.uses.push(mayBeInstalled(culprit.file) ? { ...use, mayBeInstalled: true } : use);
  }
  return [...breaks.values()];
}

/** PHP's `if (!function_exists("f"))` stands in for the language's own `f`. The terms keep only the definition. */
const wasPolyfill = ({ name, fault }: StaleUse, { oldText }: ChangedFile) =>
  fault.is === "name" &&
  [...(oldText ?? "").matchAll(/_exists ?\( ?["'](\w+)/g)].some(([, guarded]) => guarded === name);

function culpritOf(use: StaleUse, byOldPath: ReadonlyMap<string, ChangedFile>): Culprit | null {
  const { fault, trail } = use;
  const hops = trail.flatMap((hop) => {
    const file = byOldPath.get(hop.path);
    return file ? { hop, file } : [];
  });
  const home = byOldPath.get(trail.at(-1)?.path ?? "");
  if (fault.is === "file") return home ? ofWholeFile(home) : null;
  const inHead =
    fault.is === "call" && home?.path === fault.afterPath
      ? inSignature(home, fault.before, fault.after)
      : null;
  if (inHead) return inHead;
  // The definition itself comes first, then whatever handed it on.
  const exact = hops.findLast(({ hop, file }) => removedIn(file).some(({ oldLine }) => oldLine === hop.line));
  if (exact) return { file: exact.file, side: "old", line: exact.hop.line };
  return hops.reduceRight<Culprit | null>((found, { hop, file }) => found ?? near(hop, file), null);
}

function ofWholeFile(file: ChangedFile): Culprit | null {
  if (file.status === "modified") return null;
  const first = linesOf(file).find(isChange);
  if (first?.kind === "removed") return { file, side: "old", line: first.oldLine };
  return file.status === "removed" ? null : { file, side: "new", line: first?.newLine ?? 1 };
}

function inSignature(
  file: ChangedFile,
  before: FunctionDefinition,
  after: FunctionDefinition,
): Culprit | null {
  const holds = ({ line: start, parameters }: FunctionDefinition, line: number | null) =>
    line !== null && line >= start && line <= (parameters.at(-1)?.line ?? start);
  const added = linesOf(file).find(({ kind, newLine }) => kind === "added" && holds(after, newLine));
  if (added?.newLine) return { file, side: "new", line: added.newLine };
  const removed = removedIn(file).find(({ oldLine }) => holds(before, oldLine));
  return removed ? { file, side: "old", line: removed.oldLine } : null;
}

/** The line that names it is still there, as when its namespace was renamed or its `export *` removed. */
function near({ line }: NameHop, file: ChangedFile): Culprit | null {
  const distance = ({ oldLine }: { oldLine: number }) => Math.abs(oldLine - line);
  const [closest] = removedIn(file).sort((left, right) => distance(left) - distance(right));
  return closest ? { file, side: "old", line: closest.oldLine } : ofWholeFile(file);
}
