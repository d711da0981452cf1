import type { ChangedFile, FilePlace } from "../change/types.js";
import { contentByName } from "../classify/extensions.js";
import { fileNameOf } from "../classify/names.js";
import { groupBy } from "../group-by.js";
import { lexicalSpans } from "../languages/lexical-spans.js";
import { LineIndex } from "../syntax/line-index.js";
import { findSecrets } from "./detectors.js";
import { BY_PLACE, type Secret, type SecretDoubt } from "./secret.js";
import { type KnownLines, lineNumbersOf, versionsOf } from "./versions.js";

/** A secret to report in the new version of a file. */
export interface FoundSecret {
  line: number;
  kind: string;
  doubt?: SecretDoubt;
  /** Where the old version had it. Null if it is new, or lay where it was not reported, as in a test. */
  oldLine: number | null;
}

export interface FileScan {
  /** One for each line. */
  found: FoundSecret[];
  values: string[];
}

const IN_TEST: SecretDoubt = {
  score: 6,
  note: "It stands in a test, and whether it was ever issued is not known.",
};

const IN_COMMENT: SecretDoubt = {
  score: 6,
  note: "It stands in a comment, and whether it is only a sample is not known.",
};

/** The indexes of those secrets whose value stands in a comment or a docstring. */
function indexesInProse(
  secrets: readonly Secret[],
  texts: readonly string[],
  { profile }: FilePlace,
): Set<number> {
  if (secrets.length === 0) return new Set();
  const text = texts.join("\n");
  const prose = lexicalSpans(profile.language, text).filter(
    ({ kind, start }) => kind === "comment" || text.startsWith('"""', start),
  );
  const lines = new LineIndex(text);
  const isInProse = ({ index, value }: Secret) => {
    const at = text.indexOf(value, lines.startOf(index + 1));
    return prose.some(({ start, end }) => start <= at && at < end);
  };
  return new Set(secrets.filter(isInProse).map(({ index }) => index));
}

/** Documentation gives a token its issuer's mark, but seldom random letters. */
const mayBeSample = ({ doubt, value, index, lastIndex }: Secret) =>
  doubt ? doubt === BY_PLACE : lastIndex === index && !/\w{12}/.test(value);

/** Scans the new version, and of the old one the lines that were removed or that still hold a secret. */
export async function scanFile(file: ChangedFile): Promise<FileScan> {
  const { before, after, oldLineOf } = versionsOf(file);
  const secrets = await findSecrets(after.texts, { takesBareValues: takesBareValues(file) });
  const reported = secrets.filter((secret) => isReported(secret, file));

  const kept = new Set(reported.map(({ index }) => oldLineOf(after.numbers[index] ?? 0)));
  const only = new Set(
    before.numbers.flatMap((line, index) => (before.changed.has(line) || kept.has(line) ? index : [])),
  );
  const { previous } = file;
  const oldSecrets = await findSecrets(before.texts, {
    takesBareValues: takesBareValues(previous ?? file),
    only,
  });
  const known = groupBy(
    oldSecrets.filter((secret) => previous !== null && isReported(secret, previous)),
    ({ value }) => value,
  );
  const removed = new Map([...known].map(([value, same]) => [value, removedLinesOf(same, before)]));

  const inProse = indexesInProse(reported, after.texts, file);
  const found = new Map<number, FoundSecret>();
  for (const secret of reported) {
    const lines = lineNumbersOf(secret, after);
    // A replaced key keeps its header, so its first new line stands for it.
    const added = lines.find((line) => after.changed.has(line));
    const line = added ?? lines[0] ?? 0;
    const isUntouched = added === undefined && known.has(secret.value);
    const oldLine = isUntouched ? oldLineOf(line) : takeOne(removed.get(secret.value));
    const isSample = inProse.has(secret.index) && mayBeSample(secret);
    const doubt = file.profile.isTest ? IN_TEST : isSample ? IN_COMMENT : secret.doubt;
    if (found.get(line)?.oldLine !== null)
      found.set(line, { line, kind: secret.kind, oldLine, ...(doubt && { doubt }) });
  }
  const masked = [...secrets, ...oldSecrets].filter(
    (secret) => !secret.isPlainWord || isReported(secret, file),
  );
  return { found: [...found.values()], values: masked.map(({ value }) => value) };
}

/** The first line of each secret that the change removed or edited. */
function removedLinesOf(secrets: readonly Secret[], before: KnownLines): number[] {
  const spans = secrets.map((secret) => lineNumbersOf(secret, before));
  const edited = spans.filter((lines) => lines.some((line) => before.changed.has(line)));
  return [...new Set(edited.flatMap((lines) => lines.slice(0, 1)))];
}

/** Pairs the copies of one value in order. The last old one also stands for any further copies. */
function takeOne(lines: number[] = []): number | null {
  return (lines.length > 1 ? lines.shift() : lines[0]) ?? null;
}

function isReported({ use }: Secret, { profile, skipped }: FilePlace): boolean {
  const holdsThrowaways = profile.isTest || profile.isSample || profile.role === "docs";
  return skipped !== "ignored" && (use === "report" || (use === "outside-samples" && !holdsThrowaways));
}

function takesBareValues({ path, profile: { language } }: FilePlace): boolean {
  const isSettings = contentByName(path) === "settings" || fileNameOf(path).startsWith(".env");
  return isSettings || language === "yaml" || language === "bash" || language === "dockerfile";
}
