export class OutOfTime extends Error {
  override readonly message = "out of time";
}

/**
 * Runs `work` on a text of this size, or throws `OutOfTime` from the middle of it. `isLate` turns true well before
 * that, so that a parser can stop in good order.
 */
export type WithinTime = <Result>(characters: number, work: (isLate: () => boolean) => Result) => Result;

/** One of many pieces of work, each of which may run out of time or fail without harm to the others. */
export interface TimedJob<Result> {
  readonly characters: number;
  /** Runs under the limit. What it returns is called once the limit is off. */
  start(isLate: () => boolean): () => Result;
  /** The result if either of those throws. */
  recover(error: unknown): Result;
}
