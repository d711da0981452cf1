interface Waiter {
  order: number;
  prefix: string;
  start(): void;
}

/**
 * Decides which request goes next. The first request with a prefix goes ahead of the queue, and the others
 * with that prefix wait for it, since only then can they read the provider's prompt cache.
 */
export class Scheduler {
  private readonly waiting: Waiter[] = [];
  private readonly prefixes = new Map<string, "warming" | "warm">();
  private limit: number;
  private running = 0;
  private successesAtLimit = 0;
  private pause: { until: number; timer: NodeJS.Timeout } | null = null;

  /** Once `stopped` fires, whatever waits is let through, to find that the run is over. */
  constructor(
    private readonly concurrency: number,
    private readonly stopped: AbortSignal,
  ) {
    this.limit = concurrency;
    stopped.addEventListener("abort", () => {
      clearTimeout(this.pause?.timer);
      this.dispatch();
    });
  }

  /** Runs `attempt` in its turn. A lower `order` goes first. */
  async run<T>(order: number, prefix: string, attempt: () => Promise<T>): Promise<T> {
    await new Promise<void>((start) => {
      const before = this.waiting.findLastIndex((waiter) => waiter.order < order);
      this.waiting.splice(before + 1, 0, { order, prefix, start });
      this.dispatch();
    });
    try {
      return await attempt();
    } finally {
      this.running--;
      this.prefixes.set(prefix, "warm");
      this.dispatch();
    }
  }

  /** Starts nothing for a while, and halves the concurrency: once for all that were limited together. */
  slowDown(milliseconds: number): void {
    const until = performance.now() + milliseconds;
    if (!this.pause) this.limit = Math.ceil(this.limit / 2);
    this.successesAtLimit = 0;
    if (this.stopped.aborted || (this.pause && this.pause.until >= until)) return;
    clearTimeout(this.pause?.timer);
    const resume = () => {
      this.pause = null;
      this.dispatch();
    };
    this.pause = { until, timer: setTimeout(resume, milliseconds) };
  }

  /** A whole round of successes earns one more request at a time. */
  recordSuccess(): void {
    if (this.pause || this.limit === this.concurrency || ++this.successesAtLimit < this.limit) return;
    this.limit++;
    this.successesAtLimit = 0;
  }

  private dispatch(): void {
    for (let next = this.next(); next; next = this.next()) {
      this.waiting.splice(this.waiting.indexOf(next), 1);
      if (!this.prefixes.has(next.prefix)) this.prefixes.set(next.prefix, "warming");
      this.running++;
      next.start();
    }
  }

  private next(): Waiter | undefined {
    if (this.stopped.aborted) return this.waiting[0];
    if (this.pause || this.running >= this.limit) return undefined;
    return (
      this.waiting.find(({ prefix }) => !this.prefixes.has(prefix)) ??
      this.waiting.find(({ prefix }) => this.prefixes.get(prefix) === "warm")
    );
  }
}
