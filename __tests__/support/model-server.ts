import { createServer } from "node:http";

const texts = (content) =>
  typeof content === "string" ? content : (content ?? []).map((part) => part.text ?? "").join("");

const chat = {
  read: ({ messages }) => ({ prefix: texts(messages[0].content), prompt: texts(messages.at(-1).content) }),
  write: ({ text, ending, usage }) => ({
    id: "chatcmpl-1",
    choices: [
      {
        index: 0,
        message:
          ending === "refusal"
            ? { role: "assistant", content: null, refusal: "I cannot help with that." }
            : { role: "assistant", content: text },
        finish_reason: { stop: "stop", refusal: "stop", length: "length" }[ending] ?? ending,
      },
    ],
    usage: {
      prompt_tokens: usage.input + usage.cacheRead,
      completion_tokens: usage.output,
      prompt_tokens_details: { cached_tokens: usage.cacheRead },
    },
  }),
  error: (message, extra) => ({ error: { message, type: "error", ...extra } }),
};

const anthropic = {
  read: ({ system, messages }) => ({ prefix: texts(system), prompt: texts(messages.at(-1).content) }),
  write: ({ text, ending, usage }) => ({
    type: "message",
    id: "msg_1",
    role: "assistant",
    content: [
      { type: "thinking", thinking: "{}", signature: "c2ln" },
      { type: "text", text },
    ],
    stop_reason: { stop: "end_turn", length: "max_tokens" }[ending] ?? ending,
    usage: {
      input_tokens: usage.input,
      output_tokens: usage.output,
      cache_read_input_tokens: usage.cacheRead,
    },
  }),
  error: (message, extra) => ({ type: "error", error: { type: "api_error", message, ...extra } }),
};

const google = {
  read: ({ systemInstruction, contents }) => ({
    prefix: texts(systemInstruction.parts),
    prompt: texts(contents.at(-1).parts),
  }),
  write: ({ text, ending, usage }) => ({
    candidates: [
      {
        content: { role: "model", parts: [{ text }] },
        finishReason: { stop: "STOP", length: "MAX_TOKENS", refusal: "SAFETY" }[ending] ?? ending,
      },
    ],
    usageMetadata: {
      promptTokenCount: usage.input + usage.cacheRead,
      candidatesTokenCount: usage.output,
      cachedContentTokenCount: usage.cacheRead,
    },
  }),
  error: (message, extra) => ({ error: { code: 400, message, status: "ERROR", ...extra } }),
};

const bedrock = {
  read: anthropic.read,
  write: ({ text, ending, usage }) => ({
    output: { message: { role: "assistant", content: [{ text }] } },
    stopReason: { stop: "end_turn", length: "max_tokens", refusal: "content_filtered" }[ending] ?? ending,
    usage: {
      inputTokens: usage.input,
      outputTokens: usage.output,
      totalTokens: usage.input + usage.output,
      cacheReadInputTokens: usage.cacheRead,
    },
  }),
  error: (message, extra) => ({ message, ...extra }),
};

function dialectOf(path) {
  if (path.endsWith("/messages")) return anthropic;
  if (path.endsWith(":generateContent")) return google;
  return path.endsWith("/converse") ? bedrock : chat;
}

export const CLEAN = { explanation: "The code follows the rule.", violations: [], score: 1 };

/** A judge's reply that reports these violations: `{ line, quote }` and whatever else matters. */
export function violating(...violations) {
  return {
    explanation: "The code breaks the rule.",
    violations: violations.map((violation) => ({ comment: "Mend this line.", score: 8, ...violation })),
    score: 8,
  };
}

/** The code in a prompt, as `{ line, marker, removed, quote }`. */
export function linesIn(prompt) {
  return [...prompt.matchAll(/^ *(old )?(\d+): ([-+ ])(.*)$/gm)].map(([, old, line, marker, quote]) => ({
    line: Number(line),
    marker,
    removed: old !== undefined,
    quote: quote.trim(),
  }));
}

/** A `respond` that reports each added line which holds `text`. */
export function flagging(text) {
  return ({ prompt }) => {
    const found = linesIn(prompt).filter(({ marker, quote }) => marker === "+" && quote.includes(text));
    return found.length > 0 ? { json: violating(...found) } : {};
  };
}

/**
 * A loopback model that speaks all five providers' formats; give `url` as the base URL.
 * `respond({ prefix, prompt, isOverview, index, path, headers, body })` may be async, and returns any of:
 * `json` or `text` (default: a clean verdict, or an overview), `ending` ("stop", "length", "refusal" or a raw
 * word), `usage`, `delay` in milliseconds; `status` with `message`, `extra` and `headers`; `raw` as the whole
 * body; `hang` never to answer; `drop` to close the connection.
 */
export async function startModelServer(respond = () => ({})) {
  const requests = [];
  let inFlight = 0;
  const server = createServer(async (incoming, response) => {
    const chunks = [];
    for await (const chunk of incoming) chunks.push(chunk);
    const body = JSON.parse(Buffer.concat(chunks).toString());
    const dialect = dialectOf(incoming.url);
    const { prefix, prompt } = dialect.read(body);
    const isOverview = prefix.startsWith("You write the overview");
    const seen = { index: requests.length, inFlight: ++inFlight, at: performance.now() };
    const request = {
      prefix,
      prompt,
      isOverview,
      path: incoming.url,
      headers: incoming.headers,
      body,
      ...seen,
    };
    requests.push(request);

    const plan = (await respond(request)) ?? {};
    if (plan.hang) return;
    if (plan.delay) await new Promise((resolve) => setTimeout(resolve, plan.delay));
    inFlight--;
    if (plan.drop) return incoming.socket.destroy();
    const json = plan.json ?? (isOverview ? { overview: "The stand-in's overview." } : CLEAN);
    const usage = { input: 1000, output: 100, cacheRead: 0, ...plan.usage };
    const answer = plan.status
      ? dialect.error(plan.message ?? "Something went wrong", plan.extra)
      : dialect.write({ text: plan.text ?? JSON.stringify(json), ending: plan.ending ?? "stop", usage });
    response.writeHead(plan.status ?? 200, { "content-type": "application/json", ...plan.headers });
    response.end(plan.raw ?? JSON.stringify(answer));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}
