import { join } from "node:path";
import { DIST } from "../../__tests__/support/bundle.js";
import { createRepository, temporaryFolder, writeFiles } from "../../__tests__/support/repository.js";
import { earlierBundle } from "./peers.js";
import type { Command } from "./processes.js";
import type { Edit, Files } from "./sources.js";

export function ensure(holds: boolean, expectation: string): void {
  if (!holds) throw new Error(`The run does not count: expected ${expectation}.`);
}

/** A repository whose branch `feature` makes the edit. */
export function commitEdit({ before, after }: Edit) {
  const repository = createRepository(before);
  repository.git("switch", "--quiet", "--create", "feature");
  repository.commit(after);
  return { ...repository, paths: Object.keys(after) };
}

export function review(change: { root: string; paths: string[] }, ...args: string[]): Command {
  return {
    program: process.execPath,
    args: [join(DIST, "cli.js"), "review", ...args, "--format", "json", "--fail-on", "never", "--no-checks"],
    cwd: change.root,
    check(stdout) {
      const { status, files, coverage } = JSON.parse(stdout);
      ensure(
        status === "complete" && files.length === change.paths.length && coverage.scored > 0,
        "a complete review of every file",
      );
    },
  };
}

/** The same review by the earlier bundle. */
export function asEarlier(command: Command): Command {
  return { ...command, args: command.args.with(0, earlierBundle()) };
}

/** The same review as in CI, where no earlier run has left its bytecode. */
export function withoutBytecode(command: Command): Command {
  return { ...command, env: { ...command.env, NODE_DISABLE_COMPILE_CACHE: "1" } };
}

export function folderWith(files: Files): string {
  const folder = temporaryFolder();
  writeFiles(folder, files);
  return folder;
}

export const onlyRules = (folder: string) => ["--no-builtin-rules", "--rules", folder];
export const shown = (seconds: number) => `${seconds.toFixed(2)} s`;
export const times = (ratio: number, digits = 1) => `${ratio.toFixed(digits)}×`;
