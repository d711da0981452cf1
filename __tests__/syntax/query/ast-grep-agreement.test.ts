import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { matcherSchema } from "../../../src/rules/matcher.js";
import { accept, NO_CAPTURES } from "../../../src/syntax/query/captures.js";
import { QueryCompiler } from "../../../src/syntax/query/compile-query.js";
import { SyntaxTree } from "../../../src/syntax/syntax-node.js";
import { loadAstGrep } from "../../support/ast-grep.js";
import { engine } from "../../support/syntax.js";

const SOURCE = `
import { a, b } from "./x";
class Cart {
  total(items, rate) {
    const sum = add(1, 2, 3);
    let copy = add(sum, sum,);
    log(); log(sum); log(/* note */ sum, "two"); log('two');
    if (sum > rate) { return sum; } else { throw new Error("low"); }
    for (const item of items) { if (item) { await save(item.id, { force: true }); } }
    try { risky(); } catch (error) {}
    return items.map((item) => item.price * item.price).length === 0;
  }
}
async function main() { await run(); run(); return [1, 2, 3, 4]; }
`;
const call = { kind: "call_expression" };
const RULES = [
  ...[
    "log($A)",
    "log($$$A)",
    "log($A, $$$)",
    "log()",
    "add($A, $A)",
    "add($$$, 2, $$$)",
    "$A * $A",
    "$O.$P",
    "$F($$$)",
  ].map((pattern) => ({ pattern })),
  ...[
    "const $A = $B",
    "if ($C) $B",
    "if ($C) { $$$ } else { $$$ }",
    "return $A",
    "await $_",
    "function $F() { $$$ }",
    "new $T($$$)",
    "($A) => $B",
    'import { $$$ } from "$P"',
    "try { $$$ } catch ($E) {}",
  ].map((pattern) => ({ pattern })),
  ...["cst", "smart", "ast", "relaxed", "signature", "template"].flatMap((strictness) =>
    ['log(sum, "two")', "add(sum, sum)", "log(sum)"].map((context) => ({
      any: [{ pattern: { context, strictness } }, { kind: "class_body" }],
    })),
  ),
  { pattern: { context: "a = { force: $V }", selector: "pair" } },
  { ...call, regex: "^log" },
  { ...call, inside: { kind: "await_expression" } },
  { ...call, inside: { kind: "for_in_statement", stopBy: "end" } },
  { kind: "identifier", inside: { kind: "if_statement", field: "condition", stopBy: "end" } },
  { kind: "identifier", inside: { kind: "method_definition", stopBy: { kind: "if_statement" } } },
  { ...call, has: { field: "function", kind: "member_expression" } },
  { kind: "if_statement", has: { pattern: "save($$$)", stopBy: "end" } },
  { kind: "statement_block", has: { kind: "return_statement", stopBy: { kind: "if_statement" } } },
  { kind: "expression_statement", follows: { kind: "lexical_declaration" } },
  { kind: "expression_statement", precedes: { kind: "try_statement", stopBy: "end" } },
  {
    pattern: "log($A)",
    inside: { kind: "statement_block", stopBy: "end", has: { pattern: "const $A = $_" } },
  },
  { all: [call, { not: { any: [{ pattern: "log($$$)" }, { pattern: "run()" }] } }] },
  { kind: "number", nthChild: 2 },
  { kind: "number", nthChild: { position: "2n+1", reverse: true } },
  { kind: "expression_statement", nthChild: { position: 1, ofRule: { kind: "expression_statement" } } },
  { kind: "identifier", range: { start: { line: 1, column: 9 }, end: { line: 1, column: 10 } } },
  { kind: "call_expression > identifier" },
  { kind: "if_statement return_statement, lexical_declaration + expression_statement" },
  { kind: "call_expression:not(:has(number))" },
];
const CONFIGS = [
  ...RULES.map((rule) => ({ rule })),
  { rule: { pattern: "$F($A)" }, constraints: { A: { kind: "identifier" }, F: { regex: "^(log|save)$" } } },
  {
    rule: { matches: "chain" },
    utils: {
      chain: {
        kind: "member_expression",
        has: { field: "object", any: [{ kind: "identifier" }, { matches: "chain" }] },
      },
    },
  },
];

const astGrep = await loadAstGrep();

async function bothResults(source, config) {
  const grammar = await engine.grammar("typescript");
  const { query, utils } = matcherSchema.parse(config);
  const { test: matches } = new QueryCompiler(grammar, utils).compile(query);
  const { root } = new SyntaxTree("typescript", source, grammar.parse(source).rootNode);
  return {
    ours: [...root.walk()].filter((node) => matches(node, NO_CAPTURES, accept)).map((node) => node.text),
    theirs: astGrep
      .parse("typescript", source)
      .root()
      .findAll(config)
      .map((node) => node.text()),
  };
}

test.each(CONFIGS)("finds what ast-grep finds for %j", async (config) => {
  const { ours, theirs } = await bothResults(SOURCE, config);
  expect(theirs.length).toBeGreaterThan(0);
  expect(ours).toEqual(theirs);
});

test("on real code, it finds everything that ast-grep finds", async () => {
  const source = readFileSync(new URL("../../../src/syntax/query/selector.ts", import.meta.url), "utf8");
  for (const config of CONFIGS) {
    const { ours, theirs } = await bothResults(source, config);
    expect(ours).toEqual(expect.arrayContaining(theirs));
  }
});
