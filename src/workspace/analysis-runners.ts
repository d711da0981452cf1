import { Worker } from "node:worker_threads";
import type { ChangedFile } from "../change/types.js";
import { DiffruleError, type ErrorCode } from "../errors.js";
import { loweringJob } from "../evaluation/flows/lower-file.js";
import { type AnalysisTask, analysisJob, type FileOutcome } from "../evaluation/patterns/analyse-file.js";
import type { TimedJob } from "../evaluation/time-limit.js";
import type { FileAnalysis, FileTerms } from "../evaluation/types.js";
import type { SyntaxEngine } from "../syntax/engine.js";
import { runJobs, timeLimit } from "./analysis-time.js";

/** What a thread can be asked to make of a file. */
export interface Products {
  analysis: FileAnalysis;
  terms: FileTerms;
}

export type Product = keyof Products;

export interface Batch<Wanted extends Product = Product> {
  wanted: Wanted;
  files: ChangedFile[];
  /** Rules that have run out of time too often to be tried again. */
  stoppedRules: string[];
}

export interface RunnerSettings extends Omit<AnalysisTask, "stoppedRules"> {
  /** For one file. */
  timeLimitMs: number;
}

/** A thread that analyses files. */
export interface Runner {
  /** The outcomes in order. It stops short after a file that met a fault, and the rest are the caller's again. */
  run<Wanted extends Product>(batch: Batch<Wanted>): Promise<FileOutcome<Products[Wanted]>[]>;
  close(): void;
}

export type WorkerReply =
  { outcomes: FileOutcome<Products[Product]>[] } | { code: ErrorCode; cause: string; remedy: string };

export function localRunner(engine: SyntaxEngine, { timeLimitMs, ...task }: RunnerSettings): Runner {
  const tools = { engine, withinTime: timeLimit(timeLimitMs) };
  const makers: {
    [Wanted in Product]: (
      file: ChangedFile,
      stoppedRules: string[],
    ) => Promise<TimedJob<FileOutcome<Products[Wanted]>>>;
  } = {
    analysis: (file, stoppedRules) => analysisJob(file, { ...task, stoppedRules }, tools),
    terms: (file) => loweringJob(file, engine),
  };
  return {
    async run({ wanted, files, stoppedRules }) {
      const jobs = [];
      for (const file of files) jobs.push(await makers[wanted](file, stoppedRules));
      const outcomes = [];
      for await (const outcome of runJobs(jobs, timeLimitMs)) {
        outcomes.push(outcome);
        if (outcome.damagedEngine || outcome.slowRule !== null) break;
      }
      return outcomes;
    },
    close() {},
  };
}

/** Recent versions of Node would give each thread far more, which adds up over four of them. */
const YOUNG_HEAP_MB = 48;

/** A thread that has been started. It holds no process open until it is given its settings. */
export interface IdleWorker {
  employ(settings: RunnerSettings): Runner;
  close(): void;
}

export function startWorker(entry: URL): IdleWorker {
  const worker = new Worker(entry, { resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB } });
  let pending: { resolve(reply: WorkerReply): void; reject(error: unknown): void } | undefined;
  let failure: unknown;
  const fail = (error: unknown) => {
    failure ??= error;
    pending?.reject(failure);
  };
  worker.on("message", (reply: WorkerReply) => pending?.resolve(reply));
  worker.on("error", fail);
  worker.on("exit", (code) => fail(new Error(`An analysis thread ended early, with code ${code}.`)));
  worker.unref();
  const close = () => void worker.terminate();
  const runner: Runner = {
    async run<Wanted extends Product>(batch: Batch<Wanted>) {
      if (failure) throw failure;
      const reply = await new Promise<WorkerReply>((resolve, reject) => {
        pending = { resolve, reject };
        worker.postMessage(batch);
      });
      if ("code" in reply) throw new DiffruleError(reply.code, reply.cause, reply.remedy);
      return reply.outcomes as FileOutcome<Products[Wanted]>[];
    },
    close,
  };
  return {
    employ(settings) {
      worker.ref();
      worker.postMessage(settings);
      return runner;
    },
    close,
  };
}
