import { runCli } from "./bundle.js";
import { createRepository } from "./repository.js";

export const RULES = ".github/review-rules";
export const CONFIG = ".github/diffrule.yml";

export function ruleFile(fields, text = "The reason.") {
  return `---\n${fields}\n---\n${text}\n`;
}

export const NO_CONSOLE = ruleFile(
  "description: Use the logger.\nseverity: must-fix\nmatch: { pattern: console.log($$$A) }\nmessage: Call `log.info`.",
);

/** A function with these lines as its body. */
export function functionOf(name, ...body) {
  return `export function ${name}(order) {\n${body.map((line) => `  ${line}\n`).join("")}}\n`;
}

/** A repository with `base` on main and `change` on the branch `feature`, and a way to run diffrule in it. */
export function createProject(base, change, branch = "feature") {
  const repository = createRepository(base);
  if (change) {
    repository.git("checkout", "--quiet", "-b", branch);
    repository.commit(change);
  }
  const run = (args, options = {}) => runCli(args, { cwd: repository.root, ...options });
  /** Reviews with the project's own rules alone, and gives the JSON with the exit code and standard error. */
  const review = async (...args) => {
    const { code, stdout, stderr, json } = await run([
      "review",
      "--no-builtin-rules",
      "--format",
      "json",
      ...args,
    ]);
    return { ...(stdout === "" ? {} : json()), code, stderr };
  };
  return { ...repository, run, review };
}

export const placesOf = (findings) => findings.map(({ file, lineNumber }) => `${file}:${lineNumber}`);
