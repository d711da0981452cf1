import { CommanderError } from "commander";
import { systemCodeOf } from "../errors.js";
import { EXIT } from "./exit-codes.js";
import { createProgram } from "./program.js";
import { printError } from "./terminal.js";

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error) => {
    // The reader has seen enough, as with `| head`. The exit code still tells the result.
    if (systemCodeOf(error) === "EPIPE") return;
    if (stream === process.stdout) printError(error);
    process.exit(EXIT.error);
  });
}

// Node's own exit code for a crash is 1, which would read as a failed gate.
process.on("uncaughtException", (error) => {
  printError(error);
  process.exit(EXIT.error);
});

async function run(): Promise<void> {
  try {
    await createProgram().parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) printError(error);
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.passed : EXIT.error;
  }
  for (const stream of [process.stdout, process.stderr])
    if (stream.writableLength > 0) await new Promise((written) => stream.write("", written));
  // Left to end by itself, Node would wait for V8 to optimise what no longer runs. A failed write is heard first.
  setImmediate(() => process.exit());
}

void run();
