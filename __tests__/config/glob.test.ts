import { expect, test } from "@jest/globals";
import { globMatcher, splitGlobs } from "../../src/config/glob.js";

test.each([
  ["*.ts", "a/b/c.ts", true],
  ["*.ts", "c.tsx", false],
  ["/*.ts", "c.ts", true],
  ["/*.ts", "a/c.ts", false],
  ["./src/*.ts", "src/c.ts", true],
  ["src/*.ts", "src/a/c.ts", false],
  ["src/**", "src/a/c.ts", true],
  ["src/**", "pkg/src/c.ts", false],
  ["src/**/c.ts", "src/c.ts", true],
  ["**/*.{ts,tsx}", ".github/a.tsx", true],
  ["{a,b/{c,d}}/*.go", "b/d/x.go", true],
  ["legacy", "app/legacy/old.ts", true],
  ["legacy", "app/legacy.ts", false],
  ["legacy/", "legacy/old.ts", true],
  ["app/(auth)/**", "app/(auth)/page.tsx", true],
  ["app/(auth)/**", "app/auth/page.tsx", false],
  ["app/[id]/*.tsx", "app/[id]/page.tsx", true],
  ["app/[user-id]/*.tsx", "app/[user-id]/page.tsx", true],
  ["app/[...slug]/*.tsx", "app/[...slug]/page.tsx", true],
  ["v[0-9].sql", "v3.sql", true],
  ["v[!0-9].sql", "v3.sql", false],
  ["src\\api\\**", "src/api/a.ts", true],
  ["a{b.ts", "a{b.ts", true],
  ["a?c", "a/c", false],
  [`${"*a".repeat(30)}b`, "a".repeat(200), false],
])("%s against %s is %s", (glob, path, expected) => {
  expect(globMatcher([glob])(path)).toBe(expected);
});

test("a negated glob takes paths out again, and no globs match nothing", () => {
  const paths = ["src/a.ts", "src/a.gen.ts", "lib/b.ts"];
  expect(paths.filter(globMatcher(["src/**", "!*.gen.ts"]))).toEqual(["src/a.ts"]);
  expect(paths.filter(globMatcher(["!src/**"]))).toEqual(["lib/b.ts"]);
  expect(paths.filter(globMatcher([]))).toEqual([]);
});

test("commas split globs, except inside braces", () => {
  expect(splitGlobs("app/**,lib/**, *.{ts,js}")).toEqual(["app/**", "lib/**", "*.{ts,js}"]);
});
