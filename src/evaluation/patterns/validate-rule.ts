import { linearRegex } from "../../config/linear-regex.js";
import { suggest } from "../../config/nearest.js";
import { DiffruleError, messageOf } from "../../errors.js";
import { hasFlows } from "../../flow/lower/lower-module.js";
import {
  type GrammarId,
  hasGrammar,
  isProgrammingLanguage,
  LANGUAGE_IDS,
  languageNamed,
} from "../../languages/index.js";
import type { Matcher } from "../../rules/matcher.js";
import type { PatternRule } from "../../rules/types.js";
import { captureNames } from "../../syntax/query/metavariables.js";
import { RELATION_NAMES } from "../../syntax/query/relations.js";
import { TEXT_CONDITIONS } from "../../syntax/query/text-test.js";
import type { Query, Relation } from "../../syntax/query/types.js";
import { circularUtil } from "../../syntax/query/utils.js";
import { capturesInTemplate } from "../fixes/template.js";
import type { AnalysisTools } from "./analyse-file.js";
import { GrammarTrial, type Problem, runTrials } from "./grammar-trial.js";

/** A query and every query inside it. */
function partsOf(query: Relation): Relation[] {
  const inner: (Query | string | undefined)[] = [
    ...(query.all ?? []),
    ...(query.any ?? []),
    ...RELATION_NAMES.map((name) => query[name]),
    ...Object.values(query.constraints ?? {}),
    ...Object.values(query.flows ?? {}).flatMap((flow) => [flow.from, flow.unless, flow.through]),
    ...[
      query.not,
      query.stopBy,
      query.nthChild?.ofRule,
      query.parameter,
      query.function,
      query.in_function,
      query.in_file,
    ],
  ];
  return [query, ...inner.flatMap((part) => (typeof part === "object" ? partsOf(part) : []))];
}

/** The languages that the matcher names, else those of the rule's files, else any that code is written in. */
function languagesOf({ scope }: PatternRule, { languages, files }: Matcher): GrammarId[] {
  if (languages.length > 0) return languages.filter(hasGrammar);
  const endings = [...scope.fileExtensions, ...scope.filePatterns, ...files].flatMap(
    (name) => /\.\{?([\w,+]+)\}?$/.exec(name)?.[1]?.split(",") ?? [""],
  );
  const named = endings.map(languageNamed).filter(hasGrammar);
  const isAllNamed = named.length > 0 && named.length === endings.length;
  return [...new Set(isAllNamed ? named : [...named, ...LANGUAGE_IDS.filter(isProgrammingLanguage)])];
}

function regexProblem(source: string): Problem | null {
  try {
    linearRegex(source);
    return null;
  } catch (error) {
    return {
      cause: `has the regex \`${source}\`, which is not valid: ${messageOf(error)}`,
      remedy:
        "Use RE2 syntax, which has no lookaround or backreference; `unless` and `not` can say what must be absent.",
    };
  }
}

function nameProblem(rule: PatternRule, matcher: Matcher, parts: readonly Relation[]): Problem | null {
  const utils = Object.keys(matcher.utils);
  const util = parts.find(({ matches }) => matches !== undefined && !utils.includes(matches))?.matches;
  if (util !== undefined) {
    return {
      cause: `uses \`matches: ${util}\`, which is not in its \`utils\``,
      remedy: utils.length > 0 ? suggest(util, utils) : "Define it under `utils`.",
    };
  }
  const loop = circularUtil(matcher.utils);
  if (loop)
    return {
      cause: `has the util \`${loop}\`, which is defined by itself`,
      remedy: "Refer to it only through a relation such as `has`.",
    };
  const captured = [
    ...parts.flatMap(({ pattern = [] }) => pattern.flatMap(({ context }) => captureNames(context))),
    ...(matcher.text?.regexes ?? []).flatMap((source) => Object.keys(linearRegex(source).namedGroups())),
  ];
  const used = [
    ...parts.flatMap(({ constraints = {}, flows = {} }) => [
      ...Object.keys(constraints),
      ...Object.keys(flows),
    ]),
    ...(matcher.becomes ?? matcher.replacedBy ?? []).flatMap(captureNames),
    ...(matcher.replacements ?? []).map(({ target }) => target),
    matcher.report,
    matcher.stillUsed ?? rule.stillUsed?.replace(/^\$+/, ""),
  ];
  const unfilled = (matcher.replacements ?? [])
    .flatMap(({ template }) => capturesInTemplate(template))
    .find((name) => !captured.includes(name));
  if (unfilled) {
    return {
      cause: `has $${unfilled} in its \`replace\`, which none of its patterns captures`,
      remedy: `Correct the name, or write \\$${unfilled} for that very text.`,
    };
  }
  const unknown = used.find((name) => name !== undefined && !captured.includes(name));
  return unknown
    ? {
        cause: `refers to $${unknown}, which none of its patterns captures`,
        remedy: `Write $${unknown} in a pattern, or correct the name.`,
      }
    : null;
}

