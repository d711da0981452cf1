import { DiffruleError } from "../errors.js";
import { DiffLines } from "./diff-lines.js";
import { type FileHeader, readFileHeader } from "./file-header.js";
import { readHunks, type WrittenHunk } from "./hunks.js";
import { diffTooLarge, MAX_DIFF_BYTES } from "./size-limit.js";
import type { ListedFile } from "./types.js";

const COLOUR_CODE = "\x1b\\[[\\d;:]{0,40}[mK]";
const COLOURED_HEADER = new RegExp(`(^|\\n)(${COLOUR_CODE}){1,4}(diff |--- |@@ )`);

/** One file's part of a diff, with its lines as they were written. */
export interface DiffSection {
  header: FileHeader;
  hunks: WrittenHunk[];
}

/**
 * The files of a unified diff from git, `diff -u` or a patch mail. Only blank input gives none:
 * anything else that cannot be read whole is an error.
 */
export function parseDiff(text: string): ListedFile[] {
  return readDiffSections(text).map(({ header, hunks }) => ({
    ...header.file,
    hunks: hunks.map(({ hunk }) => hunk),
  }));
}

export function readDiffSections(text: string): DiffSection[] {
  if (text.length > MAX_DIFF_BYTES) throw diffTooLarge();
  const plain = withoutColour(text.replace(/^\uFEFF/, ""));
  if (/^\s*<(!doctype|html|\?xml|head|body)\b/i.test(plain.slice(0, 1000))) throw webPage();
  const lines = new DiffLines(plain);
  const sections: DiffSection[] = [];
  while (!lines.done) {
    const header = readFileHeader(lines);
    if (header?.file.path === "" || header?.file.previousPath === "")
      throw lines.malformed("the file above has no name");
    if (header) sections.push({ header, hunks: readHunks(lines) });
    else skipProse(lines);
  }
  if (sections.length === 0 && plain.trim() !== "") throw notADiff();
  return sections;
}

function withoutColour(text: string): string {
  const coloured = text.includes("\x1b") && COLOURED_HEADER.test(text);
  return coloured ? text.replace(new RegExp(COLOUR_CODE, "g"), "") : text;
}

/** Passes over a line between files, such as a commit message's, unless it stands for a change. */
function skipProse(lines: DiffLines): void {
  const line = lines.peek();
  if (/^(diff --(cc|combined) |@@@+ -\d|\* Unmerged path )/.test(line)) throw combinedDiff();
  if (/^@@ -\d/.test(line)) throw lines.malformed("a hunk has no `---` and `+++` lines above it");
  lines.take();
  if (lines.done && /^(--- \S|diff --git$)/.test(line)) throw lines.malformed("a file's header is cut short");
}

function combinedDiff(): DiffruleError {
  return new DiffruleError(
    "E_DIFF_COMBINED",
    "The diff is of a merge or of unresolved conflicts, so it has more than two sides.",
    "Resolve and stage any conflicts. For a merge commit, compare it with one parent: `git diff MERGE^1 MERGE`.",
  );
}

function webPage(): DiffruleError {
  return new DiffruleError(
    "E_DIFF_INVALID",
    "The input is an HTML page, not a diff.",
    "A download may have met a sign-in or error page. Save the raw diff, as `gh pr diff 42` prints it.",
  );
}

function notADiff(): DiffruleError {
  return new DiffruleError(
    "E_DIFF_INVALID",
    "The input is not a unified diff: no line starts with `diff --git`, or with `---` and then `+++`.",
    "Give the output of `git diff`, `git format-patch` or `diff -u`, not indented or quoted.",
  );
}
