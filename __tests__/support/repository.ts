import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const folders = [];

/** An empty folder that `removeTemporaryFolders` deletes. */
export function temporaryFolder() {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), "diffrule-")));
  folders.push(folder);
  return folder;
}

export function removeTemporaryFolders() {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

/** Writes each file below `root`; null deletes one. */
export function writeFiles(root, files) {
  for (const [path, content] of Object.entries(files)) {
    const file = join(root, path);
    if (content === null) {
      rmSync(file);
    } else {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content);
    }
  }
}

/** Keeps the developer's own git settings out of the tests. */
export const GIT_ENV = {
  GIT_CONFIG_GLOBAL: join(tmpdir(), "diffrule-no-git-config"),
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Test",
  GIT_AUTHOR_EMAIL: "test@example.com",
  GIT_COMMITTER_NAME: "Test",
  GIT_COMMITTER_EMAIL: "test@example.com",
};

/** A real repository on `main`, with `files` as its first commit when given. */
export function createRepository(files) {
  const root = temporaryFolder();
  const git = (...args) =>
    execFileSync("git", args, {
      cwd: root,
      env: { ...process.env, ...GIT_ENV },
      encoding: "utf8",
      stdio: ["ignore", "pipe", "pipe"],
      maxBuffer: 1 << 30,
    }).trimEnd();
  const write = (changes) => writeFiles(root, changes);
  const commit = (changes, message = "Change the files under test") => {
    write(changes);
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--message", message);
    return git("rev-parse", "HEAD");
  };
  git("init", "--quiet", "--initial-branch=main");
  if (files) commit(files, "Start the project");
  return { root, git, write, commit };
}
