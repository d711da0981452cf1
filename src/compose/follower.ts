import { messageOf } from "../errors.js";
import { OutOfTime, type TimedJob } from "../evaluation/time-limit.js";
import type { FileAnalyser, FlowRequest, FollowedFlows } from "../evaluation/types.js";
import type { Codebase } from "../flow/flow.js";
import type { Framework } from "../flow/vocabulary/schema.js";
import { runJobs } from "../workspace/analysis-time.js";

/** The engine counts its own work, so the clock is a last resort. Past this, it would only be met again. */
const MOST_TIMEOUTS = 5;

/** Finding a file may unpack it, and Node aborts if the time limit cuts zlib off while it starts. */
function stoppingEarly(codebase: Codebase, isLate: () => boolean): Codebase {
  return {
    find(request) {
      if (isLate()) throw new OutOfTime();
      return codebase.find(request);
    },
  };
}

const stopped = (cause: string): FollowedFlows => ({
  flows: [],
  wanted: [],
  exhausted: [],
  supplied: [],
  limit: `Following values ${cause}, so no flow is reported from the file.`,
});

/** The flow engine behind a time limit. It and its vocabulary are loaded on first use. */
export function createFollower(
  frameworks: () => Promise<Framework[]>,
  timeLimitMs: number,
): FileAnalyser["follow"] {
  let timeouts = 0;
  let engine: ReturnType<typeof load> | undefined;

  async function load() {
    const [{ flowFinder }, { Vocabulary }, known] = await Promise.all([
      import("../flow/find-flows.js"),
      import("../flow/vocabulary/vocabulary.js"),
      frameworks(),
    ]);
    return flowFinder(new Vocabulary(known));
  }

  function recover(error: unknown): FollowedFlows {
    if (!(error instanceof OutOfTime)) return stopped(`failed (${messageOf(error)})`);
    timeouts++;
    return stopped("ran out of time");
  }

  return async (searches) => {
    if (searches.length === 0) return [];
    engine ??= load();
    const findFlows = await engine;
    const jobOf = ({ entries, codebase }: FlowRequest): TimedJob<FollowedFlows> => ({
      characters: 0,
      start(isLate) {
        if (timeouts >= MOST_TIMEOUTS) return () => stopped("had run out of time too often");
        const results = findFlows(entries, stoppingEarly(codebase, isLate));
        return () => ({ ...results, limit: null });
      },
      recover,
    });
    const followed: FollowedFlows[] = [];
    for await (const flows of runJobs(searches.map(jobOf), timeLimitMs)) followed.push(flows);
    return followed;
  };
}
