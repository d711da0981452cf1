export interface Secret {
  /** The index of its line in the text that was scanned. */
  index: number;
  value: string;
  /** For the reader: "a private key". */
  kind: string;
  /**
   * `report`: a finding wherever it is. `outside-samples`: tests, docs and examples often hold a harmless one.
   * `mask`: a further line of a secret that is reported on its first.
   */
  use: "report" | "outside-samples" | "mask";
}

const PLACEHOLDER =
  /example|sample|dummy|fake|mock|placeholder|change.?(me|this|it)|your|redacted|replace|xxxx|test|\*{3}|\.{3}|[<>{}]|^[$%]|\$\(|%[sdv]/i;
const EASY_TO_GUESS = /passw(or)?d|secret|token|1234|abcd|0000|qwerty/i;

/** For a token with a provider's prefix: only an evident stand-in is let through. */
export function isStandIn(token: string): boolean {
  return /example|placeholder|redacted|x{8}|your[_-]/i.test(token);
}

/** A made-up password has letters and digits, and is not a name, path, version or address. */
function looksSecret(value: string): boolean {
  if (value.length < 8 || PLACEHOLDER.test(value) || !/\d/.test(value) || !/[a-z]/i.test(value)) return false;
  if (/^[./~\\^@]|:\/\/|[()[\]]|\.[a-z]{2,4}$/.test(value)) return false;
  if (value.length < 16 && EASY_TO_GUESS.test(value)) return false;
  const parts = value.split(/[-_.:/]/);
  return parts.length === 1 || !parts.every((part) => /^([a-z]+\d{0,3}|\d{1,4}|)$/i.test(part));
}

const SECRET_NAME =
  /passw(?:or)?d|pwd|passphrase|secret|token|(?:api|access|auth|secret|private|signing|encryption)[_-]?key/
    .source;
const QUOTED_ASSIGNMENT = new RegExp(
  `(?:${SECRET_NAME})["'\`]?\\]?(?: ?: ?&?\\w{1,12}| string)? {0,20}(?::=|=>|[:=]) {0,4}@?(["'\`])([^\\s"'\`]{8,256})\\1`,
  "gi",
);
const BARE_ASSIGNMENT = new RegExp(`(?:${SECRET_NAME}) ?[:=] ?()([^\\s"'\`#]{8,256})(?: |$)`, "gi");
const UNQUOTED_FORMATS =
  /(^|\/)(\.env[^/]*|\.npmrc|dockerfile[^/]*)$|\.(env|ya?ml|properties|ini|cfg|conf|sh)$/i;
const NOT_A_CREDENTIAL =
  /(public|publishable|page|next|cancel\w*|continuation|csrf|hashed|site)[\w-]{0,12}$/i;
const ADDRESS_PASSWORD = /:\/\/[^\s:/@"'`]{0,100}:([^\s@/"'`]{6,200})@([\w.-]{1,200})/g;
const GOOGLE_KEY = /\bAIza[\w-]{35}(?![\w-])|\bGOCSPX-[\w-]{28}(?![\w-])/g;
const STRIPE_KEY = /\b[sr]k_live_[A-Za-z0-9]{20,200}/g;
const WORTH_A_LOOK = new RegExp(`${SECRET_NAME}|://[^/]{0,300}@|AIza|GOCSPX|k_live_`, "i");

/** What a line gives away by its own shape: an assigned password, an address with one, some providers' keys. */
export function findInLine(line: string, index: number, path: string): Secret[] {
  if (!WORTH_A_LOOK.test(line)) return [];
  const found: Secret[] = [];
  const add = (value: string, kind: string, use: Secret["use"]) => found.push({ index, value, kind, use });
  for (const [value] of line.matchAll(GOOGLE_KEY))
    if (!isStandIn(value)) add(value, "a Google key", "report");
  for (const [value] of line.matchAll(STRIPE_KEY))
    if (!isStandIn(value)) add(value, "a Stripe key", "report");
  for (const [, password = "", host = ""] of line.matchAll(ADDRESS_PASSWORD)) {
    const isLocal = /^(localhost|127\.|0\.0\.0\.0)/.test(host);
    if (looksSecret(password))
      add(password, "an address with a password", isLocal ? "mask" : "outside-samples");
  }
  const forms = UNQUOTED_FORMATS.test(path) ? [QUOTED_ASSIGNMENT, BARE_ASSIGNMENT] : [QUOTED_ASSIGNMENT];
  for (const match of forms.flatMap((form) => [...line.matchAll(form)])) {
    const value = match[2] ?? "";
    const before = line.slice(Math.max(0, match.index - 30), match.index);
    if (looksSecret(value) && !NOT_A_CREDENTIAL.test(before))
      add(value, "a password or token", "outside-samples");
  }
  return found;
}

const KEY_HEADER = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY( BLOCK)?-----/;
const KEY_MATERIAL = /(?<=\\n|^|[^\w+/\\])[A-Za-z0-9+/]{16,}={0,2}/g;
/** An encrypted key has a few lines of headers before its material. */
const MAX_LINES_WITHOUT_MATERIAL = 4;

/** Private keys over many lines, or on one with `\n` escapes. A header with no material after it is none. */
export function findPrivateKeys(lines: readonly string[]): Secret[] {
  const found: Secret[] = [];
  for (let start = 0; start < lines.length; start++) {
    if (!lines[start]?.includes("PRIVATE KEY") || !KEY_HEADER.test(lines[start] ?? "")) continue;
    const material = keyMaterialFrom(lines, start);
    const [first] = material;
    if (!first || first.value.length < 40) continue;
    found.push({ ...first, index: start, use: "outside-samples" }, ...material);
    start = material.at(-1)?.index ?? start;
  }
  return found;
}

function keyMaterialFrom(lines: readonly string[], start: number): Secret[] {
  const material: Secret[] = [];
  for (let index = start; index < lines.length; index++) {
    if (index - (material.at(-1)?.index ?? start) > MAX_LINES_WITHOUT_MATERIAL) break;
    const line = lines[index] ?? "";
    const [text = "", afterEnd] = line
      .slice(index === start ? line.search(KEY_HEADER) : 0)
      .split("-----END", 2);
    if (text.includes("DEK-Info")) continue;
    for (const [value] of text.matchAll(KEY_MATERIAL))
      material.push({ index, value, kind: "a private key", use: "mask" });
    if (afterEnd !== undefined) break;
  }
  return material;
}
