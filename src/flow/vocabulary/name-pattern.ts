/** Starts a name that no import declares, so that its package is not known. */
export const UNDECLARED = "?";

/** One spelling of an entry's name: `mysql.**.query` is three segments. */
export type NamePattern = readonly string[];

/** `fs.{read,open}` is two patterns. */
export function namePatterns(name: string): NamePattern[] {
  const choice = /\{([^{}]*)\}/.exec(name);
  if (!choice) return [name.split(".")];
  const [head, tail] = [name.slice(0, choice.index), name.slice(choice.index + choice[0].length)];
  return (choice[1] ?? "").split(",").flatMap((option) => namePatterns(head + option.trim() + tail));
}

export const isGuess = ([first]: NamePattern): boolean => first === "*" || first === "**";

/** Whether a part of a name fits a pattern that has a `*`, which stands for any letters. */
function segmentTest(pattern: string): (segment: string) => boolean {
  const [first = "", ...pieces] = pattern.split("*");
  const last = pieces.pop() ?? "";
  return (segment) => {
    if (!segment.startsWith(first) || !segment.endsWith(last)) return false;
    let at = first.length;
    for (const piece of pieces) {
      const found = segment.indexOf(piece, at);
      if (found === -1) return false;
      at = found + piece.length;
    }
    return segment.length - last.length >= at;
  };
}

const segmentTests = new Map<string, (segment: string) => boolean>();

export function fitsSegment(pattern: string, segment: string): boolean {
  if (!pattern.includes("*")) return pattern === segment;
  const test = segmentTests.get(pattern) ?? segmentTest(pattern);
  segmentTests.set(pattern, test);
  return test(segment);
}

function fits(pattern: NamePattern, segments: readonly string[], from: number, at: number): boolean {
  const [wanted, segment] = [pattern[from], segments[at]];
  if (wanted === undefined) return segment === undefined;
  if (wanted === "**" || (wanted === "*" && from === 0)) {
    for (let next = at + Number(wanted === "*"); next <= segments.length; next++)
      if (fits(pattern, segments, from + 1, next)) return true;
    return false;
  }
  return segment !== undefined && fitsSegment(wanted, segment) && fits(pattern, segments, from + 1, at + 1);
}

const fitsWhole = (pattern: NamePattern, segments: readonly string[]): boolean =>
  fits(pattern, segments, 0, 0);

const withoutFolders = (segment: string) => segment.slice(segment.lastIndexOf("/") + 1);

/** What a name that fits the pattern, whole or by its end, can start with. Null where a `*` leaves that open. */
export function startsOf(pattern: NamePattern): ReadonlySet<string> | null {
  const starts = [pattern[0] ?? "", ...pattern.map(withoutFolders).filter((each) => !each.startsWith("*"))];
  return starts.some((each) => each.includes("*")) ? null : new Set(starts);
}

/** `sql.DB.Query` is the end of `database/sql.DB.Query`. */
function fitsEnd(pattern: NamePattern, segments: readonly string[]): boolean {
  return pattern.some((each, from) => {
    const last = withoutFolders(each);
    return (
      !last.startsWith("*") && fitsSegment(last, segments[0] ?? "") && fits(pattern, segments, from + 1, 1)
    );
  });
}

export const segmentsOf = (name: string): string[] =>
  name.slice(Number(name.startsWith(UNDECLARED))).split(".");

/** Whether a value's name is one that an entry spells. `isLoose` lets a bare lower-case name stand for a longer one. */
export function fitsName(
  pattern: NamePattern,
  name: string,
  isLoose = false,
  segments = segmentsOf(name),
): boolean {
  if (fitsWhole(pattern, segments)) return true;
  if (!name.startsWith(UNDECLARED) || isGuess(pattern)) return false;
  // A module's function may have come by a wildcard import. A member of a class or of the request cannot have.
  const isImportable =
    isLoose && !/^[A-Z*]/.test(pattern.at(-2) ?? "") && !pattern.slice(0, -1).includes("request");
  // `File.Create*` says nothing of a class named `CreateOrder`.
  const isAnyMethod = /^[A-Z]/.test(pattern.at(-2) ?? "") && pattern.at(-1)?.includes("*");
  const isTelling = isImportable || segments.length > 1 || (/^[A-Z]/.test(segments[0] ?? "") && !isAnyMethod);
  return isTelling && fitsEnd(pattern, segments);
}
