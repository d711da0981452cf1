import { parentPort, workerData } from "node:worker_threads";
import { toDiffruleError } from "../errors.js";
import { createSyntaxEngine } from "../syntax/engine.js";
import { type Batch, localRunner, type WorkerReply } from "../workspace/analysis-runners.js";
import { readWasm } from "../workspace/grammars.js";

const runner = localRunner(createSyntaxEngine(readWasm), workerData);

async function answer(batch: Batch): Promise<WorkerReply> {
  try {
    return { outcomes: await runner.run(batch) };
  } catch (error) {
    const { code, message: cause, remedy } = toDiffruleError(error);
    return { code, cause, remedy };
  }
}

parentPort?.on("message", async (batch: Batch) => parentPort?.postMessage(await answer(batch)));
