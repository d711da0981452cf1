import { join } from "node:path";
import { PROJECT_ROOT } from "../../__tests__/support/bundle.js";
import { REPOSITORY, startGitHub } from "../../__tests__/support/github-server.js";
import { startModelServer } from "../../__tests__/support/model-server.js";
import { createRepository, temporaryFolder } from "../../__tests__/support/repository.js";
import { FLOW_SHAPES, type FlowShape } from "./flow-shapes.js";
import { astGrep, EARLIER, floor, semgrep, versionOf } from "./peers.js";
import { type Command, medianSeconds, run, runOnce } from "./processes.js";
import {
  asEarlier,
  commitEdit,
  ensure,
  folderWith,
  onlyRules,
  review,
  shown,
  times,
  withoutBytecode,
} from "./reviews.js";
import { sharedRuleFiles } from "./shared-rules.js";
import { asNewCode, type Edit, editFunctions, generatedFiles, repositoryFiles } from "./sources.js";

export interface BenchSettings {
  rounds: number;
  /** Where the files of the first four rows, and of `all`, come from. */
  repository: string | undefined;
}

export interface Row {
  work: string;
  target: string;
  measure(settings: BenchSettings): Promise<{ result: string; isMet: boolean }>;
}

/** Three changed functions in each of `count` files. */
function typicalChange(count: number, { repository }: BenchSettings) {
  return commitEdit(
    editFunctions(repository ? repositoryFiles(repository, count) : generatedFiles(count, 20), 3),
  );
}

const saving = (edit: Edit) => review(commitEdit(edit), "HEAD", "--output", temporaryFolder());

function flowGrowth({ work, edit }: FlowShape): Row {
  const finding = (count: number): Command => {
    const command = review(commitEdit(edit(count)), "HEAD");
    const check = (stdout: string) => {
      command.check?.(stdout);
      ensure(
        JSON.parse(stdout).feedback.some(({ trace }: { trace?: unknown }) => trace),
        "a finding with a trace",
      );
    };
    return { ...command, check };
  };
  return {
    work,
    target: "At most 12× a tenth of it",
    async measure({ rounds }) {
      const { whole, tenth } = await medianSeconds(
        { whole: finding(2000), tenth: finding(200) },
        Math.min(rounds, 3),
      );
      return {
        result: `${shown(whole)} against ${shown(tenth)}: ${times(whole / tenth)}`,
        isMet: whole <= 12 * tenth,
      };
    },
  };
}

