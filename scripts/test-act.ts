/**
 * Runs `.github/workflows/review.yml` under `act` on Node 24, against loopback stand-ins for GitHub and the artifact
 * service. Needs no Docker: `micromamba create -p <folder> -c conda-forge act nodejs=24`, with its `bin` on PATH.
 */
import assert from "node:assert/strict";
import { execFile, spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { cleanEnv, DIST, PROJECT_ROOT } from "../__tests__/support/bundle.js";
import { startGitHub } from "../__tests__/support/github-server.js";
import {
  createRepository,
  removeTemporaryFolders,
  temporaryFolder,
  writeFiles,
} from "../__tests__/support/repository.js";
import { startRunnerServices } from "../__tests__/support/runner-services.js";

const WORKFLOW = ".github/workflows/review.yml";
const INJECTION =
  "export function find(req, db) {\n  return db.query(`SELECT * FROM members WHERE id = ${req.query.id}`);\n}\n";

function requireTool(name: string, version: RegExp): void {
  if (version.test(spawnSync(name, ["--version"], { encoding: "utf8" }).stdout ?? "")) return;
  console.error(
    "This needs act and Node 24 on PATH: micromamba create -p <folder> -c conda-forge act nodejs=24",
  );
  process.exit(2);
}

/** act copies its working folder into each job, so it gets what a user of the Action would, and no more. */
function shippedFiles(): string {
  const checkout = createRepository({});
  for (const path of ["action.yml", "package.json", "rules", WORKFLOW]) {
    cpSync(join(PROJECT_ROOT, path), join(checkout.root, path), { recursive: true });
  }
  cpSync(join(PROJECT_ROOT, "dist"), join(checkout.root, "dist"), { recursive: true });
  if (process.env.DIFFRULE_DIST) cpSync(DIST, join(checkout.root, "dist"), { recursive: true });
  checkout.git("remote", "add", "origin", "https://github.com/acme/shop.git");
  return checkout.root;
}

function act(event: string, payload: unknown, stepEnv: Record<string, string>, cwd: string): Promise<string> {
  const folder = temporaryFolder();
  writeFiles(folder, { "event.json": JSON.stringify(payload) });
  const args = [
    ...[event, "-e", join(folder, "event.json"), "-W", WORKFLOW, "-P", "ubuntu-latest=-self-hosted"],
    ...[
      "--action-offline-mode",
      "--pull=false",
      "--container-daemon-socket",
      "-",
      "-s",
      "GITHUB_TOKEN=dummy",
    ],
    // These default to an address that other machines can reach.
    ...["--artifact-server-addr", "127.0.0.1", "--cache-server-addr", "127.0.0.1"],
    ...Object.entries(stepEnv).flatMap(([name, value]) => ["--env", `${name}=${value}`]),
  ];
  const env = { ...cleanEnv(), ACT_DISABLE_VERSION_CHECK: "1" };
  return new Promise((resolve, reject) => {
    execFile("act", args, { cwd, env }, (error, stdout, stderr) => {
      console.log(stdout + stderr);
      if (error) reject(new Error(`act failed on ${event}.`));
      else resolve(stdout);
    });
  });
}

requireTool("act", /^act version/);
requireTool("node", /^v24\./);

const repository = createRepository({});
repository.git("switch", "--quiet", "--create", "feature");
repository.commit({ "src/members.js": INJECTION }, "Find a member by id");
const github = await startGitHub(repository);
// act's own artifact server rejects the current upload protocol.
const services = await startRunnerServices();
try {
  const checkout = shippedFiles();
  const events = {
    pull_request: { pull_request: github.openPull() },
    workflow_dispatch: { inputs: { "pr-number": "42" } },
  };
  for (const [event, payload] of Object.entries(events)) {
    const log = await act(event, payload, { GITHUB_API_URL: github.apiUrl, ...services.env }, checkout);
    assert.match(log, /read-findings.*\| Review complete, findings: 1$/m);
    assert.match(log, /read-findings.*\| security\/sql-injection: 1$/m);
  }
  assert.deepEqual(github.writes(), []);
  assert.equal(services.artifacts.length, 2);
  console.log("On both events, the downstream job read the finding.");
} finally {
  await Promise.all([github.close(), services.close()]);
  removeTemporaryFolders();
}
