import type { ChangedFile } from "../../change/types.js";
import { countWhile } from "../../count-while.js";
import type { DiffLine, LineRange, Side } from "../../diff/types.js";
import { textOf } from "../../evaluation/patterns/parsed-file.js";
import { codeOnly, type Span, withoutComments } from "../../languages/spans.js";
import type { FileStructure, OutlinedSegment } from "../../outline/types.js";
import { LineIndex } from "../../syntax/line-index.js";
import { headOfLine } from "./lines.js";

/** One version's lines, with what the outline knows to be comments and strings blanked. */
class BlankedText {
  readonly lines: LineIndex;
  private uncommented: string | undefined;
  private code: string | undefined;

  constructor(
    text: string,
    private readonly spans: readonly Span[],
  ) {
    this.lines = new LineIndex(text);
  }

  /** Without comments. Empty when the line holds nothing else. */
  textOn(line: number): string {
    this.uncommented ??= withoutComments(this.lines.text, this.spans);
    return this.cut(this.uncommented, line);
  }

  /** Without the contents of strings either. */
  codeOn(line: number): string {
    this.code ??= codeOnly(this.lines.text, this.spans);
    return this.cut(this.code, line);
  }

  textsIn({ start, end }: LineRange): string[] {
    return Array.from({ length: end - start + 1 }, (_, offset) => this.textOn(start + offset));
  }

  private cut(view: string, line: number): string {
    return headOfLine(view.slice(this.lines.startOf(line), this.lines.endOf(line)).trimEnd());
  }
}

/** A changed file, seen through its outlines. */
export class OutlinedFile {
  readonly segments: readonly OutlinedSegment[];
  readonly outlines: FileStructure["outlines"];
  readonly versions: Record<Side, BlankedText>;
  private readonly changed: Record<Side, Set<number>>;
  /** The old file's lines that the hunks show, ascending, each with its place in the new file. */
  private readonly places: { line: number; place: number }[] = [];

  constructor(
    readonly file: ChangedFile,
    { segments, outlines }: FileStructure,
  ) {
    this.segments = segments;
    this.outlines = outlines;
    const blanked = (side: Side) =>
      new BlankedText(segments.length > 0 ? textOf(file, side) : "", outlines[side].spans);
    this.versions = { old: blanked("old"), new: blanked("new") };
    this.changed = {
      old: new Set(segments.flatMap(({ removedLines }) => removedLines)),
      new: new Set(segments.flatMap(({ addedLines }) => addedLines)),
    };
    for (const { lines, newStart } of file.hunks) this.notePlaces(lines, Math.max(newStart, 1));
  }

  /** A line of the diff without its comments. */
  textOf({ oldLine, newLine }: DiffLine): string {
    return newLine === null ? this.versions.old.textOn(oldLine ?? 0) : this.versions.new.textOn(newLine);
  }

  isChanged(side: Side, line: number): boolean {
    return this.changed[side].has(line);
  }

  /** Where a line of the old file stands or stood, in the new file's numbers. */
  placeOfOld(oldLine: number): number {
    const known = this.places[countWhile(this.places, ({ line }) => line <= oldLine) - 1];
    return known ? known.place + oldLine - known.line : oldLine;
  }

  placeOf({ oldLine, newLine }: DiffLine): number {
    return newLine ?? this.placeOfOld(oldLine ?? 1);
  }

  /** A removed line takes the number of the line that now follows it. */
  private notePlaces(lines: readonly DiffLine[], start: number): void {
    let next = start;
    const last = lines.findLast(({ newLine }) => newLine !== null)?.newLine ?? start;
    for (const { oldLine, newLine } of lines) {
      if (newLine !== null) next = newLine + 1;
      if (oldLine !== null) this.places.push({ line: oldLine, place: newLine ?? Math.min(next, last) });
    }
  }
}
