import { looksRandom, namesAnApplication, namesAPassword } from "./credentials.js";

/** Why a value may be no secret after all. */
export interface SecretDoubt {
  score: number;
  note?: string;
}

export interface Secret {
  /** The index of its line in the text that was scanned. */
  index: number;
  /** The index of its last line, where it has several. */
  lastIndex?: number;
  value: string;
  /** For the reader: "a private key". */
  kind: string;
  /**
   * `report`: a finding wherever it is. `outside-samples`: tests, docs and examples often hold a harmless one.
   * `mask`: hidden but no finding, as for a further line of a key.
   */
  use: "report" | "outside-samples" | "mask";
  doubt?: SecretDoubt;
  /** Such as a test's key `"secret"`. It is masked only if it is reported, since other code has that word too. */
  isPlainWord?: boolean;
}

/** A secret in one line, before it is known which. */
export type LineSecret = Omit<Secret, "index" | "lastIndex">;

/** Its place says that it is a secret, but no issuer's mark shows it. */
export const BY_PLACE: SecretDoubt = { score: 8 };
const MAY_BE_MADE_UP: SecretDoubt = {
  score: 6,
  note: "It is short or made of words, and whether it is only a default or an example is not known.",
};

const MAY_BE_FIXTURE: SecretDoubt = {
  score: 6,
  note: "No issuer's mark shows it, and whether it is only a default, a fixture or a label is not known.",
};

export const MAY_BE_SHIPPED: SecretDoubt = {
  score: 6,
  note: "It names an application to a service, and whether it is meant to ship with the code is not known.",
};

function doubtOf(name: string, value: string): SecretDoubt {
  if (!looksRandom(value) && value.length < 24) return MAY_BE_MADE_UP;
  if (namesAnApplication(name)) return MAY_BE_SHIPPED;
  return namesAPassword(name) ? BY_PLACE : MAY_BE_FIXTURE;
}

/** Only the name that it is kept under says that this is a secret. */
export function password(name: string, value: string): LineSecret {
  return { value, kind: "a password or token", use: "outside-samples", doubt: doubtOf(name, value) };
}
