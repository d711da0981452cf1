import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { VerdictCache } from "../../src/workspace/verdict-cache.js";
import { temporaryFolder } from "../support/repository.js";

const key = (digit) => digit.repeat(64);

function openCache(root = temporaryFolder(), maxBytes = undefined) {
  const warnings = [];
  const host = { now: () => new Date(Date.now() + 60_000), warn: (message) => warnings.push(message) };
  return { cache: new VerdictCache(root, host, maxBytes), folder: join(root, "verdicts"), root, warnings };
}

test("another run reads an entry, and no draft is left", () => {
  const { cache, root, folder } = openCache();
  cache.set(key("a"), { text: "two\nlines" });
  expect(openCache(root).cache.get(key("a"))).toEqual({ text: "two\nlines" });
  expect(readdirSync(folder)).toEqual([key("a")]);
});

test.each([
  ["emptied", () => ""],
  ["cut short", (text) => text.slice(0, -2)],
  ["changed into other valid JSON", (text) => text.replace('"score":9', '"score":1')],
])("an entry that was %s is a miss, and can be written again", (_, damage) => {
  const { cache, folder } = openCache();
  cache.set(key("a"), { score: 9 });
  const path = join(folder, key("a"));
  writeFileSync(path, damage(readFileSync(path, "utf8")));
  expect(cache.get(key("a"))).toBeUndefined();
  cache.set(key("a"), { score: 8 });
  expect(cache.get(key("a"))).toEqual({ score: 8 });
});

test("pruning keeps what was used last, and files that are not its own", async () => {
  const { cache, folder } = openCache(temporaryFolder(), 2 * 4096);
  for (const digit of "abcd") cache.set(key(digit), digit);
  writeFileSync(join(folder, "notes.txt"), "mine");
  for (const digit of "ac") cache.get(key(digit));
  await cache.prune();
  expect(readdirSync(folder).sort()).toEqual([key("a"), key("c"), "notes.txt"]);
});

test("a folder that cannot be written costs one warning", () => {
  const file = join(temporaryFolder(), "file");
  writeFileSync(file, "");
  const { cache, warnings } = openCache(file);
  for (const digit of "ab") cache.set(key(digit), 1);
  expect(cache.get(key("a"))).toBeUndefined();
  expect(warnings).toEqual([expect.stringContaining("cannot be written")]);
});
