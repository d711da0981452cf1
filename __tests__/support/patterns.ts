import { createAnalyser } from "../../src/compose/analyser.js";
import { textFromHunks } from "../../src/diff/hunk-texts.js";
import { parseRuleFile } from "../../src/rules/rule-file.js";
import { changedFile } from "./changed-file.js";
import { engine } from "./syntax.js";

export const analyser = createAnalyser({ engine });

/** A rule from its front matter, given as YAML or as an object. */
export function patternRule(frontMatter, name = "house/rule") {
  const yaml = typeof frontMatter === "string" ? frontMatter : JSON.stringify(frontMatter);
  return parseRuleFile({
    name,
    path: `rules/${name}.md`,
    source: "user",
    text: `---\n${yaml}\n---\nA rule.`,
  });
}

/** A changed file from a sketch whose lines start with `+`, `-` or a space. */
export function sketch(path, lines) {
  const without = (marker) =>
    `${lines
      .filter((line) => line[0] !== marker)
      .map((line) => line.slice(1))
      .join("\n")}\n`;
  return changedFile(path, without("+"), without("-"));
}

/** The same change as a saved diff gives it, with no repository around it. */
export function asFragments(file) {
  return {
    ...file,
    text: "hunks",
    oldText: textFromHunks(file.hunks, "old"),
    newText: textFromHunks(file.hunks, "new"),
  };
}

export function violationsOf(analysis) {
  return analysis.patternPairs.flat().flatMap(({ verdict }) => verdict.violations ?? []);
}

/** The lines that a rule reports in `file`. Those of the old version are negative. */
export async function reportedLines(frontMatter, file, otherFiles = []) {
  const rule = patternRule(frontMatter);
  await analyser.validate([rule]);
  const [analysis] = await analyser.analyse([file], [rule], [file, ...otherFiles]);
  if (analysis.limit) throw new Error(analysis.limit);
  return violationsOf(analysis)
    .map(({ side, line }) => (side === "old" ? -line : line))
    .sort((a, b) => a - b);
}

/** The lines that a matcher reports in a new file. */
export function hitLines(match, path, source) {
  return reportedLines({ match }, changedFile(path, null, `${[source].flat().join("\n")}\n`));
}
