import { expect, test } from "@jest/globals";
import { wantsDiff } from "../support/github-server.js";
import { clientOf, loadChange, openSource, servePullRequest } from "../support/pull-request.js";

const NOT_FOUND = { status: 404, json: { message: "Not Found" } };
const GIT_DATA = /graphql$|\/git\//;
const PATH = "src/é #1.js";
const RIGHT = [{ path: PATH, oldText: "one\nsame\n", newText: "two\nsame\n", text: "whole" }];

/** The base has moved on since the branch left it, so its tip is no old version. */
async function serve() {
  const base = { [PATH]: "one\nsame\n", "rules/team/a.md": "A rule.\n" };
  const { server } = await servePullRequest(base, (repository) => {
    repository.commit({ [PATH]: "two\nsame\n" });
    repository.git("switch", "--quiet", "main");
    repository.commit({ [PATH]: "one\nsame\nlater\n" });
  });
  return server;
}

test.each([
  ["the whole diff", () => false],
  ["the file list", wantsDiff],
])("without trees, blobs or GraphQL, %s and the rules are read by path", async (_name, isRefused) => {
  const server = await serve();
  server.fault((request) => GIT_DATA.test(request.path) || isRefused(request), NOT_FOUND);
  const source = await openSource(clientOf(server));
  expect(await source.load({ isIgnored: () => false })).toMatchObject({ files: RIGHT, gaps: [] });
  expect(await source.base.list("rules")).toEqual(["rules/team/a.md"]);
  const rules = await source.base.read(["rules/team/a.md", "rules/none.md", "rules"]);
  expect([...rules].map(([path, bytes]) => [path, String(bytes)])).toEqual([
    ["rules/team/a.md", "A rule.\n"],
  ]);
});

test("a server that serves no file is an error, not a repository without rules", async () => {
  const server = await serve();
  server.fault(/\/git\/|\/contents/, NOT_FOUND);
  await expect(loadChange(clientOf(server))).rejects.toMatchObject({ code: "E_GITHUB_NOT_FOUND" });
});

test.each([404, 422, 502])("a comparison that gives %d costs the commits, but no line", async (status) => {
  const server = await serve();
  server.fault(/compare/, { ...NOT_FOUND, status });
  expect(await loadChange(clientOf(server))).toMatchObject({
    files: RIGHT,
    gaps: [{ reason: "merge-base" }],
  });
});

test("a pull request with few fields, whose diff comes as JSON, is read from its file list", async () => {
  const server = await serve();
  const { title, base, head } = server.pull(42);
  server.fault(/pulls\/42$/, { json: { title, base: { ...base, repo: undefined }, head } });
  expect(await loadChange(clientOf(server))).toMatchObject({ files: RIGHT, gaps: [] });
});

test("a history that cannot be read is a warning", async () => {
  const server = await serve();
  server.fault(/commits$/, { status: 500, json: { message: "Server Error" } });
  const github = clientOf(server);
  expect(await (await openSource(github)).historySubjects()).toEqual([]);
  expect(github.warnings).toEqual([expect.stringContaining("convention")]);
});
