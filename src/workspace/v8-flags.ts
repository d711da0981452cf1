import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { isMainThread } from "node:worker_threads";

// Each flag holds for every thread of the process.

const TUNING = [
  // Inlining the recursive matcher and flow engine into themselves took 40% of a review's CPU, and gained nothing.
  "--no-turbo-inlining",
  // Otherwise V8 takes a tree's nodes for long-lived, and only full collections free them.
  "--no-allocation-site-pretenuring",
  // It takes longer than the one run that a regex's bytecode gets. (Turning off `regexp-tier-up` here crashes V8.)
  "--no-regexp-peephole-optimization",
  // Node 20 optimises so early that compiling takes most of a second core. Later versions lack the flag.
  ...(process.versions.v8.startsWith("11.3.") ? ["--interrupt-budget=400000"] : []),
];

/** The optimising compiler takes 3 GB and several seconds over the Swift grammar's lexer, and 500 MB over Bash's. */
function setWasmOptimising(isOn: boolean): void {
  for (const flag of ["wasm-tier-up", "wasm-dynamic-tiering"])
    setFlagsFromString(`--${isOn ? "" : "no-"}${flag}`);
}

export function tuneV8(): void {
  for (const flag of TUNING) setFlagsFromString(flag);
  setWasmOptimising(false);
}

const LARGE_HEAP_BYTES = 96 * 1024 * 1024;
const HEAP_CHECK_MS = 100;

/**
 * V8 lets garbage pile up to four times the live heap. That is too much for a large review, while a small one would
 * only lose time to more collections. The result puts the flag back.
 */
export function restrainLargeHeap(): () => void {
  const timer = setInterval(() => {
    if (getHeapStatistics().used_heap_size < LARGE_HEAP_BYTES) return;
    setFlagsFromString("--heap-growing-percent=25");
    clearInterval(timer);
  }, HEAP_CHECK_MS).unref();
  return () => setFlagsFromString("--heap-growing-percent=0");
}

/** TypeScript declares it only with the browser's types. */
declare const WebAssembly: { Module: new (wasm: Uint8Array) => object };

let optimised: object | undefined;

/**
 * Lets V8 optimise this one module. While it lives, all threads that load the same bytes share its code. Only the main
 * thread switches the flags, and before any other has a grammar to compile.
 */
export function keepOptimising(wasm: Uint8Array): void {
  if (!isMainThread || optimised) return;
  setWasmOptimising(true);
  try {
    optimised = new WebAssembly.Module(wasm);
  } finally {
    setWasmOptimising(false);
  }
}
