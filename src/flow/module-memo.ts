import type { Module } from "./program.js";

const MEMOS = Symbol("memos");

/**
 * What `compute` gives for this module, worked out once. It hangs on the module, unseen by a copy: a WeakMap would keep
 * all terms, and all that is known of them, alive until a full garbage collection.
 */
export function memoOf<Value>(module: Module, compute: (module: Module) => Value): Value {
  const holder: Module & { [MEMOS]?: Map<unknown, unknown> } = module;
  const memos = holder[MEMOS] ?? new Map<unknown, unknown>();
  if (memos.size === 0) Object.defineProperty(holder, MEMOS, { value: memos });
  if (!memos.has(compute)) memos.set(compute, compute(module));
  return memos.get(compute) as Value;
}
