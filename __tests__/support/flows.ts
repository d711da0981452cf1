import assert from "node:assert";
import { expect } from "@jest/globals";
import { detectLanguage } from "../../src/classify/language.js";
import { loadFrameworks } from "../../src/compose/builtin-frameworks.js";
import { parseBuiltinRules } from "../../src/compose/builtin-rules.js";
import { judgeFlow } from "../../src/evaluation/flows/verdict.js";
import { flowFinder } from "../../src/flow/find-flows.js";
import { hasFlows, lowerModule } from "../../src/flow/lower/lower-module.js";
import { locate } from "../../src/flow/modules/locate.js";
import { PathIndex } from "../../src/flow/modules/path-index.js";
import { templateCodeOf } from "../../src/flow/templates/template-code.js";
import { globalFunctionsOf } from "../../src/flow/traits.js";
import { Vocabulary } from "../../src/flow/vocabulary/vocabulary.js";
import { SyntaxTree } from "../../src/syntax/syntax-node.js";
import { engine } from "./syntax.js";

export const vocabulary = new Vocabulary(await loadFrameworks());
const rules = (await parseBuiltinRules()).filter((rule) => rule.taint?.length > 0);

export async function moduleOf(path, text) {
  const { language, code } = templateCodeOf(path, text) ?? {
    language: detectLanguage(path, text),
    code: text,
  };
  if (!hasFlows(language)) return null;
  const tree = (await engine.grammar(language)).parse(`${code}\n`);
  const { module } = lowerModule(path, new SyntaxTree(language, `${code}\n`, tree.rootNode));
  tree.delete();
  return module;
}

/** The second search recalls the first one's work, so every example also tests that recalling loses nothing. */
function searchedTwice(modules, codebase) {
  const findFlows = flowFinder(vocabulary);
  const [first, second] = [findFlows(modules, codebase), findFlows(modules, codebase)];
  const sorted = ({ flows, supplied, exhausted }) =>
    [...new Set([...flows, ...supplied, ...exhausted].map((each) => JSON.stringify(each)))].sort();
  assert.deepStrictEqual(sorted(second), sorted(first));
  return first.flows;
}

/** The pack's best verdict for each rule and sink in these files, which are all of a repository. */
export async function flowsIn(files) {
  const modules = new Map();
  for (const [path, text] of Object.entries(files)) {
    const module = await moduleOf(path, text);
    if (module) modules.set(path, module);
  }
  const index = new PathIndex([...modules.keys()]);
  const homesOf = (name) => [...modules.values()].filter((each) => globalFunctionsOf(each).includes(name));
  const find = (request) => {
    const located = locate(request, index).map((path) => modules.get(path));
    return located.length === 0 && homesOf(request.name).length === 1 ? homesOf(request.name) : located;
  };
  const best = new Map();
  for (const flow of searchedTwice([...modules.values()], { find })) {
    for (const rule of rules) {
      const verdict = judgeFlow(rule, flow, modules.get(flow.sink.file).language);
      const key = `${flow.sink.file}:${flow.sink.line} ${rule.name.split("/").at(-1)}`;
      if (verdict && verdict.score > (best.get(key)?.score ?? 0)) best.set(key, { key, flow, ...verdict });
    }
  }
  return [...best.values()];
}

const markOf = ({ score, isWhole }) => (score >= 7 ? "BAD" : isWhole && score === 6 ? "WHOLE" : "DOUBT");

/**
 * What was found, and what the files' comments ask for, to be compared. `BAD sql-injection` marks a sink that scores 7 or
 * more, `WHOLE` one that is seen whole but that its rule scores 6, and `DOUBT` any other. Every other line has to be quiet.
 */
export async function foundAndMarked(files) {
  const found = (await flowsIn(files)).map((flow) => `${flow.key} ${markOf(flow)}`);
  const marked = Object.entries(files).flatMap(([path, text]) =>
    text
      .split("\n")
      .flatMap((line, index) =>
        [...line.matchAll(/\b(BAD|WHOLE|DOUBT) ([a-z-]+)/g)].map(
          ([, mark, rule]) => `${path}:${index + 1} ${rule} ${mark}`,
        ),
      ),
  );
  return { found: found.sort(), marked: marked.sort() };
}

export async function expectMarks(files) {
  const { found, marked } = await foundAndMarked(files);
  expect(found).toEqual(marked);
  return marked;
}
