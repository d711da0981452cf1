import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { connectGitHub } from "../../src/compose/github.js";
import { startLoopbackServer } from "../support/loopback-server.js";
import { closeAfterTest } from "../support/pull-request.js";
import { temporaryFolder } from "../support/repository.js";

/** The header that a client sends, with only `env` and an empty PATH around it. */
async function authorizationWith(env) {
  const server = closeAfterTest(await startLoopbackServer(() => ({ json: {} })));
  const host = { env: { PATH: temporaryFolder(), GITHUB_API_URL: server.url, ...env }, warn() {} };
  await (await connectGitHub(host)).request("GET /");
  return server.requests[0].headers.authorization;
}

test.each([
  [{ GITHUB_TOKEN: "first", GH_TOKEN: "second" }, "token first"],
  [{ GITHUB_TOKEN: "", GH_TOKEN: "second\n" }, "token second"],
  [{}, undefined],
])("with %j it sends %s", async (env, header) => {
  expect(await authorizationWith(env)).toBe(header);
});

// Windows cannot start a shell script as a program.
(process.platform === "win32" ? test.skip : test)("asks gh for the token of the API's host", async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "gh"), '#!/bin/sh\necho "$1-$2-for-$4"\n', { mode: 0o755 });
  expect(await authorizationWith({ PATH: folder })).toBe("token auth-token-for-127.0.0.1");
});

test("refuses a damaged token without quoting it", async () => {
  await expect(authorizationWith({ GITHUB_TOKEN: "private\nvalue" })).rejects.toMatchObject({
    code: "E_GITHUB_AUTH",
    message: expect.not.stringContaining("private"),
  });
});
