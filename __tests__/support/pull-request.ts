import { afterEach } from "@jest/globals";
import { createGitHub } from "../../src/github/client.js";
import { pullRequestSource } from "../../src/github/pull-request.js";
import { REPOSITORY, startGitHub } from "./github-server.js";
import { createRepository } from "./repository.js";

const servers = [];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())));

export function closeAfterTest(server) {
  servers.push(server);
  return server;
}

/** Pull request 42, from `feature` to `main`. `changes` are its files, or a function that makes its commits. */
export async function servePullRequest(base, changes, { pull: fields, ...serverOptions } = {}) {
  const repository = createRepository(base);
  repository.git("switch", "--quiet", "--create", "feature");
  if (typeof changes === "function") changes(repository);
  else repository.commit(changes);
  const server = closeAfterTest(await startGitHub(repository, serverOptions));
  return { repository, server, pull: server.openPull(fields) };
}

/** A client of the stand-in that waits for milliseconds, and yet never times out on a slow machine. */
export function clientOf(server, options = {}) {
  const warnings = [];
  const warn = (message) => warnings.push(message);
  const github = createGitHub({ token: "token", apiUrl: server.apiUrl, warn, waitScale: 0.01, ...options });
  return Object.assign(github, { warnings });
}

export function openSource(github, options) {
  return pullRequestSource(github, { ...REPOSITORY, number: 42 }, options);
}

export async function loadChange(github, options) {
  return (await openSource(github, options)).load({ isIgnored: () => false });
}

/** `count` files named `src/file-0.js` and so on, with the text that `textOf` gives for each number. */
export function manyFiles(count, textOf) {
  return Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`src/file-${index}.js`, textOf(index)]),
  );
}
