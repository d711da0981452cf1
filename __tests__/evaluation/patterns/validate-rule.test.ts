import { expect, test } from "@jest/globals";
import { analyser, patternRule } from "../../support/patterns.js";

const validate = async (frontMatter) => analyser.validate([patternRule(frontMatter)]);

test.each([
  [{ pattern: "foo(" }, /`match` has the pattern `foo\(`, which does not parse/, /brackets closed/],
  [
    ["a()", { pattern: "a(); b();", language: "ts" }],
    /`match\[1\]`.*does not parse in typescript or tsx/,
    /one whole/,
  ],
  [{ pattern: "a()", not: { inside: "def f(:" }, language: "py" }, /`def f\(:`/, /one whole/],
  [{ rule: { kind: "call_expresion" }, language: "go" }, /kind `call_expresion`/, /rules tree/],
  [{ rule: { has: { field: "bodie", kind: "block" } }, language: "go" }, /field `bodie`/, /rules tree/],
  [{ kind: "call >" }, /not a kind or a selector/, /call_expression > identifier/],
  [{ regex: "a(?!b)" }, /regex `a\(\?!b\)`/, /RE2/],
  [{ pattern: "a($X)", constraints: { X: { regex: "(" } } }, /regex `\(`/, /RE2/],
  [
    { pattern: "a($X)", flows: { Q: { from: "b()" } } },
    /\$Q, which none of its patterns captures/,
    /Write \$Q/,
  ],
  [{ matches: "cal", utils: { call: "a()" } }, /`matches: cal`/, /Did you mean `call`/],
  [{ matches: "a", utils: { a: { not: { matches: "a" } } } }, /defined by itself/, /relation/],
  [{ pattern: "a($X)", becomes: "$X" }, /only applies to removed code/, /when: removed/],
  [{ pattern: "DROP TABLE $T", language: "sql" }, /sql is read as text/, /regex/],
  [{ pattern: "a()", language: "pyton" }, /not a known language/, /Did you mean `python`/],
  [{ pattern: "a()", transform: {} }, /transform` is not supported/, /Remove it/],
  [{ pattern: "a()", regex: "a" }, /both `pattern` and `regex`/, /two matchers/],
  [{ pattern: "a()", in: "code" }, /only applies to a `regex`/, /`not`/],
  [{ pattern: { secure: false } }, /neither text nor/, /quotes/],
  [{ pattern: "a()", not: {} }, /not` is empty/, /remove it/],
  [{ patern: "a()" }, /unknown key `patern`/, /Did you mean `pattern`/],
  [{ language: "go" }, /nothing to search for/, /Give it/],
])("refuses %j, naming the file and the fix", async (match, cause, remedy) => {
  const error = await validate({ match }).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: "E_RULE_INVALID", remedy: expect.stringMatching(remedy) });
  expect(error.message).toMatch(/^rules\/house\/rule\.md: /);
  expect(error.message).toMatch(cause);
});

test("a pattern is checked in the languages of the rule's files", async () => {
  const match = "def $F(): pass";
  await expect(validate({ match, applies_to: { file_extensions: [".py"] } })).resolves.toBeUndefined();
  await expect(validate({ match, applies_to: { file_extensions: [".go"] } })).rejects.toThrow(
    /does not parse in go/,
  );
});

test("matchers share definitions through YAML anchors", () => {
  const { matchers } = patternRule(`
define:
  base: &base { language: py, flows: { C: { from: [input(), sys.argv] } } }
match:
  - { <<: *base, pattern: eval($C) }
  - { <<: *base, pattern: exec($C) }`);
  expect(matchers.map(({ languages, query }) => [languages, query.flows.C.from.any.length])).toEqual([
    [["python"], 2],
    [["python"], 2],
  ]);
});

test("a pattern nested too deeply to read is refused by name", async () => {
  const pattern = `${"f(".repeat(20_000)}${")".repeat(20_000)}`;
  await expect(validate({ match: { pattern, language: "js" } })).rejects.toThrow(/rule\.md: .*cannot finish/);
});

test("of patterns that share a time limit, only the one that fails is blamed", async () => {
  const deep = `${"f(".repeat(20_000)}${")".repeat(20_000)}`;
  const match = ["a()", deep, "b()"].map((pattern) => ({ pattern, language: "js" }));
  await expect(validate({ match })).rejects.toThrow(/`match\[1\]` .*cannot finish/);
});
