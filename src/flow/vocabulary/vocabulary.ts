import type { LanguageId } from "../../languages/index.js";
import { gathered } from "../lists.js";
import {
  fitsName,
  fitsSegment,
  isGuess,
  type NamePattern,
  namePatterns,
  segmentsOf,
  startsOf,
  UNDECLARED,
} from "./name-pattern.js";
import type {
  CallCondition,
  Framework,
  GuardEntry,
  SanitizerEntry,
  SinkEntry,
  SourceEntry,
  StepEntry,
  TypeEntry,
} from "./schema.js";

/** `id` is `express/query`. */
export type Listed<Entry> = Entry & { id: string; isOwn: boolean };

/** What the vocabulary says about a name. */
export interface Meaning {
  types: Listed<TypeEntry>[];
  sources: Listed<SourceEntry>[];
  sinks: Listed<SinkEntry>[];
  sanitizers: Listed<SanitizerEntry>[];
  guards: Listed<GuardEntry>[];
  steps: Listed<StepEntry>[];
  /** Only its last member was recognised. */
  isGuess: boolean;
}

const SECTIONS = ["types", "sources", "sinks", "sanitizers", "guards", "steps"] as const;
type Section = (typeof SECTIONS)[number];

interface Row {
  pattern: NamePattern;
  section: Section;
  entry: Listed<{ if: CallCondition[] }>;
}

/** The rows whose patterns end alike. Those that end in `*` are asked about every name, and fit few. */
class Ending {
  readonly rows: Row[] = [];
  private index: { byStart: Map<string, Row[]>; anyStart: Row[] } | undefined;

  constructor(readonly written: string) {}

  /** In the order in which they were listed. */
  rowsStartingWith(segment: string): Row[] {
    this.index ??= this.indexByStart();
    return this.index.byStart.get(segment) ?? this.index.anyStart;
  }

  private indexByStart() {
    const byStart = new Map<string, Row[]>();
    const anyStart: Row[] = [];
    for (const row of this.rows) {
      const starts = startsOf(row.pattern);
      for (const start of starts ?? byStart.keys())
        byStart.set(start, [...(byStart.get(start) ?? anyStart), row]);
      if (!starts) anyStart.push(row);
    }
    return { byStart, anyStart };
  }
}

const emptyMeaning = (): Meaning => ({
  types: [],
  sources: [],
  sinks: [],
  sanitizers: [],
  guards: [],
  steps: [],
  isGuess: false,
});

export const NO_MEANING = emptyMeaning();

function meaningOf(rows: readonly Row[]): Meaning {
  if (rows.length === 0) return NO_MEANING;
  const isSure = ({ pattern, entry }: Row) => entry.isOwn || !isGuess(pattern);
  // A sanitizer that holds for some calls only says nothing about the others.
  const isPartial = ({ section, entry }: Row) => section === "sanitizers" && entry.if.length > 0;
  const isExplained = rows.some((row) => row.section !== "types" && !isPartial(row) && isSure(row));
  const meaning = { ...emptyMeaning(), isGuess: !isExplained };
  for (const row of rows) {
    const entries: Row["entry"][] = meaning[row.section];
    const counts = !isExplained || row.section === "types" || isSure(row);
    if (counts && !entries.includes(row.entry)) entries.push(row.entry);
  }
  return meaning;
}

/** A huge change has a million distinct names, and few of them come again. */
const MOST_REMEMBERED = 10_000;

/** The vocabulary of one language, indexed by the last part of each name. */
export class Words {
  private readonly byEnding = new Map<string, Ending>();
  /** The endings with a `*`, and those of them that can fit a name's first character. */
  private readonly openEndings: Ending[] = [];
  private readonly openByFirst = new Map<string, Ending[]>();
  private readonly candidates = new Map<string, Ending[]>();
  private readonly conventions = new Map<string, string[]>();
  private readonly harmless = new Map<string, string[][]>();
  private readonly known = new Map<string, Meaning>();
  private readonly hasOwn: boolean;

