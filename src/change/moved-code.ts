import type { DiffLine, FileDiff } from "../diff/types.js";

/** Bounded, since V8 overflows its stack when a Unicode class repeats over megabytes. */
const TOKEN = /[\p{L}\p{N}_$]{1,1000}|\S/gu;
const WORD = /[\p{L}\p{N}_$]/u;
/** Words that any two pieces of code share. Text made only of these proves no move. */
const TRIVIAL_WORD =
  /^(break|continue|pass|return|throw|raise|else|try|do|finally|default|begin|end|fi|done|esac|endif|nil|null|none|undefined|true|false|err|error|e|\d)$/i;
/** Bounds the search for text whose every word occurs thousands of times. */
const MAX_CANDIDATES = 2000;

/** Answers across all files of a change. Whitespace, line breaks and lone braces make no difference. */
export interface MovedCode {
  /** Whether the change adds this removed text somewhere, as whole lines or within them. */
  wasAdded(text: string): boolean;
  /** Whether each run of these added lines (new numbers, ascending) was removed, line for line, elsewhere. */
  onlyMoved(path: string, addedLines: readonly number[]): boolean;
}

/** A changed line that holds a word. `block` numbers the unbroken runs of changed lines. */
interface ChangedLine {
  text: string;
  block: number;
}

/** One side's changed lines as a single row of tokens. */
interface TokenIndex {
  tokens: string[];
  positions: Map<string, number[]>;
  /** The block of the line that starts at each position. */
  lineStarts: Map<number, number>;
}

/** Nothing is indexed until it is asked for. */
export function indexMovedCode(files: readonly FileDiff[]): MovedCode {
  let added: TokenIndex | undefined;
  let removed: TokenIndex | undefined;
  let addedByPath: Map<string, Map<number, ChangedLine>> | undefined;
  return {
    wasAdded(text) {
      added ??= indexTokens(files, "added");
      return occurs(added, tokensOf(text.split("\n")), () => true);
    },
    onlyMoved(path, addedLines) {
      removed ??= indexTokens(files, "removed");
      addedByPath ??= mapAddedLines(files);
      const index = removed;
      const runs = runsOf(addedLines, addedByPath.get(path));
      return runs.length > 0 && runs.every((run) => wasRemovedElsewhere(index, run));
    },
  };
}

function forEachChangedLine(
  files: readonly FileDiff[],
  visit: (line: DiffLine, block: number, file: FileDiff) => void,
): void {
  let block = 0;
  for (const file of files) {
    for (const hunk of file.hunks) {
      block++;
      for (const line of hunk.lines) {
        if (line.kind === "context") block++;
        else if (WORD.test(line.text)) visit(line, block, file);
      }
    }
  }
}

function indexTokens(files: readonly FileDiff[], kind: DiffLine["kind"]): TokenIndex {
  const index: TokenIndex = { tokens: [], positions: new Map(), lineStarts: new Map() };
  forEachChangedLine(files, (line, block) => {
    if (line.kind !== kind) return;
    index.lineStarts.set(index.tokens.length, block);
    for (const [token] of line.text.matchAll(TOKEN)) {
      const positions = index.positions.get(token);
      if (!positions) index.positions.set(token, [index.tokens.length]);
      else if (positions.length < MAX_CANDIDATES) positions.push(index.tokens.length);
      index.tokens.push(token);
    }
  });
  index.lineStarts.set(index.tokens.length, -1);
  return index;
}

function mapAddedLines(files: readonly FileDiff[]): Map<string, Map<number, ChangedLine>> {
  const byPath = new Map(files.map((file) => [file.path, new Map<number, ChangedLine>()]));
  forEachChangedLine(files, ({ kind, text, newLine }, block, file) => {
    if (kind === "added") byPath.get(file.path)?.set(newLine, { text, block });
  });
  return byPath;
}

function runsOf(numbers: readonly number[], lines: Map<number, ChangedLine> | undefined): ChangedLine[][] {
  const runs: ChangedLine[][] = [];
  for (const line of numbers.flatMap((number) => lines?.get(number) ?? [])) {
    const run = runs.at(-1);
    if (run?.[0]?.block === line.block) run.push(line);
    else runs.push([line]);
  }
  return runs;
}

function wasRemovedElsewhere(removed: TokenIndex, run: ChangedLine[]): boolean {
  const wanted = tokensOf(run.map((line) => line.text));
  return occurs(removed, wanted, (start) => {
    const block = removed.lineStarts.get(start);
    return block !== undefined && block !== run[0]?.block && removed.lineStarts.has(start + wanted.length);
  });
}

function tokensOf(lines: string[]): string[] {
  return lines.filter((line) => WORD.test(line)).flatMap((line) => line.match(TOKEN) ?? []);
}

/** Looks only where the rarest token occurs. */
function occurs(index: TokenIndex, wanted: string[], accept: (start: number) => boolean): boolean {
  if (wanted.every((token) => !WORD.test(token) || TRIVIAL_WORD.test(token))) return false;
  let rarest = { offset: 0, positions: index.positions.get(wanted[0] ?? "") ?? [] };
  for (const [offset, token] of wanted.entries()) {
    const positions = index.positions.get(token) ?? [];
    if (positions.length < rarest.positions.length) rarest = { offset, positions };
  }
  return rarest.positions.some((position) => {
    const start = position - rarest.offset;
    return accept(start) && wanted.every((token, offset) => index.tokens[start + offset] === token);
  });
}
