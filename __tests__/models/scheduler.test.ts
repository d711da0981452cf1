import { setImmediate as settled, setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "@jest/globals";
import { Scheduler } from "../../src/models/scheduler.js";

/** Queues a request for each prefix. Each `round()` ends those that are running and says how many they were. */
function queue(prefixes, concurrency) {
  const scheduler = new Scheduler(concurrency, new AbortController().signal);
  const running = [];
  prefixes.forEach((prefix, order) => {
    scheduler.run(order, prefix, () => new Promise((end) => running.push(end)));
  });
  const round = async (each = () => scheduler.recordSuccess()) => {
    await settled();
    const ending = running.splice(0);
    for (const end of ending) end(each());
    return ending.length;
  };
  return { scheduler, round };
}

test.each([
  ["one rule", () => "only"],
  ["interleaved rules", (index) => `rule ${index % 20}`],
  ["rules in runs", (index) => `rule ${Math.floor(index / 20)}`],
])("sending first requests ahead costs at most one round: %s", async (_, prefixOf) => {
  const { round } = queue(
    Array.from({ length: 400 }, (_, index) => prefixOf(index)),
    8,
  );
  let rounds = 0;
  while ((await round()) > 0) rounds++;
  expect([50, 51]).toContain(rounds);
});

test("a limit halves the concurrency once, and successes win it back", async () => {
  const { scheduler, round } = queue(Array(200).fill("rule"), 8);
  await round();
  expect(await round(() => scheduler.slowDown(1))).toBe(8);
  await sleep(20);
  const sizes = [];
  for (let count = 0; count < 6; count++) sizes.push(await round());
  expect(sizes).toEqual([4, 5, 6, 7, 8, 8]);
});
