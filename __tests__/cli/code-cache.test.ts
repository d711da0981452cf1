import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { describe, expect, test } from "@jest/globals";
import { runCli } from "../support/bundle.js";
import { createRepository, temporaryFolder, writeFiles } from "../support/repository.js";

function setUp() {
  const repository = createRepository({ "a.js": "" });
  repository.commit({ "a.js": "export const run = (req) => eval(req.body.code);\n" });
  const caches = temporaryFolder();
  const folder = join(caches, "diffrule-bytecode");
  async function review(env = {}) {
    const options = { cwd: repository.root, env: { XDG_CACHE_HOME: caches, ...env } };
    const { stdout, stderr } = await runCli(["review", "HEAD", "--format", "brief"], options);
    expect(stderr).toBe("");
    expect(stdout).toContain('"rule": "security/');
    return stdout;
  }
  return { caches, folder, review, file: () => join(folder, readdirSync(folder)[0]) };
}

function replace(path, bytes, mode) {
  rmSync(path);
  writeFileSync(path, bytes);
  chmodSync(path, mode);
}

(process.platform === "win32" ? describe.skip : describe)("the bytecode of earlier runs", () => {
  test("is saved privately, and serves the next run whole", async () => {
    const { review, file } = setUp();
    const first = await review();
    const saved = statSync(file());
    expect(saved.mode & 0o777).toBe(0o400);
    expect(await review()).toBe(first);
    expect(statSync(file()).mtimeMs).toBe(saved.mtimeMs);
  });

  test.each([
    ["a file that git could have checked out", (bytes) => bytes, 0o600],
    ["a file that was cut short", (bytes) => bytes.subarray(0, 100_000), 0o400],
    [
      "the code of another version",
      (bytes) =>
        serialize(new Map([...deserialize(bytes)].map(([name, code]) => [name, { ...code, hash: "" }]))),
      0o400,
    ],
  ])("is compiled anew in place of %s", async (_, change, mode) => {
    const { review, file } = setUp();
    const first = await review();
    replace(file(), change(readFileSync(file())), mode);
    const refused = statSync(file());
    expect(await review()).toBe(first);
    expect(statSync(file()).ino).not.toBe(refused.ino);
  });

  test.each(["CI", "NODE_DISABLE_COMPILE_CACHE"])("is not kept where %s is set", async (name) => {
    const { review, folder } = setUp();
    await review({ [name]: "1" });
    expect(existsSync(folder)).toBe(false);
  });

  test("is done without where it cannot be written", async () => {
    const { review, caches, folder } = setUp();
    writeFiles(caches, { "diffrule-bytecode": "in the way" });
    await review();
    expect(readFileSync(folder, "utf8")).toBe("in the way");
  });
});
