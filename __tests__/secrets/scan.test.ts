import { performance } from "node:perf_hooks";
import { expect, test } from "@jest/globals";
import { createMask } from "../../src/secrets/mask.js";
import { scanForSecrets, secretsInProse } from "../../src/secrets/scan.js";
import { changedFile } from "../support/changed-file.js";
import { GITHUB, RANDOM } from "../support/secrets.js";

const AWS_ID = ["AKIA", "Q7LM2XW5RT4KP3ZS"].join("");
const GOOGLE = ["AIza", RANDOM.slice(0, 35)].join("");
const PASSWORD = RANDOM.slice(0, 12);
const keyOf = (...lines) => [
  ["-----BEGIN RSA PRIVATE", "KEY-----"].join(" "),
  ...lines,
  "-----END RSA PRIVATE KEY-----",
];
const MATERIAL = [`MIIE${RANDOM}${RANDOM.slice(0, 20)}`, `${RANDOM.slice(10)}${RANDOM.slice(0, 34)}`];

async function scan(path, oldText, newText) {
  const { found, values } = await scanForSecrets([changedFile(path, oldText, newText)], "");
  const added = (found.get(path) ?? []).filter(({ oldLine }) => oldLine === null);
  return { lines: added.map(({ line }) => line), mask: createMask(values) };
}

test.each([
  ["a.ts", `const t = "${GITHUB}"; // secretlint-disable-line`, GITHUB],
  ["a.test.ts", `login("${GITHUB}")`, GITHUB],
  ["a.py", `key_id = "${AWS_ID}"`, AWS_ID],
  ["a.py", `aws_secret_access_key = "${RANDOM}"`, RANDOM],
  ["a.js", `init({ key: "${GOOGLE}" })`, GOOGLE],
  ["a.go", `dbPassword := "${PASSWORD}"`, PASSWORD],
  ["a.kt", `val apiKey: String = "${PASSWORD}"`, PASSWORD],
  ["a.json", `  "client_secret": "${PASSWORD}",`, PASSWORD],
  [".env", `DB_PASSWORD=${PASSWORD}`, PASSWORD],
  ["a.rb", `URL = "postgres://app:${PASSWORD}@db.internal/app"`, PASSWORD],
  ["a.json", `"private_key": "${keyOf(...MATERIAL).join("\\n")}"`, MATERIAL[1]],
])("%#: a secret in %s is reported at its line and masked", async (path, line, secret) => {
  const { lines, mask } = await scan(path, "a\n", `a\n${line}\n`);
  expect(lines).toEqual([2]);
  expect(mask(line)).not.toContain(secret.slice(-10));
  expect(mask(line)).toContain("[secret]");
});

test.each([
  ["a.py", 'password = os.environ["DB_PASSWORD"]'],
  ["a.php", "$rules = ['password' => 'required|string|min:6|confirmed'];"],
  ["a.py", 'LIMITS = {"reset_password": "3/m/ip,10/h/key,40/d/user"}'],
  ["a.py", 'password = "your-password-1"'],
  ["a.ts", 'const token = "x-auth-token-v2";'],
  ["a.ts", `const nextPageToken = "${PASSWORD}";`],
  ["a.ts", `const id = "${["AKIA", "IOSFODNN7EXAMPLE"].join("")}";`],
  ["a.yml", "password: ${{ secrets.DB_PASSWORD2 }}"],
  ["a.yml", "url: postgres://postgres:postgres@db/app"],
  ["a.test.ts", `const password = "${PASSWORD}";`],
  ["a.go", `if strings.HasPrefix(pem, "${keyOf()[0]}") {`],
  ["a.lock", `integrity sha512-${RANDOM}${RANDOM}==`],
])("%#: %s holds no secret", async (path, line) => {
  expect((await scan(path, null, `${line}\n`)).lines).toEqual([]);
});

test("every key on a line is masked, and lines below keep their numbers", async () => {
  const keys = MATERIAL.map((material) => keyOf(material).join("\\n"));
  const text = `["${keys.join('", "')}",\n0,\n"${keys[0]}"]\n`;
  const { lines, mask } = await scan("a.json", null, text);
  expect(lines).toEqual([1, 3]);
  for (const material of MATERIAL) expect(mask(text)).not.toContain(material);
});

test("a key file is one finding, and every line of it is masked", async () => {
  const text = `${keyOf(...MATERIAL).join("\n")}\n`;
  const { lines, mask } = await scan("deploy.pem", null, text);
  expect(lines).toEqual([1]);
  expect(mask(text).split("\n").slice(1, 3)).toEqual(["[secret]", "[secret]"]);
});

test("a replaced key is reported, though its header did not change", async () => {
  const text = (...lines) => `${keyOf(...lines).join("\n")}\n`;
  expect((await scan("deploy.pem", text(`${RANDOM}AAAA`), text(...MATERIAL))).lines).toEqual([2]);
});

test("a secret that was removed or was there before is masked but not reported", async () => {
  const { lines, mask } = await scan("a.ts", `a("${GITHUB}");\nb("${GOOGLE}");\n`, `  a("${GITHUB}");\n`);
  expect(lines).toEqual([]);
  expect(mask(`${GITHUB} ${GOOGLE}`)).toBe("[secret] [secret]");
});

test("in prose, a value without quotes is masked only if it looks random", async () => {
  const values = await secretsInProse(`Pass token: oauth2Client and set DB_PASSWORD=${PASSWORD}`);
  expect([...values]).toEqual([PASSWORD]);
});

test("overlapping secrets leave no piece behind", () => {
  expect(createMask(new Set(["abcdefgh", "efghijkl"]))("<abcdefghijkl>")).toBe("<[secret]>");
});

test("a short value is masked where the text goes on as a longer one starts", () => {
  expect(createMask(new Set(["abcdefgh", "abcd"]))("abcdefXY abcdefgh")).toBe("[secret]efXY [secret]");
});

test("a key is new though it starts like the one that it replaces, as OpenSSH's do", async () => {
  const text = (last) => `${keyOf(MATERIAL[0], last).join("\n")}\n`;
  expect((await scan("deploy.pem", text(`${RANDOM}AAAA`), text(MATERIAL[1]))).lines).toEqual([3]);
});

test("a value becomes a secret when only its name changes, and a removed one is masked", async () => {
  const pair = (name, value) => `env:\n  - name: ${name}\n    value: ${value}\n`;
  expect((await scan("a.yml", pair("BUILD", PASSWORD), pair("DB_PASSWORD", PASSWORD))).lines).toEqual([3]);
  const { lines, mask } = await scan("a.yml", pair("DB_PASSWORD", PASSWORD), pair("DB_PASSWORD", "$(PASS)"));
  expect([lines, mask(PASSWORD)]).toEqual([[], "[secret]"]);
});

test("the scanner's profiler is off, since its cost grows with the square of the scans", async () => {
  await scan("a.ts", null, `a("${GITHUB}");\n`);
  expect(performance.getEntriesByType("mark").filter(({ name }) => name.startsWith("@core"))).toEqual([]);
});
