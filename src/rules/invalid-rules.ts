import { DiffruleError } from "../errors.js";

/** Several faults in rule files, so that one run shows them all. */
export class InvalidRules extends DiffruleError {
  constructor(readonly errors: readonly DiffruleError[]) {
    const lines = errors.map(({ message, remedy }) => `${message} ${remedy}`);
    super(
      "E_RULE_INVALID",
      [`${errors.length} rules are invalid.`, ...lines].join("\n"),
      "Correct each of them.",
    );
  }
}

/** Gathers the errors of invalid rules instead of stopping at the first. */
export class RuleFaults {
  readonly errors: DiffruleError[] = [];

  add(error: DiffruleError): void {
    this.errors.push(...(error instanceof InvalidRules ? error.errors : [error]));
  }

  /** Null when `work` met an invalid rule. */
  async attempt<Result>(work: () => Result | Promise<Result>): Promise<Result | null> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof DiffruleError) || !error.code.startsWith("E_RULE_")) throw error;
      this.add(error);
      return null;
    }
  }

  throwIfAny(): void {
    const [first, second] = this.errors;
    if (second)
      throw new InvalidRules(this.errors.toSorted((left, right) => (left.message < right.message ? -1 : 1)));
    if (first) throw first;
  }
}
