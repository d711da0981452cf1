import type { Edit, Node, Tree } from "web-tree-sitter";
import type { ChangedFile } from "../../change/types.js";
import { textFromHunks } from "../../diff/hunk-texts.js";
import { mergeRanges } from "../../diff/line-ranges.js";
import type { LineRange, Side } from "../../diff/types.js";
import type { LanguageId } from "../../languages/index.js";
import type { Extent } from "../../languages/spans.js";
import type { CodeText } from "../../same-code/code-text.js";
import type { Grammar } from "../../syntax/engine.js";
import { mergeExtents } from "../../syntax/extents.js";
import { completeFragments } from "../../syntax/fragments.js";
import { linesFilledBy } from "../../syntax/gaps.js";
import { type Parsing, recover } from "../../syntax/recovery.js";
import { type SourceCode, sourceCodeOf } from "../../syntax/source-code.js";
import { SyntaxTree } from "../../syntax/syntax-node.js";
import { editsBetween } from "../../syntax/tree-edits.js";
import type { TwinTree } from "../../syntax/tree-spans.js";
import { countSyntaxErrors } from "../fixes/syntax-errors.js";
import { editBetween } from "../fixes/tree-edit.js";
import { FileVersion } from "./file-version.js";

export class ParseStopped extends Error {}

export function textOf(file: ChangedFile, side: Side): string {
  const text = side === "old" ? file.oldText : file.newText;
  return text ?? (file.text === "too-large" ? textFromHunks(file.hunks, side) : "");
}

/** Kotlin's scanner never returns from an annotation that the text ends in, and other grammars want one too. */
function withFinalBreak(text: string): string {
  return text.endsWith("\n") ? text : `${text}\n`;
}

export function changedLines({ hunks }: ChangedFile, side: Side): number[] {
  return hunks.flatMap(({ lines }) =>
    lines.flatMap((line) =>
      line.kind === "context" ? [] : ((side === "old" ? line.oldLine : line.newLine) ?? []),
    ),
  );
}

function knownLines(file: ChangedFile, side: Side): LineRange[] | null {
  // The diff of a file that was added or removed shows all of it.
  if (file.text === "whole" || file.status === "added" || file.status === "removed") return null;
  const ranges = file.hunks.map((hunk) => {
    const [start, length] =
      side === "old" ? [hunk.oldStart, hunk.oldLength] : [hunk.newStart, hunk.newLength];
    return { start, end: start + length - 1 };
  });
  return mergeRanges(ranges.filter(({ start, end }) => end >= start));
}

/** A version's first parse, which has errors wherever the grammar fails. */
interface PlainParse {
  text: string;
  tree: Tree;
  root: Node;
}

/** A version as rules see it. */
interface Reading {
  tree: SyntaxTree;
  root: Node | null;
  errors: Extent[];
}

/** Both versions of a file, each parsed only when it is asked for. */
export class ParsedFile {
  readonly versions: Record<Side, FileVersion>;
  private readonly sources: Record<Side, SourceCode>;
  private readonly plainParses: Partial<Record<Side, PlainParse>> = {};
  private readonly readings: Partial<Record<Side, Reading>> = {};
  private readonly errorCounts: Partial<Record<Side, number>> = {};
  private readonly probes: Parsing["probes"] = new Map();
  private readonly trees: Tree[] = [];

  constructor(
    private readonly file: ChangedFile,
    private readonly language: LanguageId | null,
    private readonly grammar: Grammar | null,
    private readonly shouldStop: () => boolean,
    /** A parse of nearly the same text, most of which can be reused. */
    private readonly origin?: PlainParse,
  ) {
    const { embedding } = file.profile;
    const source = (side: Side) =>
      sourceCodeOf(grammar?.id ?? null, embedding, textOf(file, side), knownLines(file, side));
    this.sources = { old: source("old"), new: source("new") };
    const version = (side: Side) =>
      new FileVersion(this.sources[side].text, changedLines(file, side), () => this.reading(side).tree, {
        embedding,
        stored: textOf(file, side),
      });
    this.versions = { old: version("old"), new: version("new") };
  }

  /** The roots for cutting the file into segments. */
  get roots(): Record<Side, Node | null> {
    return { old: this.rootOf("old"), new: this.rootOf("new") };
  }

  get code(): Record<Side, CodeText> {
    return { old: this.versions.old.code, new: this.versions.new.code };
  }

