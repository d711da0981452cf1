import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { writeJobSummary } from "../../src/action/job-summary.js";
import { temporaryFolder, writeFiles } from "../support/repository.js";

test("a summary over 1 MiB gives way to a pointer to the files", async () => {
  const folder = temporaryFolder();
  writeFiles(folder, { summary: "" });
  process.env.GITHUB_STEP_SUMMARY = join(folder, "summary");
  await writeJobSummary("é".repeat(600_000));
  expect(readFileSync(join(folder, "summary"), "utf8")).toMatch(
    /^# diffrule\n\nThe result is too large[^é]*$/,
  );
});
