import { performance } from "node:perf_hooks";
import { expect, test } from "@jest/globals";
import { createMask } from "../../src/secrets/mask.js";
import { scanForSecrets } from "../../src/secrets/scan.js";
import { changedFile } from "../support/changed-file.js";

// Built from pieces, so that no scanner takes this file for a leak.
const RANDOM = "q7Lm2Xw9Rt4Kp8Zs1Vb6Nc3Hd5Jf0GyUaEiOoPlT";
const GITHUB = ["ghp", RANDOM.slice(0, 36)].join("_");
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
  const { added, values } = await scanForSecrets([changedFile(path, oldText, newText)], "", {
    wholeFiles: false,
  });
  return { lines: (added.get(path) ?? []).map(({ line }) => line), mask: createMask(values) };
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

test("overlapping secrets leave no piece behind", () => {
  expect(createMask(new Set(["abcdefgh", "efghijkl"]))("<abcdefghijkl>")).toBe("<[secret]>");
});

test("a secret that was cut short is masked, and other cut text is not", () => {
  const mask = createMask(new Set([GITHUB]));
  expect(mask(`GET /${GITHUB.slice(0, 30)}… and ${GITHUB.slice(0, 8)}x…`)).toBe(
    `GET /[secret]… and ${GITHUB.slice(0, 8)}x…`,
  );
});

test("the scanner's profiler is off, since its cost grows with the square of the scans", async () => {
  await scan("a.ts", null, `a("${GITHUB}");\n`);
  expect(performance.getEntriesByType("mark").filter(({ name }) => name.startsWith("@core"))).toEqual([]);
});
