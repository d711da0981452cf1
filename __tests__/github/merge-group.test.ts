import { expect, test } from "@jest/globals";
import { mergeGroupSource } from "../../src/github/merge-group.js";
import { REPOSITORY } from "../support/github-server.js";
import { clientOf, manyFiles, servePullRequest } from "../support/pull-request.js";

async function loadGroup(base, changes) {
  const { server, pull } = await servePullRequest(base, changes);
  const group = {
    base: "main",
    baseSha: pull.base.sha,
    branch: "queue",
    headSha: pull.head.sha,
    repositoryUrl: null,
  };
  const source = await mergeGroupSource(clientOf(server), REPOSITORY, group);
  return { pull, change: await source.load({ isIgnored: () => false }) };
}

test("is what the head adds to the base", async () => {
  const { pull, change } = await loadGroup({ "a.js": "one\n" }, { "a.js": "two\n" });
  expect(change).toMatchObject({
    target: { kind: "merge-group", number: null, headSha: pull.head.sha, mergeBaseSha: pull.base.sha },
    files: [{ path: "a.js", oldText: "one\n", newText: "two\n" }],
  });
});

test("is whole past the 300 files of a comparison", async () => {
  const { change } = await loadGroup(
    {
      "a-early.js": "early\n",
      "z/edited.js": "one\n",
      "z/gone.js": "gone\n",
      "z/from.js": "moved\n",
      "z/same.js": "same\n",
    },
    {
      ...manyFiles(300, (index) => `${index}\n`),
      "a-early.js": null,
      "a-renamed.js": "early\n",
      "z/edited.js": "two\n",
      "z/gone.js": null,
      "z/from.js": null,
      "z/to.js": "moved\n",
    },
  );
  expect(change.gaps).toEqual([]);
  expect(change.files).toHaveLength(304);
  expect(change.files.filter(({ path }) => path.startsWith("z/"))).toMatchObject([
    { path: "z/edited.js", status: "modified", hunks: [{ lines: [{ text: "one" }, { text: "two" }] }] },
    { path: "z/to.js", status: "renamed", previousPath: "z/from.js", hunks: [] },
    { path: "z/gone.js", status: "removed", oldText: "gone\n" },
  ]);
});
