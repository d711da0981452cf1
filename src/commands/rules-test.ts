import { newTarget } from "../change/target.js";
import { NO_CONFIG } from "../config/defaults.js";
import { violationsOf } from "../evaluation/judged-file.js";
import { judgeByModel, type ModelAccess } from "../evaluation/model-stage.js";
import { type FileAnalyser, judgeByPatterns } from "../evaluation/pattern-stage.js";
import { VIOLATION_SCORE } from "../evaluation/types.js";
import type { ExampleResult, RuleTestResult } from "../report/rules-test.js";
import { judgeOf } from "../review/rules-in-play.js";
import { type Example, examplesOf } from "../rules/examples.js";
import { createRuleSet } from "../rules/rule-set.js";
import type { Rule } from "../rules/types.js";
import { createMask } from "../secrets/mask.js";
import { scanForSecrets } from "../secrets/scan.js";

interface Judges {
  analyser: FileAnalyser;
  model: ModelAccess;
}

/** Runs each rule's examples through the same judges as a review. */
export async function testRules(rules: readonly Rule[], judges: Judges): Promise<RuleTestResult[]> {
  await judges.analyser.validate(rules.filter((rule) => rule.kind === "pattern"));
  const results: RuleTestResult[] = [];
  for (const rule of rules) {
    const examples = examplesOf(rule);
    const untested = whyUntested(rule, examples, judges.model);
    const outcomes: ExampleResult[] = [];
    for (const example of untested === null ? examples : [])
      outcomes.push(await testExample(rule, example, judges));
    results.push({ name: rule.name, path: rule.path, untested, examples: outcomes });
  }
  return results;
}

function whyUntested(rule: Rule, examples: readonly Example[], model: ModelAccess): string | null {
  if (judgeOf(rule) === "change") return "it judges a whole change, which an example cannot show";
  if (examples.length === 0) return "it has no `bad` or `good` example";
  if (rule.kind !== "prose" || model.kind === "ready") return null;
  return model.kind === "no-key" ? model.details : "a prose rule needs --model";
}

async function testExample(
  rule: Rule,
  example: Example,
  { analyser, model }: Judges,
): Promise<ExampleResult> {
  const anyFile = example.hasOwnPath ? {} : { fileExtensions: [], filePatterns: [], excludePatterns: [] };
  const scope = { ...rule.scope, ...anyFile };
  // The model must not be shown the answer.
  const text = rule.text.replace(`${example.label}\n${example.code}\n`, "\n");
  const ruleSet = createRuleSet([{ ...rule, enabled: true, scope, text }], NO_CONFIG);
  const wholeChange = [example.file];
  const secrets = await scanForSecrets(wholeChange, "", { wholeFiles: false });
  const judged = await judgeByPatterns(wholeChange, { wholeChange, ruleSet, secrets, analyser });
  const context = { target: newTarget("diff"), intent: null, mask: createMask(secrets.values) };
  await judgeByModel(judged, { wholeChange, ruleSet, model, context });

  const pairs = judged.flatMap(({ segments, filePairs }) => [
    ...filePairs,
    ...segments.flatMap((each) => each.pairs),
  ]);
  const outcome = (result: ExampleResult["result"], details: string) => ({
    example: example.label,
    code: example.code,
    result,
    details,
  });
  for (const { verdict } of pairs) {
    if (verdict.outcome !== "scored" && !["moved", "reformatted"].includes(verdict.reason))
      return outcome("error", verdict.details);
  }
  const [hit] = pairs.flatMap(violationsOf).filter(({ score }) => score >= VIOLATION_SCORE);
  if (example.expected === "good" && hit) {
    const source = hit.side === "new" ? example.file.newText : example.file.oldText;
    return outcome(
      "false-alarm",
      `This good example was reported at \`${source?.split("\n")[hit.line - 1]?.trim()}\`.`,
    );
  }
  if (example.expected === "good" || hit) return outcome("passed", "");
  const why = pairs.length === 0 ? ": the rule's languages, scope or `grep` leave it out" : "";
  return outcome("miss", `This bad example was not reported${why}.`);
}
