/** Runs actionlint on `.github/workflows/` and on every whole workflow in the README and the docs. */
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { fromMarkdown } from "mdast-util-from-markdown";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

interface Workflow {
  path: string;
  text: string;
}

function filesIn(folder: string, extension: string): string[] {
  const names = readdirSync(join(ROOT, folder)).filter((name) => name.endsWith(extension));
  return names.map((name) => join(folder, name));
}

function read(path: string): Workflow {
  return { path, text: readFileSync(join(ROOT, path), "utf8") };
}

function workflowsIn({ path, text }: Workflow): Workflow[] {
  return fromMarkdown(text).children.flatMap((node) => {
    if (node.type !== "code" || !/^ya?ml$/.test(node.lang ?? "") || !/^jobs:/m.test(node.value)) return [];
    // Blank lines keep actionlint's line numbers those of the page.
    const padding = "\n".repeat(node.position?.start.line ?? 0);
    // actionlint checks inputs and outputs against action.yml only for a local action.
    return { path, text: `${padding}${node.value.replaceAll("OWNER/diffrule@v1", "./")}\n` };
  });
}

function passes({ path, text }: Workflow): boolean {
  const { status, error } = spawnSync("actionlint", ["-stdin-filename", path, "-"], {
    cwd: ROOT,
    input: text,
    stdio: ["pipe", "inherit", "inherit"],
  });
  if (error) {
    console.error(`Cannot run actionlint (${error.message}). Install it, from conda-forge for example.`);
    process.exit(2);
  }
  return status === 0;
}

// The page of built-in rules shows workflows that are faulty on purpose.
const pages = [...filesIn(".", ".md"), ...filesIn("docs", ".md")]
  .filter((path) => !/docs.rules\.md$/.test(path))
  .map(read);
const workflows = [...filesIn(".github/workflows", ".yml").map(read), ...pages.flatMap(workflowsIn)];
const failures = workflows.filter((workflow) => !passes(workflow)).length;
console.log(`${workflows.length - failures} of ${workflows.length} workflows pass actionlint.`);
process.exitCode = failures === 0 ? 0 : 1;
