import { memoOf } from "./module-memo.js";
import type { Module } from "./program.js";
import type { ProjectType } from "./values/value.js";

/** Asks a later search what a piece of work asked its own, or tells it the same. False when the answer differs. */
type Exchange<Search> = (search: Search) => boolean;

/** A function's summary or a top-level term's value, with all that its walk had to do with the rest of the search. */
interface Piece<Search> {
  context: Context;
  result: unknown;
  exchanges: Exchange<Search>[];
}

/** What a walk depends on beside its code and its exchanges. */
interface Context {
  type: ProjectType | null;
  flags: string;
}

const isSame = (one: Context, other: Context) =>
  one.flags === other.flags &&
  one.type?.definition === other.type?.definition &&
  one.type?.module === other.type?.module;

/** Searches differ in which files they have read, and so may need the same function walked in several ways. */
const MOST_KEPT = 6;

/** The work of earlier searches. It goes with the modules that it is about. */
export class Memory<Search> {
  private readonly noPieces = () => new Map<object, Piece<Search>[]>();
  private ids = 0;

  /** One that no summary of any search has. */
  nextId(): number {
    return this.ids++;
  }

  /** The latest first. */
  piecesOf(module: Module, code: object): Piece<Search>[] {
    const byCode = memoOf(module, this.noPieces);
    const pieces = byCode.get(code) ?? [];
    byCode.set(code, pieces);
    return pieces;
  }
}

interface Page<Search> {
  exchanges: Exchange<Search>[];
  endings: Exchange<Search>[];
  topics: Set<object>;
}

/**
 * Lets one search use the work of those before it. A walk that is given the same answers comes to the same result, so
 * it is enough to ask its questions again, in order. No search learns anything that it would not have found by itself.
 */
export class Journal<Search> {
  private page: Page<Search> | null = null;

  constructor(
    private readonly search: Search,
    readonly memory: Memory<Search>,
  ) {}

  /** The result of `walk`, from memory if that still holds. */
  recall<Result>(module: Module, code: object, context: Context, walk: () => Result): Result {
    const outer = this.page;
    const pieces = this.memory.piecesOf(module, code);
    try {
      this.page = null;
      const known = pieces.find((piece) => isSame(piece.context, context) && this.holds(piece));
      if (known) return known.result as Result;
      const page: Page<Search> = { exchanges: [], endings: [], topics: new Set() };
      this.page = page;
      const result = walk();
      if (pieces.unshift({ context, result, exchanges: [...page.exchanges, ...page.endings] }) > MOST_KEPT)
        pieces.pop();
      return result;
    } finally {
      this.page = outer;
    }
  }

  private holds({ exchanges }: Piece<Search>): boolean {
    return exchanges.every((exchange) => exchange(this.search));
  }

  /** Notes a question of the walk in hand, with a test of the answer. Of those with one `topic`, the first is enough. */
  asked(isAnsweredAlike: Exchange<Search>, topic?: object): void {
    const { page } = this;
    if (!page || (topic && page.topics.has(topic))) return;
    if (topic) page.topics.add(topic);
    page.exchanges.push(isAnsweredAlike);
  }

  /** Notes what the walk did to its search, to be done to each later one that gets as far. */
  told(effect: (search: Search) => void): void {
    this.page?.exchanges.push(always(effect));
  }

  /** Notes what is to be done to a later search only if it takes this walk's result. */
  leave(effect: (search: Search) => void): void {
    this.page?.endings.push(always(effect));
  }
}

function always<Search>(effect: (search: Search) => void): Exchange<Search> {
  return (search) => {
    effect(search);
    return true;
  };
}
