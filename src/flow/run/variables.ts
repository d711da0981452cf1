import { copyOf } from "../lists.js";
import type { Value } from "../values/value.js";

/** Never written to, since nothing owns it. */
const NONE = new Map<string, Value>();

/** The variables on one path. Most branches set none, so a copy shares them until either side is changed. */
export class Variables {
  private isOwn = false;

  constructor(private values = NONE) {}

  copy(): Variables {
    this.isOwn = false;
    return new Variables(this.values);
  }

  /** Whether one is a copy of the other, and neither has changed since. */
  isSharedWith(other: Variables): boolean {
    return this.values === other.values;
  }

  get(name: string): Value | undefined {
    return this.values.get(name);
  }

  has(name: string): boolean {
    return this.values.has(name);
  }

  forEach(visit: (value: Value, name: string) => void): void {
    this.values.forEach(visit);
  }

  set(name: string, value: Value): void {
    if (this.values.get(name) !== value) this.own().set(name, value);
  }

  delete(name: string): void {
    if (this.values.has(name)) this.own().delete(name);
  }

  private own(): Map<string, Value> {
    if (!this.isOwn) this.values = copyOf(this.values);
    this.isOwn = true;
    return this.values;
  }
}
