import { spawn } from "node:child_process";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { GIT_ENV, temporaryFolder } from "./repository.js";

export const PROJECT_ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = resolve(PROJECT_ROOT, process.env.DIFFRULE_DIST ?? "dist");

/** Only what a process needs to start, so that no real key, token or address reaches a test. */
export function cleanEnv() {
  const kept = Object.entries(process.env).filter(([name]) =>
    /^(path|pathext|systemroot|comspec|te?mp(dir)?)$/i.test(name),
  );
  const home = temporaryFolder();
  return { ...Object.fromEntries(kept), ...GIT_ENV, HOME: home, USERPROFILE: home, LOCALAPPDATA: home };
}

/** Starts a bundled entry point. `finished` gives its exit code and output. */
export function startBundle(entry, args, { cwd, env = {}, input = "" } = {}) {
  const child = spawn(process.execPath, [join(DIST, entry), ...args], {
    cwd,
    // Port 9 on loopback serves nothing: a test that forgets its stand-in fails instead of reaching GitHub.
    env: { ...cleanEnv(), GITHUB_API_URL: "http://127.0.0.1:9", ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  // The process may rightly exit before it has read its input.
  child.stdin.on("error", () => {}).end(input);
  const finished = new Promise((done, fail) => {
    child
      .on("error", fail)
      .on("close", (code) => done({ code, ...output, json: () => JSON.parse(output.stdout) }));
  });
  return { child, finished };
}

/** Runs `diffrule` with these arguments. */
export function runCli(args, options) {
  return startBundle("cli.js", args, options).finished;
}
