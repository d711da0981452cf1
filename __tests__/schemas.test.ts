import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import Ajv from "ajv";
import { parse } from "yaml";
import { splitFrontMatter } from "../src/rules/front-matter.js";
import { PROJECT_ROOT, runCli } from "./support/bundle.js";
import { temporaryFolder } from "./support/repository.js";

const read = (path) => readFileSync(join(PROJECT_ROOT, path), "utf8");
const validator = (name) => new Ajv().compile(JSON.parse(read(`schemas/${name}.schema.json`)));

test("the rule schema accepts the whole pack, and refuses a misspelt field", () => {
  const accepts = validator("rule");
  const paths = readdirSync(join(PROJECT_ROOT, "rules"), { recursive: true }).filter((path) =>
    path.endsWith(".md"),
  );
  expect(paths.filter((path) => !accepts(splitFrontMatter(read(`rules/${path}`), path).data))).toEqual([]);
  expect(accepts({ match: { patern: "f()" } })).toBe(false);
});

test("the config schema accepts the documented config, and refuses an unknown switch", () => {
  const accepts = validator("config");
  expect(accepts(parse(/```yaml\n([^`]+)```/.exec(read("docs/configuration.md"))[1]))).toBe(true);
  expect(accepts({ rules: { a: "loud" } })).toBe(false);
});

test("the review schema accepts a real review, and refuses one with no status", async () => {
  const accepts = validator("review");
  const args = ["review", "--diff", join(PROJECT_ROOT, "examples/checkout.diff"), "--format", "json"];
  const review = (await runCli(args, { cwd: temporaryFolder() })).json();
  expect(accepts(review)).toBe(true);
  expect(accepts({ ...review, status: undefined })).toBe(false);
});