  constructor(frameworks: readonly Framework[]) {
    this.hasOwn = frameworks.some(({ source }) => source === "user");
    for (const framework of frameworks) {
      for (const section of SECTIONS) this.addSection(framework, section);
      for (const { variable, is } of Object.values(framework.types))
        for (const name of is ? variable : [])
          this.conventions.set(name, [...this.typesOfVariable(name), is ?? ""]);
      for (const [kind, sets] of Object.entries(framework.harmless_without))
        this.harmless.set(kind, [...this.harmlessWithout(kind), ...sets]);
    }
  }

  private addSection(framework: Framework, section: Section): void {
    for (const [key, written] of Object.entries<{ name: string[]; if: CallCondition[] }>(
      framework[section],
    )) {
      const entry = { ...written, id: `${framework.framework}/${key}`, isOwn: framework.source === "user" };
      for (const pattern of written.name.flatMap(namePatterns))
        this.endingFor(pattern.at(-1) ?? "").rows.push({ pattern, section, entry });
    }
  }

  private endingFor(written: string): Ending {
    let ending = this.byEnding.get(written);
    if (!ending) {
      ending = new Ending(written);
      this.byEnding.set(written, ending);
      if (written.includes("*")) this.openEndings.push(ending);
    }
    return ending;
  }

  typesOfVariable(name: string): readonly string[] {
    return this.conventions.get(name) ?? [];
  }

  harmlessWithout(kind: string): readonly string[][] {
    return this.harmless.get(kind) ?? [];
  }

  /** With `ownOnly`, as for a function of the project, only a team's entries count. */
  meaningOf(names: readonly string[], isLoose = false, ownOnly = false): Meaning {
    if (names.length === 0 || (ownOnly && !this.hasOwn)) return NO_MEANING;
    const words = names.length === 1 ? (names[0] ?? "") : names.join(" ");
    const key = isLoose || ownOnly ? `${words}\n${isLoose} ${ownOnly}` : words;
    let meaning = this.known.get(key);
    if (!meaning) {
      const rows = gathered(names, (name) => this.rowsOf(name, isLoose));
      meaning = meaningOf(ownOnly ? rows.filter(({ entry }) => entry.isOwn) : rows);
      if (this.known.size === MOST_REMEMBERED) this.forget();
      this.known.set(key, meaning);
    }
    return meaning;
  }

  private forget(): void {
    this.known.clear();
    this.candidates.clear();
  }

  private endingsOf(last: string): Ending[] {
    let endings = this.candidates.get(last);
    if (!endings) {
      const exact = this.byEnding.get(last);
      endings = this.openEndingsFor(last.charAt(0)).filter(
        (open) => open !== exact && fitsSegment(open.written, last),
      );
      if (exact) endings.unshift(exact);
      this.candidates.set(last, endings);
    }
    return endings;
  }

  /** In the order in which they were listed: of entries that say the same, the first speaks. */
  private openEndingsFor(first: string): Ending[] {
    const known =
      this.openByFirst.get(first) ??
      this.openEndings.filter(({ written }) => [first, "*"].includes(written.charAt(0)));
    this.openByFirst.set(first, known);
    return known;
  }

  private rowsOf(name: string, isLoose: boolean): Row[] {
    const segments = segmentsOf(name);
    const start = segments[0] ?? "";
    const rows = gathered(this.endingsOf(segments.at(-1) ?? ""), (ending) =>
      ending.rowsStartingWith(start),
    ).filter(({ pattern }) => fitsName(pattern, name, isLoose, segments));
    if (segments.length > 1) return rows;
    // Python's own `open` is not also `codecs.open`.
    const whole = rows.filter(({ pattern }) => fitsName(pattern, name.replace(UNDECLARED, "")));
    return whole.some(({ pattern }) => !isGuess(pattern)) ? whole : rows;
  }
}

/** All frameworks' files. Each language's index is built on first use. */
export class Vocabulary {
  private readonly languages = new Map<LanguageId, Words>();

  constructor(readonly frameworks: readonly Framework[]) {}

  wordsOf(id: LanguageId): Words {
    const language = id === "tsx" ? "typescript" : id;
    const applies = (framework: Framework) =>
      framework.language.length === 0 || framework.language.includes(language);
    const words = this.languages.get(language) ?? new Words(this.frameworks.filter(applies));
    this.languages.set(language, words);
    return words;
  }
}
