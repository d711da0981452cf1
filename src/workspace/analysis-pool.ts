import type { ChangedFile } from "../change/types.js";
import type { Product, Products, Runner } from "./analysis-runners.js";

/** Small enough for the threads to finish together, large enough to repay a message. */
const BATCH_CHARACTERS = 100_000;
/** Otherwise one runaway pattern would cost the time limit again for every file. */
const TIMEOUTS_PER_RULE = 2;

export function sizeOf(file: ChangedFile): number {
  return (file.newText ?? file.oldText)?.length ?? 0;
}

interface Task {
  file: ChangedFile;
  index: number;
}

/** Shares files among threads, and replaces a thread whose parser may be damaged. */
export class AnalysisPool {
  /** How often each rule has run out of time. */
  private readonly timeouts = new Map<string, number>();

  async run<Wanted extends Product>(
    wanted: Wanted,
    files: readonly ChangedFile[],
    /** One that is promised joins when it is free. */
    runners: readonly (Runner | Promise<Runner>)[],
    replace: (damaged: Runner) => Runner,
  ): Promise<Products[Wanted][]> {
    // Taken from the end, so the largest files come first and the threads finish together.
    const queue = files
      .map((file, index): Task => ({ file, index }))
      .sort((left, right) => sizeOf(left.file) - sizeOf(right.file));
    const analyses = new Array<Products[Wanted]>(files.length);
    const drain = async (first: Runner | Promise<Runner>) => {
      let runner = first instanceof Promise ? await first : first;
      try {
        while (queue.length > 0) {
          const tasks = takeBatch(queue);
          const outcomes = await runner.run({
            wanted,
            files: tasks.map(({ file }) => file),
            stoppedRules: this.stoppedRules(),
          });
          for (const [at, task] of tasks.entries()) {
            const outcome = outcomes[at];
            if (outcome) analyses[task.index] = outcome.analysis;
            else queue.push(task);
          }
          const { slowRule = null, damagedEngine } = outcomes.at(-1) ?? {};
          if (slowRule !== null) this.timeouts.set(slowRule, (this.timeouts.get(slowRule) ?? 0) + 1);
          if (damagedEngine) {
            runner.close();
            runner = replace(runner);
          }
        }
      } finally {
        queue.length = 0;
        runner.close();
      }
    };
    await Promise.all(runners.map(drain));
    return analyses;
  }

  private stoppedRules(): string[] {
    return [...this.timeouts].flatMap(([rule, count]) => (count >= TIMEOUTS_PER_RULE ? rule : []));
  }
}

function takeBatch(queue: Task[]): Task[] {
  const tasks: Task[] = [];
  for (let size = 0; size < BATCH_CHARACTERS; ) {
    const task = queue.pop();
    if (!task) break;
    tasks.push(task);
    size += sizeOf(task.file);
  }
  return tasks;
}
