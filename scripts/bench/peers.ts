import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { PROJECT_ROOT } from "../../__tests__/support/bundle.js";

/** The peers are installed here on first use, so that they are no dependency of the project. */
const FOLDER = join(PROJECT_ROOT, ".tmp", "bench");

function install(program: string, ...args: string[]): void {
  execFileSync(program, args, { stdio: ["ignore", 2, 2] });
}

export function versionOf(program: string): string {
  const env = { ...process.env, SEMGREP_ENABLE_VERSION_CHECK: "0", SEMGREP_SEND_METRICS: "off" };
  return /\d[\d.]+/.exec(execFileSync(program, ["--version"], { encoding: "utf8", env }))?.[0] ?? "";
}

export function semgrep(): string {
  const venv = join(FOLDER, "venv");
  const program = join(venv, "bin", "semgrep");
  if (!existsSync(program)) {
    install("python3", "-m", "venv", venv);
    install(join(venv, "bin", "pip"), "install", "--quiet", "semgrep");
  }
  return program;
}

/** The native binary itself, without the package's Node launcher. */
export function astGrep(): string {
  const name = `cli-${process.platform}-${process.arch}${process.platform === "linux" ? "-gnu" : ""}`;
  const program = join(FOLDER, "node_modules", "@ast-grep", name, "ast-grep");
  if (!existsSync(program))
    install("npm", "install", "--ignore-scripts", "--prefix", FOLDER, "@ast-grep/cli@0.45.3");
  return program;
}

/** The last commit before values were followed across functions and files. */
export const EARLIER = "d695e86";

/** Its `cli.js`, from git. A shallow clone has to be deepened first. */
export function earlierBundle(): string {
  const folder = join(FOLDER, EARLIER);
  const program = join(folder, "dist", "cli.js");
  if (!existsSync(program)) {
    const archive = join(FOLDER, `${EARLIER}.tar`);
    mkdirSync(folder, { recursive: true });
    install(
      "git",
      "-C",
      PROJECT_ROOT,
      "archive",
      "--output",
      archive,
      EARLIER,
      "dist",
      "rules",
      "package.json",
    );
    install("tar", "-xf", archive, "-C", folder);
  }
  return program;
}

/** Bundled, as diffrule is, so that it pays no more to start. It is too small to gain from saved bytecode. */
export function floor(): string {
  const outfile = join(FOLDER, "floor.mjs");
  const entryPoints = [join(PROJECT_ROOT, "scripts", "bench", "floor.ts")];
  buildSync({
    entryPoints,
    outfile,
    bundle: true,
    minifyWhitespace: true,
    minifySyntax: true,
    format: "esm",
    platform: "node",
  });
  return outfile;
}
