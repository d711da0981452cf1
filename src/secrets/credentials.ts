import { nameWords } from "../classify/name-words.js";

/** How the name of a credential ends, as the source of a regex that ignores case. */
export const SECRET_NAME =
  /passw(?:or)?d|pwd|passphrase|secret|token|(?:api|access|auth|secret|private|signing|encryption)[_-]?key/
    .source;
const ENDS_AS_SECRET = new RegExp(`(?:${SECRET_NAME})$`, "i");

// These two read a name as its words, so that `NEXTAUTH_SECRET` is not taken for a `nextToken`.
const HARMLESS_START = /\b(public(key)?|publishable|hashed|encrypted)( [\w ]{1,10})?$/;
const HARMLESS_TOKEN =
  /\b(page|next|cancel\w*|continuation|[cx]srf|csrfmiddleware|authenticity|request verification|site)( \w+)? ?token$/;
const GRANTS_ACCESS = /\b(access|api|auth|bearer|refresh|secret|session) token$/;
const CHAIN_ADDRESS = /^0x[\da-f]{40}$/i;

const PLACEHOLDER =
  /example|sample|dummy|fake|mock|placeholder|change.?(me|this|it)|your|redacted|replace|xxxx|test|\*{3}|\.{3}|[<>{}]|^[$%]|\$\(|%[sdv]/i;
/** A translation spells `Contraseña` as `Contrase\u00F1a` or `Contrase&#241;a`. */
const ESCAPED_LETTER = /\\u[\da-f]{4}|\\x[\da-f]{2}|&#x?[\da-f]{2,6};/gi;
const EASY_TO_GUESS = /passw(or)?d|secret|token|1234|abcd|0000|qwerty/i;
/** A path, an address, a call or a YAML alias. Brackets also mark the ciphertext of SOPS, Jasypt and ejson. */
const NOT_A_LITERAL = /^[./~\\^@]|:\/\/|[()[\]]|\.[a-z]{2,4}$|^[*&][\w-]+$/;
/** Where a store keeps the secret, or the version of a package that is named `token`. */
const REFERENCE =
  /^(arn:aws|(vault|ssm|env|file|secretref|keyvault\w*|npm|workspace):|projects\/[^/]+\/secrets\/)/i;
/** The rules for a field that is named `password`, as Laravel and others spell them. */
const RULE_LIST = /^[a-z_]{3,}(:[\w,.-]+)?(\|[a-z_]{2,}(:[\w,.-]+)?)+$/;
/** The keys that reCAPTCHA, hCaptcha and Turnstile publish for tests. */
const PUBLISHED = /^(6LeIxAcTAAAAA|[0-3]x0{20})/;
/** From dotenvx, `openssl enc`, AWS KMS, Sealed Secrets, age and the like, or a password's hash. */
const CIPHERTEXT =
  /^((encrypted|sealed|kms|awskms|gpg|pgp|age|sha\d+|pbkdf2\w*|scrypt|bcrypt|argon2\w*)[:$]|U2FsdGVkX1|AQI[CD]AH|Ag[A-D][\w+/]{150}|YWdlLWVuY3J5cHRpb24)/;

/** For a token with a provider's prefix: only an evident stand-in is let through. */
export function isStandIn(token: string): boolean {
  return /example|placeholder|redacted|x{8}|your[_-]/i.test(token);
}

/** Random letters change case far more often than the words of `camelCase` do. */
export function looksRandom(value: string): boolean {
  const runs = value.match(/[a-z]+|[A-Z]+|\d+/g) ?? [];
  const inWords = (value.match(/[A-Z]?[a-z]{3,}/g) ?? []).join("");
  return value.length >= 12 && runs.length >= value.length / 3 && inWords.length <= value.length * 0.7;
}

/** A made-up password has letters and digits, or random letters, and is not a name, path, version or address. */
export function looksSecret(value: string): boolean {
  if (value.length < 8 || !/[a-z]/i.test(value) || /\s/.test(value)) return false;
  const hasDigit = /\d/.test(value.replace(ESCAPED_LETTER, ""));
  if (!hasDigit && !(/^[a-z]+$/i.test(value) && looksRandom(value))) return false;
  if (
    [PLACEHOLDER, NOT_A_LITERAL, REFERENCE, RULE_LIST, PUBLISHED, CIPHERTEXT].some((form) => form.test(value))
  )
    return false;
  if (value.length < 16 && EASY_TO_GUESS.test(value)) return false;
  const parts = value.split(/[-_.:/,]/);
  return parts.length === 1 || !parts.every((part) => /^([a-z]+\d{0,3}|\d{1,4}|)$/i.test(part));
}

/** Those of the last part, for a name such as `site.db.password`. */
function wordsOf(name: string): string {
  return nameWords(name.slice(name.lastIndexOf(".") + 1)).join(" ");
}

/** Programs that others install have to carry such a key, and many services' keys are public. */
export function namesAnApplication(name: string): boolean {
  return /\b((client|consumer|app|api) ?secret|api ?key)$/.test(wordsOf(name));
}

export const namesAPassword = (name: string): boolean => /(passw(or)?d|pwd|passphrase)$/i.test(name);

/** Whether a value is a secret, given the name that it is kept under. */
export function isCredential(name: string, value: string): boolean {
  if (!ENDS_AS_SECRET.test(name) || !looksSecret(value)) return false;
  const words = wordsOf(name);
  // `usdcToken` is a contract's public address. Some services' secrets have the same shape.
  const isAddress = CHAIN_ADDRESS.test(value) && words.endsWith("token") && !GRANTS_ACCESS.test(words);
  return (
    !isAddress &&
    !HARMLESS_START.test(wordsOf(name.replace(ENDS_AS_SECRET, ""))) &&
    !HARMLESS_TOKEN.test(words)
  );
}
