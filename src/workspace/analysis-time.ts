import { setImmediate as nextTurn } from "node:timers/promises";
import { createContext, Script } from "node:vm";
import { systemCodeOf } from "../errors.js";
import { OutOfTime, type TimedJob, type WithinTime } from "../evaluation/time-limit.js";

/** For parsing and matching one small file. */
export const TIME_LIMIT_MS = 10_000;
/** A large file gets the time limit once more for each of these. */
const CHARACTERS_PER_LIMIT = 500_000;
const MOST_LIMITS = 5;
/** Until this much of a limit has gone, one more job may start under it. */
const SHARED_PART = 0.005;

let sandbox: { script: Script; context: { work?: () => unknown } } | undefined;

/** Bounds synchronous work. A script's time limit is the one way to stop a loop in JavaScript or wasm alike. */
export function timeLimit(baseMs: number): WithinTime {
  return <Result>(characters: number, work: (isLate: () => boolean) => Result): Result => {
    sandbox ??= { script: new Script("work()"), context: createContext({}) };
    const { script, context } = sandbox;
    const milliseconds = Math.ceil(baseMs * Math.min(MOST_LIMITS, 1 + characters / CHARACTERS_PER_LIMIT));
    const late = performance.now() + milliseconds * 0.8;
    // V8 makes a function that is written straight into a property long-lived, and with it all that `work` holds.
    const bounded = () => work(() => performance.now() > late);
    context.work = bounded;
    try {
      return script.runInContext(context, { timeout: milliseconds });
    } catch (error) {
      throw systemCodeOf(error) === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? new OutOfTime() : error;
    } finally {
      context.work = undefined;
    }
  };
}

/** Runs the first job, and those that can start a moment after it, under one limit. A failure is the last. */
function startSome<Result>(jobs: readonly TimedJob<Result>[], baseMs: number): (() => Result)[] {
  const endings: (() => Result)[] = [];
  const closed = performance.now() + baseMs * SHARED_PART;
  const characters = jobs.reduce((most, job) => Math.max(most, job.characters), 0);
  let running = 0;
  try {
    timeLimit(baseMs)(characters, (isLate) => {
      for (const job of jobs) {
        running = endings.length;
        endings.push(job.start(isLate));
        if (performance.now() > closed) break;
      }
    });
  } catch (error) {
    endings[running] = () => {
      throw error;
    };
  }
  return endings;
}

function resultOf<Result>(job: TimedJob<Result>, ending: () => Result): Result {
  try {
    return ending();
  } catch (error) {
    return job.recover(error);
  }
}

/** The jobs' results in order. Each limit starts and awaits a thread, so quick jobs share one. */
export async function* runJobs<Result>(
  jobs: readonly TimedJob<Result>[],
  baseMs: number,
): AsyncGenerator<Result> {
  let endings: (() => Result)[] = [];
  for (const [index, job] of jobs.entries()) {
    if (endings.length === 0) {
      // Lets the other threads be given work, and a signal be heard.
      await nextTurn();
      endings = startSome(jobs.slice(index), baseMs);
    }
    yield resultOf(job, endings.shift() as () => Result);
  }
}
