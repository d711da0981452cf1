import { DiffruleError } from "../errors.js";

/** A diff's lines, without their endings, and a position in them. */
export class DiffLines {
  private readonly lines: string[];
  private index = 0;

  constructor(text: string) {
    this.lines = text.split(text.includes("\n") ? "\n" : "\r").map(withoutCarriageReturns);
    if (this.lines.at(-1) === "") this.lines.pop();
  }

  get done(): boolean {
    return this.index >= this.lines.length;
  }

  /** The next line, or one further on. Empty past the end. */
  peek(ahead = 0): string {
    return this.lines[this.index + ahead] ?? "";
  }

  take(): string {
    return this.lines[this.index++] ?? "";
  }

  /** Whether a `---` and `+++` pair comes next. */
  atFileNames(): boolean {
    return this.peek().startsWith("--- ") && this.peek(1).startsWith("+++ ");
  }

  /** An error about the next line. */
  malformed(problem: string): DiffruleError {
    const place = this.done ? "at its end" : `at line ${this.index + 1}`;
    const cause = this.peek().startsWith("\x1b") ? "the line starts with a terminal colour code" : problem;
    return new DiffruleError(
      "E_DIFF_INVALID",
      `The diff is truncated or damaged ${place}: ${cause}.`,
      "Save it again with `git diff --no-color --output=change.diff`, without editing, wrapping or --word-diff.",
    );
  }
}

function withoutCarriageReturns(line: string): string {
  let end = line.length;
  while (line[end - 1] === "\r") end--;
  return line.slice(0, end);
}
