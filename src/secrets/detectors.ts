import { findAssigned } from "./assignments.js";
import { findInConnectionStrings } from "./connection-strings.js";
import { isStandIn, SECRET_NAME } from "./credentials.js";
import { findKeyArguments } from "./key-arguments.js";
import { findNamedValues } from "./named-values.js";
import { findPrivateKeys } from "./private-keys.js";
import { type LineSecret, MAY_BE_SHIPPED, type Secret } from "./secret.js";

const KEY_FORMS = [
  {
    kind: "a Google key",
    form: /\bAIza[\w-]{35}(?![\w-])|\bGOCSPX-[\w-]{28}(?![\w-])/g,
    doubt: MAY_BE_SHIPPED,
  },
  { kind: "a Stripe key", form: /\b[sr]k_live_[A-Za-z0-9]{20,200}/g },
];
const WORTH_A_LOOK = new RegExp(
  `${SECRET_NAME}|accountkey|://[^/]{0,300}@|jdbc:|@tcp\\(|AIza|GOCSPX|k_live_`,
  "i",
);
const TOKEN_RUN = /(?<![\w+/=.-])[\w+/=.-]{20,}/g;
const PIECE_LENGTH = 200_000;
const PIECE_OVERLAP = 20_000;

export interface Reading {
  /** Whether the format takes a value without quotes, as `.env` and YAML do. */
  takesBareValues: boolean;
  /** The indexes of the lines to scan, where the rest are known. Those still show a key's header or a value's name. */
  only?: ReadonlySet<number>;
}

/** The most specific detector first, since a line is reported once. */
export async function findSecrets(
  lines: readonly string[],
  { takesBareValues, only }: Reading,
): Promise<Secret[]> {
  const texts: string[] = [];
  const lineOf: number[] = [];
  const wanted: number[] = [];
  lines.forEach((line, index) => {
    for (const piece of piecesOf(line)) {
      if (only?.has(index) ?? true) wanted.push(texts.length);
      texts.push(piece);
      lineOf.push(index);
    }
  });
  const secrets = [
    ...(await findTokens(texts, wanted)),
    ...findPrivateKeys(texts),
    ...findKeyArguments(texts),
    ...wanted
      .filter((index) => WORTH_A_LOOK.test(texts[index] ?? ""))
      .flatMap((index) =>
        findInLine(texts[index] ?? "", takesBareValues).map((secret): Secret => ({ ...secret, index })),
      ),
    ...findNamedValues(texts, wanted, takesBareValues),
  ];
  return secrets.map(({ index, lastIndex = index, ...secret }) => ({
    ...secret,
    index: lineOf[index] ?? 0,
    lastIndex: lineOf[lastIndex] ?? 0,
  }));
}

function findInLine(line: string, takesBareValues: boolean): LineSecret[] {
  const keys = KEY_FORMS.flatMap(({ form, ...key }) =>
    (line.match(form) ?? []).map((value): LineSecret => ({ ...key, value, use: "report" })),
  );
  return [
    ...keys.filter(({ value }) => !isStandIn(value)),
    ...findInConnectionStrings(line),
    ...findAssigned(line, takesBareValues),
  ];
}

/** A regex overflows the stack on a run of megabytes, so such a line is read in pieces that overlap by a whole key. */
function piecesOf(line: string): string[] {
  const pieces = [];
  for (let at = 0; at === 0 || at + PIECE_OVERLAP < line.length; at += PIECE_LENGTH)
    pieces.push(line.slice(at, at + PIECE_LENGTH + PIECE_OVERLAP));
  return pieces;
}

/** The providers' patterns are many, so they load and run only for lines with something random in them. */
async function findTokens(lines: readonly string[], wanted: readonly number[]): Promise<Secret[]> {
  const candidates = wanted.filter((index) => mayHoldToken(lines[index] ?? ""));
  if (candidates.length === 0) return [];
  const { findProviderTokens } = await import("./provider-tokens.js");
  const tokens = await findProviderTokens(candidates.map((index) => lines[index] ?? ""));
  return tokens
    .filter(({ value }) => !isStandIn(value))
    .map(({ index, value, provider }) => ({
      index: candidates[index] ?? 0,
      value,
      kind: `a credential for ${provider}`,
      use: hasNoDigit(value) ? "outside-samples" : "report",
    }));
}

/** An issuer's long token all but always has a digit. One that was typed for a test often has none. */
function hasNoDigit(token: string): boolean {
  return token.length >= 40 && !/\d/.test(token);
}

function mayHoldToken(line: string): boolean {
  return (
    line.length >= 20 &&
    (line.match(TOKEN_RUN) ?? []).some((run) => /\d|[A-Z]{20}|[_-][A-Za-z]{30}/.test(run))
  );
}