export const ROWS: Record<string, Row> = {
  pack: {
    work: "20 changed files, the whole built-in pack",
    target: "At most 4× the floor, under 200 MB",
    async measure(settings) {
      const change = typicalChange(20, settings);
      const diffrule = review(change, "HEAD");
      const parsing = { program: process.execPath, args: [floor(), ...change.paths], cwd: change.root };
      const time = await medianSeconds(
        { diffrule, cold: withoutBytecode(diffrule), parsing, earlier: asEarlier(diffrule) },
        settings.rounds,
      );
      const [ratio, { megabytes }] = [time.diffrule / time.parsing, await runOnce(diffrule)];
      return {
        result: `${shown(time.diffrule)} against ${shown(time.parsing)}: ${times(ratio)}; ${megabytes} MB. Without saved bytecode: ${shown(time.cold)}. ${EARLIER}: ${shown(time.earlier)}`,
        isMet: ratio <= 4 && megabytes < 200,
      };
    },
  },
  semgrep: {
    work: "The same files, 30 shared rules",
    target: "At least 5× faster than semgrep",
    async measure(settings) {
      const [change, rules, program] = [
        typicalChange(20, settings),
        folderWith(sharedRuleFiles()),
        semgrep(),
      ];
      const peer: Command = {
        program,
        args: [
          "scan",
          "--config",
          join(rules, "semgrep.yml"),
          "--metrics",
          "off",
          "--disable-version-check",
          "--json",
          "--quiet",
          ...change.paths,
        ],
        cwd: change.root,
        check(stdout) {
          const { results, errors } = JSON.parse(stdout);
          ensure(
            results.length > 0 && !errors.some(({ level }: { level: string }) => level === "error"),
            "findings from semgrep, and no error",
          );
        },
      };
      const diffrule = review(change, "HEAD", ...onlyRules(join(rules, "diffrule")));
      const time = await medianSeconds({ diffrule, cold: withoutBytecode(diffrule), peer }, settings.rounds);
      const ratio = time.peer / time.diffrule;
      return {
        result: `${shown(time.diffrule)} against ${shown(time.peer)} (semgrep ${versionOf(program)}): ${times(ratio)} faster. Without saved bytecode: ${shown(time.cold)}`,
        isMet: ratio >= 5,
      };
    },
  },
  "ast-grep": {
    work: "200 files with 3 changed functions each, 30 shared rules",
    target: "At most 5× native ast-grep",
    async measure(settings) {
      const [change, rules, program] = [
        typicalChange(200, settings),
        folderWith(sharedRuleFiles()),
        astGrep(),
      ];
      const peer: Command = {
        program,
        args: [
          "scan",
          "--config",
          join(rules, "sgconfig.yml"),
          "--threads",
          "2",
          "--json=compact",
          ...change.paths,
        ],
        cwd: change.root,
        check: (stdout) => ensure(JSON.parse(stdout).length > 0, "findings from ast-grep"),
      };
      const time = await medianSeconds(
        { diffrule: review(change, "HEAD", ...onlyRules(join(rules, "diffrule"))), peer },
        settings.rounds,
      );
      const ratio = time.diffrule / time.peer;
      return {
        result: `${shown(time.diffrule)} against ${shown(time.peer)} (ast-grep ${versionOf(program)}): ${times(ratio)}`,
        isMet: ratio <= 5,
      };
    },
  },
  application: {
    work: "150 files of a real application as new code, the whole pack",
    target: `No slower than ${EARLIER}`,
    async measure({ repository, rounds }) {
      const edit = repository ? asNewCode(repository, "HEAD", 150) : asNewCode(PROJECT_ROOT, EARLIER, 150);
      const diffrule = review(commitEdit(edit), "HEAD");
      const time = await medianSeconds({ diffrule, earlier: asEarlier(diffrule) }, rounds);
      const ratio = time.diffrule / time.earlier;
      return {
        result: `${shown(time.diffrule)} against ${shown(time.earlier)}: ${times(ratio, 2)}`,
        isMet: ratio <= 1,
      };
    },
  },
  "many-files": {
    work: "3,000 files and 300,000 changed lines, the whole pack, all output files",
    target: `Two thirds of ${EARLIER}'s time, under 600 MB`,
    async measure() {
      const files = (count: number) => saving(editFunctions(generatedFiles(count, 10), 10, 10));
      const command = files(3000);
      const tenth = await runOnce(files(300));
      const whole = await runOnce(command);
      const earlier = await runOnce(asEarlier(command));
      const both = ({ seconds, megabytes }: typeof whole) => `${seconds.toFixed(0)} s and ${megabytes} MB`;
      return {
        result: `${both(whole)} against ${both(earlier)}; ${times(whole.seconds / tenth.seconds)} the time of 300 files`,
        isMet: whole.seconds <= (earlier.seconds * 2) / 3 && whole.megabytes < 600,
      };
    },
  },
  "long-file": {
    work: "One file of over 20,000 lines with 2,000 hunks, the whole pack, all output files",
    target: "At most 12× a tenth of it, under 1 GB",
    async measure() {
      const functions = (count: number) => saving(editFunctions(generatedFiles(1, count), count, 1));
      const tenth = await runOnce(functions(200));
      const { seconds, megabytes } = await runOnce(functions(2000));
      const ratio = seconds / tenth.seconds;
      return {
        result: `${shown(seconds)} against ${shown(tenth.seconds)}: ${times(ratio)}; ${megabytes} MB`,
        isMet: ratio <= 12 && megabytes < 1024,
      };
    },
  },
  ...Object.fromEntries(Object.entries(FLOW_SHAPES).map(([name, shape]) => [name, flowGrowth(shape)])),
  all: {
    work: "`review --all --rule` on at least 5,000 files",
    target: "Under 1 GB",
    async measure({ repository }) {
      const cwd = repository ?? createRepository(generatedFiles(5000, 10)).root;
      const rules = folderWith({
        "one.md": "---\nmatch: [console.log($$$), $_.logger.debug($$$), $_.trim()]\n---\nA trial.\n",
      });
      let covered = "";
      const check = (stdout: string) => {
        const { files, feedback, coverage } = JSON.parse(stdout);
        ensure(
          files.length >= 5000 && feedback.length > 0 && coverage.failed === 0,
          "findings in a review of 5,000 files",
        );
        covered = `${files.length} files, ${feedback.length} findings`;
      };
      const command = review({ root: cwd, paths: [] }, "--all", "--rule", "one", "--rules", rules);
      const { seconds, megabytes } = await runOnce({ ...command, check });
      return { result: `${covered}: ${megabytes} MB, ${seconds.toFixed(0)} s`, isMet: megabytes < 1024 };
    },
  },
  github: {
    work: "GitHub requests for 300 files, context included",
    target: "At most 25",
    async measure() {
      const change = commitEdit(editFunctions(generatedFiles(300, 20), 3));
      const server = await startGitHub(change);
      try {
        server.openPull();
        const command = review(
          { ...change, root: temporaryFolder() },
          "#42",
          "--repo",
          `${REPOSITORY.owner}/${REPOSITORY.repo}`,
        );
        await run({ ...command, env: { GITHUB_API_URL: server.apiUrl, GITHUB_TOKEN: "stand-in" } });
        return { result: `${server.requests.length} requests`, isMet: server.requests.length <= 25 };
      } finally {
        await server.close();
      }
    },
  },
  model: {
    work: "400 model calls of 200 ms at concurrency 8",
    target: "Within 15% of 10 s",
    async measure({ rounds }) {
      const change = commitEdit(editFunctions(generatedFiles(10, 5), 5));
      const rules = folderWith(
        Object.fromEntries(
          Array.from({ length: 8 }, (_, index) => [`rule-${index}.md`, `Keep to convention ${index}.\n`]),
        ),
      );
      const server = await startModelServer(() => ({ delay: 200 }));
      try {
        const model = [
          "--model",
          "openai-compatible/stand-in",
          "--model-base-url",
          server.url,
          "--concurrency",
          "8",
          "--no-cache",
        ];
        const check = () =>
          ensure(
            server.requests.splice(0).filter(({ isOverview }) => !isOverview).length === 400,
            "400 calls",
          );
        const { diffrule } = await medianSeconds(
          { diffrule: { ...review(change, "HEAD", ...onlyRules(rules), ...model), check } },
          Math.min(rounds, 3),
        );
        return {
          result: `${shown(diffrule)}: ${Math.round(diffrule * 10 - 100)}% over`,
          isMet: diffrule <= 11.5,
        };
      } finally {
        await server.close();
      }
    },
  },
};