/** Its problem, or the trial that it still has to pass. */
function examine(rule: PatternRule, matcher: Matcher): Problem | GrammarTrial | null {
  // Such a rule was checked, by ast-grep's standards, as it loaded.
  if (matcher.query.astGrep) return null;
  const parts = [
    matcher.query,
    matcher.afterwards ?? {},
    ...(matcher.doubts ?? []).flatMap(({ when }) => when ?? []),
    ...(matcher.replacements ?? []).flatMap(({ when }) => when ?? []),
    ...Object.values(matcher.utils),
  ].flatMap(partsOf);
  const regexes = [
    ...(matcher.text?.regexes ?? []),
    ...(matcher.text?.unless ?? []),
    ...(matcher.text?.unlessCode ?? []),
    ...(matcher.replacedBy ?? []),
    ...parts.flatMap((part) => TEXT_CONDITIONS.flatMap((name) => part[name] ?? [])),
  ];
  const problem = regexes.map(regexProblem).find(Boolean) ?? nameProblem(rule, matcher, parts);
  if (problem) return problem;
  if (
    rule.when !== "removed" &&
    (matcher.becomes ?? matcher.afterwards ?? matcher.removal ?? matcher.stillUsed)
  ) {
    return {
      cause: "has a field that only applies to removed code",
      remedy: "Add `when: removed` to the rule.",
    };
  }
  if (rule.when === "removed" && matcher.replacements) {
    return { cause: "has a `replace`, but removed code cannot be replaced", remedy: "Remove `replace`." };
  }
  const languages = languagesOf(rule, matcher);
  if (languages.length === 0 && !matcher.text) {
    return {
      cause: `needs a syntax tree, and ${matcher.languages.join(", ")} is read as text`,
      remedy: "Use a `regex`.",
    };
  }
  return new GrammarTrial(parts, languages);
}

function errorOf(rule: PatternRule, problems: readonly (Problem | null)[]): DiffruleError | null {
  const unfollowed = rule.taint
    .flatMap(({ languages }) => languages)
    .find((id) => !LANGUAGE_IDS.filter(hasFlows).includes(id));
  if (unfollowed) {
    const cause = `${rule.path}: \`taint\` names ${unfollowed}, in which values are not followed.`;
    return new DiffruleError("E_RULE_INVALID", cause, "Use `match` with `flows` for that language.");
  }
  const index = problems.findIndex(Boolean);
  const problem = problems[index];
  if (!problem) return null;
  const field = rule.matchers.length > 1 ? `match[${index}]` : "match";
  return new DiffruleError("E_RULE_INVALID", `${rule.path}: \`${field}\` ${problem.cause}.`, problem.remedy);
}

/** For each rule, the error if a part of it could never match, because it would otherwise call every file clean. */
export async function errorsInRules(
  rules: readonly PatternRule[],
  tools: AnalysisTools,
): Promise<(DiffruleError | null)[]> {
  const examined = rules.map((rule) => ({
    rule,
    outcomes: rule.matchers.map((each) => examine(rule, each)),
  }));
  await runTrials(
    examined.flatMap(({ outcomes }) => outcomes.filter((each) => each instanceof GrammarTrial)),
    tools,
  );
  return examined.map(({ rule, outcomes }) =>
    errorOf(
      rule,
      outcomes.map((each) => (each instanceof GrammarTrial ? each.problem : each)),
    ),
  );
}
