import { type FlowSink, type FlowSource, type ModuleRequest, UNKNOWN_TEXT } from "../flow.js";
import type { SinkEntry } from "../vocabulary/schema.js";
import type { Trail } from "./trail.js";

/** A function that is being summarised. Its parameters stand for whatever its callers pass. */
export interface ParameterOwner {
  id: number;
  /** Where they arrive. */
  arrivals: Map<string, Arrival>;
  /** It no longer changes, since other searches may share it. */
  isFinished: boolean;
}

/** The parameter that is a method's object. */
export const THIS = -1;

export type Origin =
  /** The callers of the function that it is `readIn` may have checked it already. */
  | {
      is: "source";
      source: FlowSource;
      file: string;
      line: number;
      readIn?: ParameterOwner | undefined;
      /** Only an administrator, or the holder of a key, can send it. */
      isPrivileged?: boolean;
    }
  /** `path` is the members that were read from it. */
  | { is: "parameter"; owner: ParameterOwner; index: number; path: readonly string[] }
  /** The result of code that is not read yet, and may be a source. */
  | { is: "unread"; request: ModuleRequest };

/** What is known to make a value less harmful. */
export interface Safety {
  /** Kinds of sink. */
  safeFor: readonly string[];
  /** Characters, and `..`, that it does not hold. */
  lacks: readonly string[];
  doubt: string | null;
}

/** Something that befell a value, and that is a doubt at some kinds of sink only. */
export type Caveat =
  | "stored"
  | "cut-at-slashes"
  | "route-segment"
  | "posted"
  | "apart-from-route"
  | "sometimes-filtered"
  | "past-branches"
  | "included";

/** One way in which a value holds something untrusted. */
export interface Taint extends Safety {
  origin: Origin;
  /** Names the data, so that a check of one copy holds for all. A piece's key starts with the whole's. */
  key: string;
  /** It is still the origin's own value, or a member of it. */
  isIntact: boolean;
  before: string;
  after: string;
  isNormalPath: boolean;
  isDecoded: boolean;
  /** It stands for the keys of a parameter, and not for what they lead to. */
  isKeys: boolean;
  /** It went through a call that nothing explains. */
  isGuessed: boolean;
  caveats: readonly Caveat[];
  /** For a piece whose check holds for the whole. */
  decides: { whole: Taint; kinds: readonly string[] } | undefined;
  trail: Trail | null;
}

export type Destination =
  | {
      is: "sink";
      sink: FlowSink;
      entry: SinkEntry;
      harmlessWithout: readonly string[][];
      /** The call has other operands, as `new File(folder, name)` does. */
      hasFolder: boolean;
    }
  | { is: "unread"; request: ModuleRequest };

export interface Arrival {
  taint: Taint;
  at: Destination;
}

export const ALL_KINDS = "*";

/** No doubt for a path: one that is not normalised can start with its root and still climb out. */
export const PREFIX_DOUBT = "Its start is checked, which may make it safe.";

const NONE: readonly never[] = [];

export function newTaint(origin: Origin, key: string): Taint {
  return {
    origin,
    key,
    isIntact: true,
    before: "",
    after: "",
    safeFor: NONE,
    lacks: NONE,
    doubt: null,
    isNormalPath: false,
    isDecoded: false,
    isKeys: false,
    isGuessed: false,
    caveats: NONE,
    decides: undefined,
    trail: null,
  };
}

/** `{ ...taint, ...changes }`, five times as fast: V8 gives each spread's result a shape of its own, and these have one. */
export function altered(taint: Taint, changes: Partial<Taint>): Taint {
  const copy: Taint = {
    origin: taint.origin,
    key: taint.key,
    isIntact: taint.isIntact,
    before: taint.before,
    after: taint.after,
    safeFor: taint.safeFor,
    lacks: taint.lacks,
    doubt: taint.doubt,
    isNormalPath: taint.isNormalPath,
    isDecoded: taint.isDecoded,
    isKeys: taint.isKeys,
    isGuessed: taint.isGuessed,
    caveats: taint.caveats,
    decides: taint.decides,
    trail: taint.trail,
  };
  return Object.assign(copy, changes);
}

export const isUntrusted = ({ origin }: Taint): boolean => origin.is === "source";

export const isOfThis = ({ origin }: Taint): boolean => origin.is === "parameter" && origin.index === THIS;

