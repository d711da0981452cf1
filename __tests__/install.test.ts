import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, test } from "@jest/globals";
import { cleanEnv, PROJECT_ROOT } from "./support/bundle.js";
import { createRepository, temporaryFolder, writeFiles } from "./support/repository.js";

/** Offline and with an empty cache, so an install that wanted any other package would fail. */
function npm(cwd, ...args) {
  const options = {
    cwd,
    env: cleanEnv(),
    encoding: "utf8",
    shell: process.platform === "win32",
    stdio: "pipe",
  };
  return execFileSync("npm", [...args, "--offline", "--no-audit", "--no-update-notifier"], options);
}

let source;
beforeAll(() => {
  source = createRepository();
  for (const name of [
    "package.json",
    "package-lock.json",
    ".npmrc",
    "action.yml",
    "dist",
    "rules",
    "examples",
  ]) {
    cpSync(join(PROJECT_ROOT, name), join(source.root, name), { recursive: true });
  }
  source.commit({});
});

test.each([
  ["a tarball", () => join(source.root, npm(source.root, "pack", "--silent").trim())],
  ["a git URL", () => `git+${pathToFileURL(source.root).href}`],
])(
  "installed from %s, it reviews with its rules and grammars, and brings no other package",
  (_, specifier) => {
    const folder = temporaryFolder();
    writeFiles(folder, { "package.json": "{}" });
    // Newer versions of npm refuse a git dependency unless it is allowed.
    writeFiles(folder, { ".npmrc": "allow-git=all\n" });
    npm(folder, "install", specifier());
    expect(readdirSync(join(folder, "node_modules")).filter((name) => !name.startsWith("."))).toEqual([
      "diffrule",
    ]);

    const project = createRepository({ "app.py": "" });
    project.git("checkout", "--quiet", "-b", "feature");
    project.commit({
      "app.py": 'def find(request):\n    db.execute("SELECT * FROM t WHERE a = " + request.args["a"])\n',
    });
    const options = {
      cwd: project.root,
      env: cleanEnv(),
      encoding: "utf8",
      shell: process.platform === "win32",
    };
    const { status, stdout } = spawnSync(join(folder, "node_modules/.bin/diffrule"), ["review"], options);
    expect(stdout).toContain("app.py:2: must-fix security/sql-injection");
    expect(status).toBe(1);
  },
);
