import { parentPort } from "node:worker_threads";
import { toDiffruleError } from "../errors.js";
import { createSyntaxEngine } from "../syntax/engine.js";
import {
  type Batch,
  localRunner,
  type Runner,
  type RunnerSettings,
  type WorkerReply,
} from "../workspace/analysis-runners.js";
import { readWasm } from "../workspace/grammars.js";

async function answer(runner: Runner, batch: Batch): Promise<WorkerReply> {
  try {
    return { outcomes: await runner.run(batch) };
  } catch (error) {
    const { code, message: cause, remedy } = toDiffruleError(error);
    return { code, cause, remedy };
  }
}

parentPort?.once("message", (settings: RunnerSettings) => {
  const runner = localRunner(createSyntaxEngine(readWasm), settings);
  parentPort?.on("message", async (batch: Batch) => parentPort?.postMessage(await answer(runner, batch)));
});
