import { realpathSync, statSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import type { Command } from "commander";
import type { Host } from "../compose/host.js";
import { openWorkplace, type Workplace } from "../compose/workplace.js";
import { type OptionSource, type OptionValue, readSettings, without } from "../config/options.js";
import type { Settings } from "../config/settings.js";
import { usageError } from "../errors.js";
import { isInside, relativeIfInside } from "../workspace/working-tree.js";
import { userCacheFolder } from "./cache-folder.js";
import { EXIT } from "./exit-codes.js";
import { printProgress, printWarning } from "./terminal.js";

/** One run of a command: its arguments, and the place that it runs in. */
export interface Invocation extends Workplace {
  args: string[];
  flags: OptionSource;
  /** A flag's value, or null when it was not given. */
  text(name: string): string | null;
  format: string;
  /** The absolute folder that relative paths start from. */
  cwd: string;
  host: Host;
  /** `ownFlags` are those that the command reads for itself. */
  settings(ownFlags?: readonly string[]): Settings;
  /** A path that the user typed, from the repository's root where it lies inside. */
  fromRoot(path: string): string;
  /** A path from the root, or an absolute one, as seen from the folder that the user's shell is in. */
  shown(path: string): string;
}

export async function openInvocation(command: Command): Promise<Invocation> {
  const values: Record<string, OptionValue> = command.optsWithGlobals();
  const flags: OptionSource = {
    get: (name) => values[name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase())],
    label: (name) => `--${name}`,
  };
  const text = (name: string) => {
    const value = flags.get(name);
    return typeof value === "string" ? value : null;
  };
  const cwd = existingFolder(text("C") ?? ".");
  const workplace = await openWorkplace(cwd, process.env);
  const { root } = workplace;
  const fromRoot = (path: string) => relativeIfInside(root, resolve(cwd, path)) || ".";
  const shownFrom = isInside(root, process.cwd()) ? process.cwd() : root;
  const shown = (path: string) => relativeIfInside(root, resolve(root, path), shownFrom);
  const settings = (ownFlags: readonly string[] = []) => {
    const read = readSettings(without(flags, ownFlags), {
      failOn: "must-fix",
      cacheDir: join(userCacheFolder(), "diffrule"),
    });
    const agentDir = text("agent-dir");
    // An absolute path is read from disk even when the other rules come from a commit.
    const locate = (path: string) => (isAbsolute(path) ? path : fromRoot(path));
    return {
      ...read,
      configPath: read.configPath && locate(read.configPath),
      ruleDirs: read.ruleDirs.map(locate),
      cacheDir: read.cacheDir && resolve(cwd, read.cacheDir),
      // A folder for an agent is of no use to any other model.
      model: read.model ?? (agentDir ? "agent" : null),
      agent: { folder: agentDir ? resolve(cwd, agentDir) : null, shown },
    };
  };
  const format = text("format") ?? "text";
  return {
    ...workplace,
    args: command.args,
    flags,
    text,
    format,
    cwd,
    host: createHost(root),
    settings,
    fromRoot,
    shown,
  };
}

function existingFolder(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return realpathSync.native(path);
  throw usageError(`-C names no folder: ${path}.`, "Give the path of a folder that exists.");
}

function createHost(workspaceRoot: string): Host {
  const interruption = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => {
      if (interruption.signal.aborted) process.exit(EXIT.error);
      printWarning("Interrupted: delivering what is finished. Interrupt again to stop at once.");
      interruption.abort();
    });
  }
  return {
    // In a workflow's `run` step this names some other Action, whose repository has no page on our rules.
    env: { ...process.env, GITHUB_ACTION_REPOSITORY: undefined },
    workspaceRoot,
    signal: interruption.signal,
    now: () => new Date(),
    warn: printWarning,
    progress: (done, total, label = "Asking the model") => printProgress(label, done, total),
  };
}
