import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { lstat, mkdir, open, rename, rm } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { DiffruleError, messageOf } from "../errors.js";
import type { FileContent } from "../report/files.js";
import { isInside } from "./working-tree.js";

const REMEDY = "Choose an output folder that can be written, and that is not a symlink.";

/**
 * Writes each file into `folder`, which is resolved from `root`, and returns their absolute paths.
 * A change under review can put symlinks anywhere in `root`, so none there is followed.
 */
export async function writeOutputFiles(
  folder: string,
  files: Readonly<Record<string, FileContent>>,
  root: string,
): Promise<string[]> {
  const destination = resolve(root, folder);
  await refuseSymlinks(destination, resolve(root));
  try {
    await mkdir(destination, { recursive: true });
    const paths: string[] = [];
    for (const [name, content] of Object.entries(files))
      paths.push(await replaceFile(destination, name, content));
    return paths;
  } catch (cause) {
    throw new DiffruleError("E_OUTPUT_FAILED", `Cannot write to ${folder}: ${messageOf(cause)}.`, REMEDY, {
      cause,
    });
  }
}

async function refuseSymlinks(folder: string, root: string): Promise<void> {
  for (let path = folder; path !== root && isInside(root, path); path = dirname(path)) {
    // A folder that cannot be examined cannot be written either, and that failure is the one reported.
    const entry = await lstat(path).catch(() => null);
    if (entry?.isSymbolicLink()) {
      throw new DiffruleError(
        "E_OUTPUT_FAILED",
        `${path} is a symlink, so nothing was written there.`,
        REMEDY,
      );
    }
  }
}

/** Renaming over a symlink replaces the link itself, and a reader never sees half a file. */
async function replaceFile(folder: string, name: string, content: FileContent): Promise<string> {
  if (basename(name) !== name || name === "..") throw new Error(`"${name}" is not a plain file name`);
  const path = join(folder, name);
  const draft = join(folder, `.${randomUUID()}.tmp`);
  try {
    await createFile(draft, content);
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
  return path;
}

async function createFile(path: string, content: FileContent): Promise<void> {
  const file = await open(path, "wx");
  try {
    if (typeof content === "string") await file.writeFile(content);
    else content((text) => writeFileSync(file.fd, text));
  } finally {
    await file.close();
  }
}
