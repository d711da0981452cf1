import type { ChangedFile } from "../../change/types.js";
import type { LineRange } from "../../diff/types.js";
import type { PatternRule } from "../../rules/types.js";
import type { Grammar } from "../../syntax/engine.js";
import type { Suggestion } from "../finding.js";
import { Region } from "../patterns/file-version.js";
import type { Hit } from "../patterns/hit.js";
import { hasSecretOn } from "../patterns/hit-range.js";
import type { ParsedFile } from "../patterns/parsed-file.js";
import { type Search, searchesOf } from "../patterns/search.js";
import { mendHit, type Workbench } from "./mend-hit.js";
import { isShowable } from "./showable.js";
import { afterEdits, linesOf, narrowed, type TextEdit, withoutOverlaps } from "./text-edits.js";
import { isTornApart } from "./tree-checks.js";
import { Trials } from "./trials.js";

/** Makes suggestions of the `replace` of one file's hits, and tries each on a copy of the file. */
export class Suggester {
  private readonly trials: Trials;
  private readonly bench: Workbench;

  constructor(
    /** As masked. */
    private readonly file: ChangedFile,
    /** As written. */
    parsed: ParsedFile,
    private readonly grammar: Grammar | null,
    isLate: () => boolean,
  ) {
    this.trials = new Trials(parsed, isLate);
    this.bench = {
      version: parsed.versions.new,
      attempt: (edit, inspect) => this.trials.attempt([edit], ({ tree }) => inspect(tree)),
      isPublic: (code) =>
        !file.unmasked || code.split("\n").every((line) => file.newText?.includes(line.trim())),
    };
  }

  /** One suggestion for all of a rule's hits on a line, since they make one finding. */
  suggest(rule: PatternRule, hits: readonly Hit[]): Suggestion | null {
    if (!hits.every(({ matcher, isDoubtful }) => matcher.replacements && !isDoubtful)) return null;
    if (this.bench.version.tree.knownLines || this.file.newText === null) return null;
    try {
      return this.checkedSuggestion(rule, hits);
    } finally {
      this.trials.free();
    }
  }

  private checkedSuggestion(rule: PatternRule, hits: readonly Hit[]): Suggestion | null {
    const { version } = this.bench;
    const searches = searchesOf(rule).filter((search) => search.appliesTo(this.file));
    const mended = hits.flatMap((hit) => this.editFor(hit, searches) ?? []);
    if (mended.length < hits.length) return null;
    const edits = withoutOverlaps(mended.map((edit) => narrowed(version.text, edit)));
    const suggestion = this.trials.suggestionOf(edits);
    if (!suggestion || !isShowable(suggestion)) return null;
    const { startLine: start, endLine: end } = suggestion;
    if (hasSecretOn(this.file, { start, end })) return null;
    const watched = linesAfter(suggestion, hits);
    // An inner hit's edit was tried in the outer one's old code, where it may have needed no brackets.
    const inner = mended.filter((edit) => edit.text !== "" && mended.some((other) => isWithin(edit, other)));
    const isSound = this.trials.attempt(edits, (edited) => {
      if (inner.some((edit) => isTornApart(edited.tree, afterEdits(edit, edits)))) return false;
      const region = new Region(edited, watched);
      const isThere = ({ line }: Hit) => region.overlaps({ start: line, end: line });
      return !searches.some((search) => search.find(region, this.grammar).some(isThere));
    });
    return isSound ? suggestion : null;
  }

  /** By the first replacement whose `when` holds, and which leaves sound code. */
  private editFor(hit: Hit, searches: readonly Search[]): TextEdit | null {
    const search = searches.find(({ matcher }) => matcher === hit.matcher);
    if (hit.isInStoredText) return null;
    for (const replacement of hit.matcher.replacements ?? []) {
      const captures = search?.capturesIf(replacement.when, hit, this.grammar);
      const edit = captures && mendHit(hit, captures, replacement, this.bench);
      if (edit) return edit;
    }
    return null;
  }
}

function isWithin(edit: TextEdit, other: TextEdit): boolean {
  return edit !== other && other.start <= edit.start && edit.end <= other.end;
}

/** Where the new code and the hits' own lines are after the edit. */
function linesAfter(suggestion: Suggestion, hits: readonly Hit[]): LineRange[] {
  const { startLine, endLine } = suggestion;
  const count = linesOf(suggestion).length;
  const others = hits.flatMap(({ line }) => {
    if (line < startLine) return line;
    return line > endLine ? line + count - (endLine - startLine + 1) : [];
  });
  const own = count > 0 ? [{ start: startLine, end: startLine + count - 1 }] : [];
  return [...own, ...others.map((line) => ({ start: line, end: line }))];
}
