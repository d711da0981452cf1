import { expect, test } from "@jest/globals";
import { checksFor, runChecks } from "../../src/workspace/quality-checks.js";
import { temporaryFolder, writeFiles } from "../support/repository.js";

const context = () => ({
  root: temporaryFolder(),
  env: process.env,
  signal: new AbortController().signal,
  timeLimitMs: 30_000,
  treeState: async () => "",
});
const onPosix = process.platform === "win32" ? test.skip : test;

onPosix("a process that a check leaves in the background does not hold up its result", async () => {
  const [{ result }] = await runChecks([{ name: "a", command: "sleep 100 & exit 0" }], context());
  expect(result).toBe("pass");
});

test("a Go module gets Go's checks unless the config has its own, and a file that gofmt lists fails", async () => {
  const place = context();
  expect(checksFor(undefined, place.root)).toEqual([]);
  writeFiles(place.root, { "go.mod": "module shop\n" });
  expect(checksFor({ Lint: "lint" }, place.root)).toEqual([{ name: "Lint", command: "lint" }]);
  const [gofmt, vet] = checksFor(undefined, place.root);
  expect([gofmt.command, vet.command]).toEqual(["gofmt -l .", "go vet ./..."]);
  expect(await runChecks([{ ...gofmt, command: "echo cart.go" }], place)).toMatchObject([
    { result: "fail", details: "cart.go" },
  ]);
});
