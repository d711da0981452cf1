import { expect, test } from "@jest/globals";
import { findPullRequest } from "../../src/github/find-pull-request.js";
import { REPOSITORY } from "../support/github-server.js";
import { clientOf, servePullRequest } from "../support/pull-request.js";

async function serve(fields) {
  const { server, pull } = await servePullRequest({}, { "a.js": "one\n" }, { pull: fields });
  const find = (head) =>
    findPullRequest(clientOf(server), REPOSITORY, { sha: pull.head.sha, branch: "feature", ...head });
  return { server, find };
}

test.each([
  ["its own branch", {}, { repository: "acme/shop" }],
  ["a fork", { fork: "visitor/shop" }, { repository: "visitor/shop" }],
  ["a deleted fork", { fork: "deleted" }, { repository: null }],
  ["a branch that has moved on", {}, { repository: "acme/shop", sha: "0".repeat(40) }],
  ["a branch that was merged meanwhile", { state: "closed" }, { repository: "acme/shop" }],
])("finds a pull request from %s", async (_name, fields, head) => {
  expect(await (await serve(fields)).find(head)).toBe(42);
});

test("is not misled by another fork's pull request with the same head", async () => {
  const { server, find } = await serve({ fork: "visitor/shop" });
  server.openPull({ number: 43, fork: "copier/shop" });
  expect(await find({ repository: "visitor/shop" })).toBe(42);
});

test("says what to add when the run was for no pull request", async () => {
  const { find } = await serve();
  await expect(find({ repository: "acme/shop", branch: "main", sha: "0".repeat(40) })).rejects.toMatchObject({
    code: "E_TARGET_NOT_FOUND",
    remedy: expect.stringContaining("workflow_run.event == 'pull_request'"),
  });
});
