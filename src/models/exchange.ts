import type { LanguageModelV3GenerateResult } from "@ai-sdk/provider";
import { type Exchange, type ModelRequest, modelError } from "../evaluation/model/connection.js";
import { estimateTokens } from "../evaluation/model/tokens.js";
import type { Driver } from "./providers.js";

/** One HTTP request to a model. `omit` holds the optional parts that its server has refused. */
export async function exchangeOnce(
  driver: Driver,
  request: ModelRequest,
  omit: ReadonlySet<"effort" | "schema">,
  abortSignal: AbortSignal,
): Promise<Exchange> {
  const withSchema = driver.takesSchema && !omit.has("schema");
  const result = await driver.model.doGenerate({
    prompt: [
      { role: "system", content: request.prefix, providerOptions: driver.prefixOptions },
      { role: "user", content: [{ type: "text", text: request.prompt }] },
    ],
    responseFormat: withSchema ? { type: "json", name: "reply", schema: request.schema } : undefined,
    maxOutputTokens: request.maxOutputTokens,
    providerOptions: driver.options(!omit.has("effort")),
    abortSignal,
  });
  const text = result.content.map((part) => (part.type === "text" ? part.text : "")).join("");
  const { inputTokens, outputTokens } = result.usage;
  return {
    reply: replyOf(result.finishReason, text),
    // A server that reports no usage must not make calls look free.
    tokens: {
      input: inputTokens.total || estimateTokens(request.prefix + request.prompt),
      cacheRead: inputTokens.cacheRead ?? 0,
      cacheWrite: inputTokens.cacheWrite ?? 0,
      output: outputTokens.total || estimateTokens(text),
    },
  };
}

function replyOf(
  { unified, raw }: LanguageModelV3GenerateResult["finishReason"],
  text: string,
): Exchange["reply"] {
  if (unified === "content-filter" || raw === "refusal") {
    const details = "The model refused to judge this. Review it yourself, or name another model.";
    return { outcome: "skipped", reason: "model-refused", details };
  }
  if (unified === "length") return { outcome: "truncated" };
  // Some servers give no reason, or their own word for the end-of-sequence token.
  if (unified === "stop" || !raw || raw.startsWith("eos")) return { outcome: "replied", text };
  return modelError(`The model's reply ended early (${raw.slice(0, 40)}). Run again, or name another model.`);
}
