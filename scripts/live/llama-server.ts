import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { convertSmolLm, MODEL_FILES } from "./gguf.js";

const MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct";
const CONTEXT_TOKENS = 8192;

/** The default model as an 8-bit GGUF file in `folder`, downloaded and converted the first time. */
export async function prepareModel(folder: string): Promise<string> {
  const model = join(folder, `${MODEL.split("/")[1]}.gguf`);
  if (existsSync(model)) return model;
  const download = join(folder, "download");
  mkdirSync(download, { recursive: true });
  for (const name of MODEL_FILES) {
    console.log(`Downloading ${MODEL}/${name}`);
    const response = await fetch(
      `${process.env.HF_ENDPOINT ?? "https://huggingface.co"}/${MODEL}/resolve/main/${name}`,
    );
    if (!response.ok || !response.body) throw new Error(`Cannot download ${name}: HTTP ${response.status}.`);
    await writeFile(join(download, name), response.body);
  }
  const [full, quantized] = [join(download, "full.gguf"), join(download, "quantized.gguf")];
  convertSmolLm(download, full);
  execFileSync("llama-quantize", [full, quantized, "Q8_0"], { stdio: "pipe" });
  renameSync(quantized, model);
  rmSync(download, { recursive: true });
  return model;
}

/** Serves `model` on loopback. Only requests with `key` are answered. */
export async function startLlamaServer(model: string, key: string, log: string) {
  const port = await freePort();
  const output = openSync(log, "w");
  const settings = {
    model,
    host: "127.0.0.1",
    port,
    "ctx-size": CONTEXT_TOKENS,
    parallel: 1,
    temp: 0,
    "api-key": key,
  };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const server = spawn("llama-server", args, { stdio: ["ignore", output, output] });
  await once(server, "spawn");
  const url = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${url}/health`).catch(() => null))?.ok) {
    if (server.exitCode !== null || server.signalCode !== null)
      throw new Error(`llama-server stopped; see ${log}.`);
    await delay(200);
  }
  return { url, stop: () => server.kill() };
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
