import { expect, test } from "@jest/globals";
import { OutOfTime } from "../../src/evaluation/time-limit.js";
import { runJobs } from "../../src/workspace/analysis-time.js";

/** No job comes near it, so all that can share a limit do. */
const AMPLE_MS = 100_000_000;

const job = (start) => ({ characters: 0, start, recover: (error) => ({ error }) });
const giving = (result) => job(() => () => result);
const fail = (message) => () => {
  throw new Error(message);
};

async function resultsOf(jobs, limitMs = AMPLE_MS) {
  const results = [];
  for await (const result of runJobs(jobs, limitMs)) results.push(result);
  return results;
}

test("quick jobs share a limit, and end in order once it is off", async () => {
  const events = [];
  const limits = new Set();
  const noting = (name) =>
    job((isLate) => {
      limits.add(isLate);
      events.push(`start ${name}`);
      return () => events.push(`end ${name}`);
    });
  await resultsOf([noting("a"), noting("b")]);
  expect(events).toEqual(["start a", "start b", "end a", "end b"]);
  expect(limits.size).toBe(1);
});

test("a failure costs only its own job, whether at the start or at the end", async () => {
  const jobs = [giving(1), job(fail("start")), giving(3), job(() => fail("end")), giving(5)];
  expect(await resultsOf(jobs)).toEqual([1, { error: Error("start") }, 3, { error: Error("end") }, 5]);
});

test("a job that never ends is stopped, and the next has a whole limit", async () => {
  const endless = job(() => {
    for (;;);
  });
  const telling = job((isLate) => {
    const wasLate = isLate();
    return () => wasLate;
  });
  expect(await resultsOf([giving(1), endless, telling], 1000)).toEqual([
    1,
    { error: expect.any(OutOfTime) },
    false,
  ]);
});

test("after a failure no job starts until it is asked for, since the parser may be damaged", async () => {
  let hasStarted = false;
  const later = job(() => {
    hasStarted = true;
    return () => null;
  });
  const results = runJobs([job(fail("damage")), later], AMPLE_MS);
  await results.next();
  expect(hasStarted).toBe(false);
  await results.next();
  expect(hasStarted).toBe(true);
});
