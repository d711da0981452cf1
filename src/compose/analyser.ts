import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { ChangedFile } from "../change/types.js";
import { UNPACKED_CHARACTERS } from "../evaluation/flows/kept-terms.js";
import { errorsInRules } from "../evaluation/patterns/validate-rule.js";
import type { FileAnalyser } from "../evaluation/types.js";
import { checkTaintNames, combineFrameworks } from "../flow/vocabulary/framework-folder.js";
import type { Framework } from "../flow/vocabulary/schema.js";
import { RuleFaults } from "../rules/invalid-rules.js";
import type { PatternRule } from "../rules/types.js";
import type { SyntaxEngine } from "../syntax/engine.js";
import { AnalysisPool, sizeOf } from "../workspace/analysis-pool.js";
import {
  type IdleWorker,
  localRunner,
  type Product,
  type Runner,
  startWorker,
} from "../workspace/analysis-runners.js";
import { TIME_LIMIT_MS, timeLimit } from "../workspace/analysis-time.js";
import { readWasm } from "../workspace/grammars.js";
import { loadFrameworks } from "./builtin-frameworks.js";
import { createFollower } from "./follower.js";
import { sharedEngine } from "./syntax-engine.js";

export interface AnalyserOptions {
  engine: SyntaxEngine;
  /** For parsing and matching one small file. A large one gets more. */
  timeLimitMs: number;
  /** The bundled `analysis-worker.js`. Where it is absent, as when the source runs, one thread does it all. */
  workerEntry: URL;
  /** How much source makes another thread worth its start. */
  charactersPerThread: number;
  maxThreads: number;
  /** A team's files of the vocabulary. */
  ownFrameworks: readonly Framework[];
}

export interface Analyser extends FileAnalyser {
  /** Starts the threads that these files will want, so that they load while this one looks for secrets. */
  expect(files: readonly ChangedFile[]): Promise<void>;
  /** Ends the threads of an analysis that is still running. */
  close(): void;
}

/** A thread that takes over all analyses repays its start sooner than one that only shares them. */
const SHARE_FOR_OTHER_WORK = 0.4;

const sizeOfAll = (files: readonly ChangedFile[]) => files.reduce((total, file) => total + sizeOf(file), 0);

export function createAnalyser({
  engine = sharedEngine,
  timeLimitMs = TIME_LIMIT_MS,
  workerEntry = new URL("analysis-worker.js", import.meta.url),
  charactersPerThread = 600_000,
  maxThreads = Math.min(availableParallelism(), 4),
  ownFrameworks = [],
}: Partial<AnalyserOptions> = {}): Analyser {
  const pool = new AnalysisPool();
  const workers = new Set<Runner>();
  const idle: IdleWorker[] = [];
  const hasWorkers = existsSync(workerEntry);
  let isEngineDamaged = false;
  /** Ends with the work that this thread does in place of analyses. */
  let occupation: Promise<void> | undefined;
  let loaded: Promise<Framework[]> | undefined;

  function frameworks(): Promise<Framework[]> {
    loaded ??= loadFrameworks(ownFrameworks);
    return loaded;
  }

  function end(some: Iterable<Runner>): void {
    for (const worker of some) {
      worker.close();
      workers.delete(worker);
    }
  }

  /** The work parses the files a second time. Where threads share the analyses anyway, that costs what it saves. */
  function repaysOtherWork(files: readonly ChangedFile[]): boolean {
    const shares = sizeOfAll(files) / charactersPerThread;
    return shares >= SHARE_FOR_OTHER_WORK && shares < 2;
  }

  function helpersFor(files: readonly ChangedFile[], isBusy: boolean): number {
    const repaid = Math.min(files.length, Math.floor(sizeOfAll(files) / charactersPerThread));
    const wanted = isBusy ? Math.max(1, repaid) : repaid - 1;
    return hasWorkers ? Math.min(wanted, maxThreads - 1 - workers.size) : 0;
  }

  async function make<Wanted extends Product>(
    wanted: Wanted,
    files: readonly ChangedFile[],
    rules: readonly PatternRule[],
    withTerms = false,
  ) {
    if (files.length === 0) return [];
    const busy = wanted === "analysis" ? occupation : undefined;
    const termForm = sizeOfAll(files) > UNPACKED_CHARACTERS ? "packed" : "plain";
    const settings = { rules, timeLimitMs, termForm: withTerms && !busy ? termForm : null } as const;
    const local = localRunner(engine, settings);
    // Several analyses can be under way, as when a model's requests gather their context.
    const started: Runner[] = [];
    const freshRunner = () => {
      if (!hasWorkers) return local;
      const worker = (idle.pop() ?? startWorker(workerEntry)).employ(settings);
      started.push(worker);
      workers.add(worker);
      return worker;
    };
    const helpers = Array.from({ length: helpersFor(files, busy !== undefined) }, freshRunner);
    const own = () => (isEngineDamaged ? freshRunner() : local);
    try {
      return await pool.run(wanted, files, [...helpers, busy?.then(own) ?? own()], (damaged) => {
        isEngineDamaged ||= damaged === local;
        return freshRunner();
      });
    } finally {
      end(started);
    }
  }

  return {
    async validate(rules, moreFrameworks = []) {
      const errors = await errorsInRules(rules, { engine, withinTime: timeLimit(timeLimitMs) });
      const checkNames = async (rule: PatternRule) =>
        checkTaintNames(rule, combineFrameworks([...(await frameworks()), ...moreFrameworks]));
      const faults = new RuleFaults();
      for (const [index, rule] of rules.entries()) {
        if (errors[index]) faults.add(errors[index]);
        // A team's file may replace the only framework with a kind that one of our rules names.
        else if (rule.taint.length > 0 && rule.source !== "builtin")
          await faults.attempt(() => checkNames(rule));
      }
      faults.throwIfAny();
    },
    analyse: (files, rules, withTerms) => make("analysis", files, rules, withTerms),
    lower: (files) => make("terms", files, []),
    meanwhile(files, work) {
      if (!repaysOtherWork(files) || !hasWorkers || maxThreads < 2) return undefined;
      const result = work();
      occupation = Promise.allSettled([result]).then(() => {
        occupation = undefined;
      });
      return result;
    },
    follow: createFollower(frameworks, timeLimitMs),
    async expect(files) {
      const count = helpersFor(files, repaysOtherWork(files));
      // The parser is optimised only if this thread is the first to compile it.
      if (count > 0) await readWasm("runtime");
      while (idle.length < count) idle.push(startWorker(workerEntry));
    },
    close() {
      for (const worker of idle.splice(0)) worker.close();
      end(workers);
    },
  };
}
