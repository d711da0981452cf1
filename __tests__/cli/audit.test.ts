import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { runCli } from "../support/bundle.js";
import { servePullRequest } from "../support/pull-request.js";
import { temporaryFolder } from "../support/repository.js";
import { person, serveActivity } from "../support/review-activity.js";

const URL = "https://github.com/acme/shop/pull/42";

async function hastyApproval() {
  const changes = {
    "src/orders.js": 'app.get("/orders/:id", (req, res) => {\n  res.json(find(req.params.id));\n});\n',
    "docs/orders.md": "A line.\n".repeat(500),
  };
  const { server } = await servePullRequest({ "README.md": "# Shop\n" }, changes);
  const approval = {
    id: 1,
    user: person("hasty"),
    state: "APPROVED",
    body: "LGTM",
    submitted_at: "2026-01-05T09:01:00Z",
  };
  serveActivity(server, { reviews: [{ ...approval, html_url: `${URL}#pullrequestreview-1` }] });
  const cwd = temporaryFolder();
  const env = { GITHUB_API_URL: server.apiUrl, GITHUB_TOKEN: "token" };
  return { server, cwd, audit: (...args) => runCli(["audit", ...args], { cwd, env }) };
}

test("audits a pull request without a checkout, names nobody, writes nothing and does not gate", async () => {
  const { server, cwd, audit } = await hastyApproval();
  const result = await audit(URL, "--format", "json");
  expect(result.code).toBe(0);
  const { failureModes, gates } = result.json();
  expect(failureModes.map(({ id, detected }) => [id, detected])).toEqual([
    ["rubber-stamp", true],
    ["logic-blindness", false],
    ["authorization-gap", true],
    ["test-theater", false],
    ["scope-creep", false],
  ]);
  expect(gates.find(({ id }) => id === "no-blocking-review").state).toBe("passed");
  expect(result.stdout).not.toContain("hasty");
  expect(server.writes()).toEqual([]);
  expect(readdirSync(cwd)).toEqual([]);
});

test("saves the audit with -o, and links to the approval", async () => {
  const { cwd, audit } = await hastyApproval();
  const result = await audit("42", "--repo", "acme/shop", "--format", "markdown", "-o", "./out");
  expect(result.stdout).toContain(
    `60 seconds after the pull request became reviewable. ([open](${URL}#pullrequestreview-1))`,
  );
  expect(readdirSync(join(cwd, "out")).sort()).toEqual(["review-audit.json", "review-audit.md"]);
});

test("refuses what is no pull request", async () => {
  const result = await runCli(["audit", "main"], { cwd: temporaryFolder() });
  expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("E_USAGE") });
});

test("masks a secret that a reviewer repeats", async () => {
  const { server, audit } = await hastyApproval();
  const token = ["ghp", "q7Lm2Xw9Rt4Kp8Zs1Vb6Nc3Hd5Jf0GyUaEiO"].join("_");
  const body = `Who is authorized to call this with ${token}? It needs a permission check.`;
  serveActivity(server, { onLines: [{ user: person("careful"), body, path: "src/orders.js", line: 1 }] });
  const { stdout } = await audit(URL, "--format", "json");
  expect(stdout).toContain("[secret]");
  expect(stdout).not.toContain("ghp_");
});
