import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { findRepository } from "../../src/git/repository.js";
import { uncommittedSource } from "../../src/git/uncommitted.js";
import { reportName } from "../../src/workspace/ai-folder.js";
import { loadSource, loadTarget, pathsOf } from "../support/local-change.js";
import { createRepository, GIT_ENV, temporaryFolder, writeFiles } from "../support/repository.js";

const CODE = Array.from({ length: 20 }, (_, line) => `const value${line} = ${line};\n`).join("");

async function pending(cwd, kind, env = {}) {
  const repository = await findRepository(cwd, { ...process.env, ...GIT_ENV, ...env });
  return loadSource(await uncommittedSource(repository, kind));
}

test("a hook's variables do not make a subfolder the top, or lend their index to another repository", async () => {
  const repository = createRepository({ "src/a.ts": "a\n", "b.ts": "b\n" });
  const worktree = join(temporaryFolder(), "tree");
  repository.git("worktree", "add", "--quiet", "--detach", worktree);
  writeFiles(worktree, { "src/a.ts": "edited\n" });
  const GIT_DIR = join(repository.root, ".git/worktrees/tree");
  const hook = { GIT_DIR, GIT_INDEX_FILE: join(GIT_DIR, "index") };
  expect(pathsOf(await pending(join(worktree, "src"), "uncommitted", hook))).toEqual(["src/a.ts"]);
  expect(pathsOf(await pending(createRepository({ "c.ts": "c\n" }).root, "staged", hook))).toEqual([]);
});

test("the index that a hook is given is the one reviewed", async () => {
  const repository = createRepository({ "a.ts": "a\n" });
  repository.commit({ "b.ts": "b\n" });
  repository.git("read-tree", "--index-output=.git/next-index", "HEAD~");
  const change = await pending(repository.root, "staged", { GIT_INDEX_FILE: ".git/next-index" });
  expect(change.files).toMatchObject([{ path: "b.ts", status: "removed" }]);
});

test("untracked work: a plain move is a rename, in a sparse checkout too, and no object is written", async () => {
  const repository = createRepository({ "in/old.ts": CODE, "out/kept.ts": "x\n" });
  repository.git("sparse-checkout", "set", "--cone", "in");
  repository.git("config", "core.ignoreStat", "true");
  repository.write({
    "in/old.ts": null,
    "in/new.ts": `${CODE}end();\n`,
    "far/a.ts": "a\n",
    "in/empty.ts": "",
  });
  mkdirSync(join(repository.root, "in/nested"));
  repository.git("init", "--quiet", "in/nested");
  const objects = repository.git("count-objects");
  const { files } = await pending(repository.root, "uncommitted");
  expect(files.map(({ path, status }) => `${status} ${path}`)).toEqual([
    "added far/a.ts",
    "added in/empty.ts",
    "renamed in/new.ts",
  ]);
  expect(repository.git("count-objects")).toBe(objects);
});

test("a file that is only announced with add -N is not staged", async () => {
  const repository = createRepository({ "a.ts": "a\n" });
  repository.write({ "b.ts": "b\n" });
  repository.git("add", "--intent-to-add", "b.ts");
  expect(pathsOf(await pending(repository.root, "staged"))).toEqual([]);
  expect(pathsOf(await pending(repository.root, "uncommitted"))).toEqual(["b.ts"]);
});

test("during a conflict the index is refused, and the working tree is reviewed as it stands", async () => {
  const { git, commit, root } = createRepository({ "a.ts": "a\n" });
  git("branch", "other");
  commit({ "a.ts": "ours\n" });
  git("checkout", "--quiet", "other");
  commit({ "a.ts": "theirs\n" });
  expect(() => git("merge", "main")).toThrow();
  await expect(pending(root, "staged")).rejects.toMatchObject({ code: "E_DIFF_COMBINED" });
  expect((await pending(root, "uncommitted")).files[0].newText).toContain("<<<<<<<");
});

test("one dump larger than the limit on a diff is noted, and the rest is reviewed", async () => {
  const repository = createRepository({ "a.ts": "" });
  repository.write({ "a.ts": "a();\n", "rows.csv": Buffer.alloc(101 * 1024 * 1024, "1,2,3\n") });
  const { files, gaps, notes } = await pending(repository.root, "uncommitted");
  expect([files.map(({ skipped }) => skipped), gaps]).toEqual([[null, "data"], []]);
  expect(notes).toEqual([expect.stringMatching(/Not scanned for secrets.*rows\.csv/)]);
});

test("--since names its report after that commit, and refuses one from another branch", async () => {
  const { git, commit, root } = createRepository({ "a.ts": "a\n" });
  const aside = commit({ "aside.ts": "x\n" });
  git("checkout", "--quiet", "-b", "feature", "HEAD~");
  const [first, last] = [commit({ "b.ts": "b\n" }), commit({ "c.ts": "c\n" })];
  const { target } = await loadTarget(root, { since: first });
  expect(reportName(target)).toBe(`review-${first.slice(0, 7)}-${last.slice(0, 7)}.md`);
  await expect(loadTarget(root, { since: aside })).rejects.toThrow("not in the history of HEAD");
});
