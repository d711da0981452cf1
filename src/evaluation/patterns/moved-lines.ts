import type { ChangedFile } from "../../change/types.js";

/** A file's changed lines that belong to code which only moved. */
export interface MovedLines {
  /** Added lines that came from another file. */
  arrived: ReadonlySet<number>;
  /** Removed lines that were added again, anywhere in the change. */
  departed: ReadonlySet<number>;
}

/** A shorter line, such as `debugger;`, may recur by chance, so it moved only if a neighbour came along. */
const TELLING_LENGTH = 30;

interface Line {
  number: number;
  code: string;
}

function changedCode({ hunks }: ChangedFile, kind: "added" | "removed"): Line[] {
  return hunks.flatMap(({ lines }) =>
    lines
      .filter((line) => line.kind === kind && /\w/.test(line.text))
      .map((line) => ({ number: line.newLine ?? line.oldLine, code: line.text.trim() })),
  );
}

/** The texts by which a line is recognised elsewhere. */
function signsOf(lines: readonly Line[], index: number): string[] {
  const [above, code = "", below] = [lines[index - 1]?.code, lines[index]?.code, lines[index + 1]?.code];
  if (code.length >= TELLING_LENGTH) return [code];
  return [above && `${above}\n${code}`, below && `${code}\n${below}`].filter((sign) => sign !== undefined);
}

/** Reads only hunks, so that every shard gives the same answer. */
export function movedLinesFinder(wholeChange: readonly ChangedFile[]): (file: ChangedFile) => MovedLines {
  const added = new Set<string>();
  /** The path that each sign was removed from; null for several. */
  const removedFrom = new Map<string, string | null>();
  for (const file of wholeChange.filter(({ skipped }) => skipped === null)) {
    for (const { code } of changedCode(file, "added")) added.add(code);
    const removed = changedCode(file, "removed");
    for (const sign of removed.flatMap((_, index) => signsOf(removed, index))) {
      removedFrom.set(sign, removedFrom.has(sign) && removedFrom.get(sign) !== file.path ? null : file.path);
    }
  }
  return (file) => {
    const isForeign = (sign: string) => removedFrom.has(sign) && removedFrom.get(sign) !== file.path;
    const arrived = changedCode(file, "added").filter((_, index, all) => signsOf(all, index).some(isForeign));
    const departed = changedCode(file, "removed").filter(({ code }) => added.has(code));
    const numbers = (lines: Line[]) => new Set(lines.map(({ number }) => number));
    return { arrived: numbers(arrived), departed: numbers(departed) };
  };
}