export const union = <Word extends string>(one: readonly Word[], other: readonly Word[]): readonly Word[] =>
  other.length === 0 || one === other ? one : one.length === 0 ? other : [...new Set([...one, ...other])];

export function madeSafe(
  taint: Taint,
  { safeFor = NONE, lacks = NONE, doubt = null }: Partial<Safety>,
): Taint {
  if (safeFor.length === 0 && lacks.length === 0 && (doubt === null || doubt === taint.doubt)) return taint;
  return altered(taint, {
    safeFor: union(taint.safeFor, safeFor),
    lacks: union(taint.lacks, lacks),
    doubt: taint.doubt === PREFIX_DOUBT ? (doubt ?? taint.doubt) : (taint.doubt ?? doubt),
  });
}

export const withCaveats = (taint: Taint, caveats: readonly Caveat[]): Taint =>
  caveats.length === 0 ? taint : altered(taint, { caveats: union(taint.caveats, caveats) });

export const changed = (taint: Taint): Taint =>
  taint.isIntact ? altered(taint, { isIntact: false }) : taint;

/** Keys grow with each step, and a check of something that deep is rare. */
const MAX_KEY = 160;

const keyBelow = (key: string, part: string): string => (key.length > MAX_KEY ? key : `${key}.${part}`);

/** `req.query.url.#split` is a piece cut from `req.query.url`, and not a member of it. */
const PIECE = ".#";
const MAX_PIECE = 40;

export const isPiece = ({ key }: Taint): boolean => key.includes(PIECE);

/** The key that `whole` gets when it is cut as `piece` was. */
export function keyCutLike(whole: Taint, piece: Taint): string {
  if (isPiece(whole) || !isPiece(piece)) return whole.key;
  const start = piece.key.indexOf(PIECE);
  return whole.key + piece.key.slice(start, start + MAX_PIECE);
}

export const isPieceOf = ({ key }: Taint, wholeKey: string): boolean => key.startsWith(wholeKey + PIECE);

export const pieceOf = (taint: Taint, label: string): Taint =>
  altered(taint, {
    key: keyBelow(taint.key, `#${label}`),
    isIntact: false,
  });

export function decoded(taint: Taint): Taint {
  const key = taint.isDecoded ? taint.key : `decoded ${taint.key}`;
  return altered(taint, {
    key,
    isIntact: false,
    isDecoded: true,
    isNormalPath: false,
    safeFor: [],
    lacks: [],
  });
}

const TEXT_END = 120;

/** Known text, of which the two ends are what tells. */
export function shortened(text: string): string {
  return text.length > 2 * TEXT_END + 1
    ? text.slice(0, TEXT_END) + UNKNOWN_TEXT + text.slice(-TEXT_END)
    : text;
}

export const isPasted = ({ before, after }: Taint): boolean => before !== "" || after !== "";

export function pasted(taint: Taint, before: string, after: string): Taint {
  return altered(taint, {
    isIntact: false,
    before: shortened(before + taint.before),
    after: shortened(taint.after + after),
  });
}

/** A source that no longer waits for the callers of the function that read it. */
export function released(taint: Taint, owner: ParameterOwner): Taint {
  const { origin } = taint;
  return origin.is === "source" && origin.readIn === owner
    ? altered(taint, { origin: { ...origin, readIn: undefined } })
    : taint;
}

/** How many members deep a parameter is followed. */
export const MAX_PATH = 4;

/** A member of untrusted data. `spelling` is how the code reads it: `.name` or `["name"]`. */
export function memberTaint(taint: Taint, name: string, spelling: string): Taint[] {
  const { origin } = taint;
  // What an unknown call made of a value, and that has members, is nearly always something that it looked up.
  if (taint.isGuessed) return [];
  const key = keyBelow(taint.key, name);
  if (!taint.isIntact || origin.is === "unread") return [altered(taint, { key })];
  if (origin.is === "source")
    return [
      altered(taint, {
        key,
        origin: { ...origin, source: { ...origin.source, name: origin.source.name + spelling } },
      }),
    ];
  return origin.path.length < MAX_PATH
    ? [altered(taint, { key, origin: { ...origin, path: [...origin.path, name] } })]
    : [];
}

/** The data that a piece was taken from. */
export function wholeOf(taint: Taint): Taint {
  const end = taint.key.indexOf(PIECE);
  return end === -1 ? taint : altered(taint, { key: taint.key.slice(0, end) });
}