  /** The lines of a version with code that patterns cannot see, because it does not parse. */
  unparsedLines(side: Side): LineRange[] {
    const { tree, errors } = this.reading(side);
    const { gaps, code } = this.sources[side];
    const unparsed = mergeExtents(tree.gaps, errors);
    const ranges = unparsed.length > 0 ? linesFilledBy(unparsed, tree.view("uncommented")) : [];
    if (!tree.knownLines) return mergeRanges(ranges);
    // What was put around a hunk is no code of the file, and has moved the offsets of the source's own gaps.
    const isShown = ({ start }: LineRange) => !this.versions[side].isBlank(start);
    return mergeRanges([...ranges.filter(isShown), ...linesFilledBy(gaps, code)]);
  }

  /** How many faults the grammar finds in a version. */
  syntaxErrors(side: Side): number {
    const { grammar } = this;
    if (!grammar) return 0;
    this.errorCounts[side] ??= countSyntaxErrors(this.plainParse(grammar, side).root, grammar.id);
    return this.errorCounts[side];
  }

  /** A file of its own, with the new version after an edit. It has to be freed too. */
  withNewText(newText: string): ParsedFile {
    const { file, language, grammar, shouldStop } = this;
    const edited: ChangedFile = { ...file, status: "added", oldText: null, newText, hunks: [] };
    const origin = grammar ? this.plainParse(grammar, "new") : undefined;
    return new ParsedFile(edited, language, grammar, shouldStop, origin);
  }

  /** Trees live outside the JavaScript heap. */
  free(): void {
    for (const tree of this.trees.splice(0)) tree.delete();
  }

  private rootOf(side: Side): Node | null {
    const { grammar, sources } = this;
    if (!grammar || sources[side].text === "" || sources.old.hasInnerLines || sources.new.hasInnerLines)
      return null;
    // The units that hunks lie in are not known, so those made up to complete them must not be listed.
    return knownLines(this.file, side) ? this.plainParse(grammar, side).root : this.reading(side).root;
  }

  private parse(grammar: Grammar, text: string, reuse?: Tree): Tree {
    const tree = grammar.parse(text, { shouldStop: this.shouldStop, reuse });
    if (!tree) throw new ParseStopped();
    this.trees.push(tree);
    return tree;
  }

  private plainParse(grammar: Grammar, side: Side): PlainParse {
    const known = this.plainParses[side];
    if (known) return known;
    const text = withFinalBreak(this.sources[side].parseable);
    const tree = this.parse(
      grammar,
      text,
      side === "old" ? this.editedInto(grammar, text) : this.fromOrigin(text),
    );
    this.plainParses[side] = { text, tree, root: tree.rootNode };
    return this.plainParses[side];
  }

  /** The new version's tree, marked where the old text differs, so that the rest need not be parsed again. */
  private editedInto(grammar: Grammar, oldText: string): Tree | undefined {
    if (this.file.text !== "whole" || this.versions.new.text === "") return undefined;
    const { text, tree } = this.plainParse(grammar, "new");
    const edits: Edit[] | null = editsBetween(text, oldText, this.file.hunks);
    return edits ? this.editedCopy(tree, edits) : undefined;
  }

  /** Where a parser has got over an error, the way in which it did so depends on what it reuses. */
  private fromOrigin(text: string): Tree | undefined {
    const { origin } = this;
    return origin && !origin.root.hasError
      ? this.editedCopy(origin.tree, [editBetween(origin.text, text)])
      : undefined;
  }

  private editedCopy(tree: Tree, edits: readonly Edit[]): Tree {
    const copy = tree.copy();
    this.trees.push(copy);
    for (const edit of edits) copy.edit(edit);
    return copy;
  }

  private reading(side: Side): Reading {
    this.readings[side] ??= this.read(side);
    return this.readings[side];
  }

  private newTwin(): TwinTree | undefined {
    const { root, tree } = this.reading("new");
    return root ? { root, text: tree.text } : undefined;
  }

  private read(side: Side): Reading {
    const { language, grammar } = this;
    const source = this.sources[side];
    const known = knownLines(this.file, side);
    if (!grammar)
      return {
        tree: new SyntaxTree(language, source.text, null, source.text, known),
        root: null,
        errors: [],
      };
    const parse = (text: string) => this.parse(grammar, text).rootNode;
    const plain = this.plainParse(grammar, side);
    const text = known ? withFinalBreak(completeFragments(grammar, plain.text, known)) : plain.text;
    const { root, gaps, errors } = recover(
      { grammar, parse, probes: this.probes },
      text,
      text === plain.text ? plain.root : parse(text),
    );
    const tree = known
      ? new SyntaxTree(language, text, root, source.text, known, gaps)
      : new SyntaxTree(
          language,
          withFinalBreak(source.code),
          root,
          source.text,
          null,
          mergeExtents(source.gaps, gaps),
          side === "old" ? this.newTwin() : undefined,
        );
    return { tree, root, errors };
  }
}
