import type { Files } from "./sources.js";

/** Patterns that mean the same to diffrule, ast-grep and semgrep. */
const PATTERNS = [
  "console.log($$$)",
  "console.debug($$$)",
  "eval($A)",
  "new Function($$$)",
  "$A.innerHTML = $B",
  "document.write($$$)",
  "setTimeout($A, 0)",
  "Math.random()",
  "JSON.parse(JSON.stringify($A))",
  "parseInt($A)",
  "$A == null",
  "$A != null",
  "$A === $A",
  "$A.length === 0",
  "$A.indexOf($B) === -1",
  "$A.filter($B).length",
  "$A.map($B).flat()",
  "$A.sort()",
  "$A.then($B, $C)",
  "$A.hasOwnProperty($B)",
  "new Array($A)",
  "new Buffer($$$)",
  "new RegExp($A)",
  "process.exit($$$)",
  "Object.assign({}, $$$)",
  "fetch($A)",
  "$A.query($B + $C)",
  "crypto.createHash($A)",
  "fs.readFileSync($$$)",
  "await Promise.resolve($A)",
];

/** Each tool's form of the rules. JSON is valid YAML. */
export function sharedRuleFiles(): Files {
  const rules = PATTERNS.map((pattern, index) => ({ id: `rule-${index + 1}`, pattern }));
  const semgrep = rules.map(({ id, pattern }) => ({
    id,
    pattern: pattern.replaceAll("$$$", "..."),
    languages: ["typescript"],
    message: id,
    severity: "WARNING",
  }));
  return Object.fromEntries([
    ...rules.map(({ id, pattern }) => [
      `diffrule/${id}.md`,
      `---\nmatch:\n  language: typescript\n  pattern: ${JSON.stringify(pattern)}\n---\nAvoid this.\n`,
    ]),
    ...rules.map(({ id, pattern }) => [
      `ast-grep/${id}.yml`,
      JSON.stringify({ id, language: "typescript", rule: { pattern } }),
    ]),
    ["sgconfig.yml", "ruleDirs: [ast-grep]\n"],
    ["semgrep.yml", JSON.stringify({ rules: semgrep })],
  ]);
}
