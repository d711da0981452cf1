import { describe, expect, test } from "@jest/globals";
import { clientOf, manyFiles, openSource, servePullRequest } from "../support/pull-request.js";

const FILES = { "AGENTS.md": "guide", "rules/a.md": "a", "rules/deep/b.md": "b", "rules-old/c.md": "c" };
const LINKS = {
  "CLAUDE.md": "AGENTS.md",
  ".github/rules": "../rules",
  out: "../AGENTS.md",
  root: "/AGENTS.md",
  loop: "loop",
};

async function headOf(limits) {
  const { server } = await servePullRequest(
    { ...FILES, ...manyFiles(3, String) },
    ({ git, write }) => {
      for (const [path, target] of Object.entries(LINKS)) {
        write({ target });
        git("update-index", "--add", "--cacheinfo", `120000,${git("hash-object", "-w", "target")},${path}`);
      }
      git("commit", "--quiet", "--message", "Add links");
    },
    { limits },
  );
  return { server, head: (await openSource(clientOf(server))).head };
}

const texts = (files) => Object.fromEntries([...files].map(([path, bytes]) => [path, String(bytes)]));

describe.each([
  ["a whole tree", {}],
  ["a truncated tree", { treeEntries: 10 }],
])("%s", (_name, limits) => {
  test("lists a folder, also through a symlink", async () => {
    const { head } = await headOf(limits);
    expect(await head.list("rules")).toEqual(["rules/a.md", "rules/deep/b.md"]);
    expect(await head.list(".github/rules")).toEqual([".github/rules/a.md", ".github/rules/deep/b.md"]);
    expect(await head.list("missing")).toEqual([]);
    expect(await head.list("")).toHaveLength(12);
  });

  test("reads files, and follows symlinks only inside", async () => {
    const { head } = await headOf(limits);
    const files = await head.read([
      "rules/a.md",
      "CLAUDE.md",
      ".github/rules/deep/b.md",
      "rules",
      "missing",
      "out",
      "root",
      "loop",
    ]);
    expect(texts(files)).toEqual({ "rules/a.md": "a", "CLAUDE.md": "guide", ".github/rules/deep/b.md": "b" });
  });
});

test("costs one request for the tree and one for reads begun together, and none for a missing or known file", async () => {
  const { server, head } = await headOf({});
  const before = server.requests.length;
  await Promise.all([head.list("rules").then(head.read), head.read(["AGENTS.md"])]);
  await head.read(["missing", "rules/a.md"]);
  expect(server.requests.length - before).toBe(2);
});
