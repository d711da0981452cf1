import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { PROJECT_ROOT, startBundle } from "./bundle.js";
import { closeAfterTest, servePullRequest } from "./pull-request.js";
import { temporaryFolder } from "./repository.js";
import { startRunnerServices } from "./runner-services.js";

export const ACTION = parse(readFileSync(join(PROJECT_ROOT, "action.yml"), "utf8"));
const DEFAULTS = Object.fromEntries(
  Object.entries(ACTION.inputs).map(([name, input]) => [name, input.default ?? ""]),
);

/** A pull request as `servePullRequest` gives it, with a job whose `run` and `start` take the Action as a step. */
export async function jobFor(base, changes, options) {
  const served = await servePullRequest(base, changes, options);
  const services = closeAfterTest(await startRunnerServices());
  const workspace = temporaryFolder();
  const runnerTemp = temporaryFolder();
  let steps = 0;

  /** Starts the bundle as the runner does: inputs and the event through the environment, results through files. */
  function start(
    inputs = {},
    { event = "pull_request", payload = { pull_request: served.pull }, env = {} } = {},
  ) {
    const folder = temporaryFolder();
    const file = (name, text = "") => {
      writeFileSync(join(folder, name), text);
      return join(folder, name);
    };
    const given = Object.entries({ ...DEFAULTS, "github-token": "workflow-token", ...inputs });
    const stepEnv = {
      ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)])),
      ...services.env,
      GITHUB_ACTIONS: "true",
      GITHUB_ACTION: `step-${++steps}`,
      GITHUB_API_URL: served.server.apiUrl,
      GITHUB_REPOSITORY: "acme/shop",
      GITHUB_WORKSPACE: workspace,
      GITHUB_EVENT_NAME: event,
      GITHUB_EVENT_PATH: file("event.json", JSON.stringify(payload)),
      GITHUB_OUTPUT: file("output"),
      GITHUB_STEP_SUMMARY: file("summary"),
      RUNNER_TEMP: runnerTemp,
      ...env,
    };
    const { child, finished } = startBundle("action.js", [], { cwd: workspace, env: stepEnv });
    const read = (name) => readFileSync(join(folder, name), "utf8");
    const results = finished.then(({ code, stdout, stderr }) => {
      const outputs = parseOutputs(read("output"));
      const log = stdout + stderr;
      const commands = parseCommands(log);
      const messages = (level) => commands.filter(({ name }) => name === level).map(({ message }) => message);
      return {
        code,
        log,
        commands,
        warnings: messages("warning"),
        errors: messages("error"),
        outputs,
        result: outputs.result && JSON.parse(outputs.result),
        summary: read("summary"),
        review: () => JSON.parse(readFileSync(outputs["result-file"], "utf8")),
      };
    });
    return { child, finished: results };
  }

  return { ...served, services, workspace, runnerTemp, start, run: (...step) => start(...step).finished };
}

function parseOutputs(text) {
  const entries = [...text.matchAll(/^([\w-]+)<<(\S+)\r?\n(.*?)\r?\n\2\r?$/gms)];
  return Object.fromEntries(entries.map(([, name, , value]) => [name, value]));
}

/** Every line that the runner would obey, in either syntax. */
function parseCommands(log) {
  return log.split(/\r\n?|\n/).flatMap((line) => {
    const [, name, properties = "", message] =
      /^\s*::([\w-]+)(?: (.*?))?::(.*)$/.exec(line) ?? /##\[([\w-]+)(.*?)\](.*)$/.exec(line) ?? [];
    return name ? { name, properties, message: message.replaceAll("%0A", "\n") } : [];
  });
}

/** A pattern rule in the default folder, which reports each call of `name`. */
export function forbidding(name, severity = "should-fix") {
  const rule = `---\nseverity: ${severity}\nmatch:\n  regex: ${name}\\(\nmessage: Do not call it.\n---\nIt is not allowed.\n`;
  return { [`.github/review-rules/no-${name}.md`]: rule };
}

/** Only the test's own rules run. */
export const OWN_RULES = { "builtin-rules": false };
