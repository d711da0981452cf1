import { describe, expect, test } from "@jest/globals";
import { judgeWith, manyPairs, outcomes } from "../support/model-judge.js";
import { CLEAN, flagging } from "../support/model-server.js";

const KEY = "key-for-the-stand-in";
const MODELS = [
  "anthropic",
  "openai/gpt-6-luna",
  "google/gemini-flash-latest",
  "bedrock/us.anthropic.claude-sonnet-5-6",
  "openai-compatible/org/coder:7b",
];

async function requestOf(model, settings) {
  const { requests } = await judgeWith(undefined, manyPairs(1), { model, ...settings });
  return requests[0];
}

describe.each(MODELS)("%s", (model) => {
  test("reads a finding and the usage, and offers no tool", async () => {
    const respond = (request) => ({ ...flagging("step0")(request), usage: { cacheRead: 500 } });
    const { verdict, usage, requests } = await judgeWith(respond, manyPairs(1), { model });
    expect(verdict).toMatchObject({ outcome: "scored", score: 8, violations: [{ side: "new", line: 10 }] });
    expect(usage).toMatchObject({ calls: 1, inputTokens: 1500, outputTokens: 100 });
    expect(JSON.stringify(requests[0].body)).not.toMatch(/"(tools|toolConfig|tool_choice|temperature)"/);
  });

  test.each([
    ["a refusal", { ending: "refusal" }, "model-refused"],
    ["a truncated reply that happens to parse", { ending: "length" }, "model-error"],
    ["a reply that ends for another reason", { ending: "schema_enforcement_failed" }, "model-error"],
    ["bad JSON", { text: '{"score": 1, "explanation' }, "model-error"],
    ["a page that is no reply", { raw: "<html>Welcome</html>" }, "model-error"],
  ])("%s costs only its own pair", async (_, plan, reason) => {
    const respond = ({ prompt }) => (prompt.includes("step1") ? plan : {});
    const { verdicts, requests } = await judgeWith(respond, manyPairs(3), { model });
    expect(outcomes(verdicts)).toEqual(["scored", reason, "scored"]);
    expect(verdicts[1].outcome).toBe(reason === "model-refused" ? "skipped" : "failed");
    expect(requests).toHaveLength(3);
  });

  test("a bad key stops the run after one request", async () => {
    const respond = () => ({ status: 401, message: `Incorrect key ${KEY}` });
    const { verdicts, requests, usage } = await judgeWith(respond, manyPairs(30), { model });
    expect(requests).toHaveLength(1);
    expect(usage.calls).toBe(1);
    expect(new Set(verdicts.map((verdict) => JSON.stringify(verdict))).size).toBe(1);
    expect(verdicts[0]).toMatchObject({ outcome: "failed", reason: "model-error" });
    expect(verdicts[0].details).toMatch(/rejected the key \(HTTP 401\)\. Check [A-Z_]+/);
    expect(verdicts[0].details).not.toContain(KEY);
  });

  test("a rate limit is retried", async () => {
    const respond = ({ index }) => (index === 0 ? { status: 429, headers: { "retry-after": "0" } } : {});
    const { verdicts, usage } = await judgeWith(respond, manyPairs(2), { model });
    expect(outcomes(verdicts)).toEqual(["scored", "scored"]);
    expect(usage.calls).toBe(2);
  });
});

test("Anthropic gets structured output, low effort and a cached prefix", async () => {
  const { path, headers, body } = await requestOf("anthropic");
  expect(path).toBe("/v1/messages");
  expect(headers["x-api-key"]).toBe(KEY);
  expect(body).toMatchObject({
    model: "claude-sonnet-5-6",
    max_tokens: 4096,
    output_config: { effort: "low", format: { type: "json_schema" } },
    system: [{ cache_control: { type: "ephemeral" } }],
    messages: [{ role: "user" }],
  });
  expect((await requestOf("anthropic/claude-haiku-4-5")).body.output_config.effort).toBeUndefined();
});

test("OpenAI gets a strict schema with no bounds and no optional field", async () => {
  const { path, headers, body } = await requestOf("openai/my-deployment");
  expect(path).toBe("/v1/chat/completions");
  expect(headers.authorization).toBe(`Bearer ${KEY}`);
  expect(body).toMatchObject({ reasoning_effort: "low", max_completion_tokens: 4096 });
  const { strict, schema } = body.response_format.json_schema;
  expect(strict).toBe(true);
  for (const object of [schema, schema.properties.violations.items]) {
    expect(object.required).toEqual(Object.keys(object.properties));
    expect(object.additionalProperties).toBe(false);
  }
  expect(JSON.stringify(schema)).not.toMatch(/minimum|maximum|default|\$ref|\$schema|nullable/);
});

test("Google gets a response schema and a low thinking level", async () => {
  const { path, headers, body } = await requestOf("google/gemini-flash-latest");
  expect(path).toBe("/v1beta/models/gemini-flash-latest:generateContent");
  expect(headers["x-goog-api-key"]).toBe(KEY);
  expect(body.generationConfig).toMatchObject({
    responseMimeType: "application/json",
    maxOutputTokens: 4096,
    thinkingConfig: { thinkingLevel: "low" },
  });
  expect(JSON.stringify(body.generationConfig)).toContain('"violations"');
});

test("Bedrock takes a key, or signs with AWS credentials from the given variables", async () => {
  const model = "bedrock/us.anthropic.claude-sonnet-5-6";
  const { path, headers, body } = await requestOf(model);
  expect(path).toBe("/model/us.anthropic.claude-sonnet-5-6/converse");
  expect(headers.authorization).toBe(`Bearer ${KEY}`);
  expect(body.system[1]).toEqual({ cachePoint: { type: "default" } });
  expect(body.additionalModelRequestFields).toEqual({ output_config: { effort: "low" } });

  const env = {
    AWS_ACCESS_KEY_ID: "id",
    AWS_SECRET_ACCESS_KEY: "secret",
    AWS_SESSION_TOKEN: "token",
    AWS_REGION: "eu-west-1",
  };
  const signed = await requestOf(model, { apiKey: null, env });
  expect(signed.headers.authorization).toMatch(
    /^AWS4-HMAC-SHA256 Credential=id\/\d{8}\/eu-west-1\/bedrock\//,
  );
  expect(signed.headers["x-amz-security-token"]).toBe("token");
});

test("a compatible server gets the schema twice, and never OpenAI's key", async () => {
  const settings = { apiKey: null, env: { OPENAI_API_KEY: "for-openai-alone" } };
  const { headers, body, prefix } = await requestOf("openai-compatible/org/coder:7b", settings);
  expect(headers.authorization).toBeUndefined();
  expect(body).toMatchObject({ model: "org/coder:7b", max_tokens: 4096, reasoning_effort: "low" });
  expect(prefix).toContain(JSON.stringify(body.response_format.json_schema.schema));
});

test("a setting that the server refuses is left out from then on", async () => {
  const respond = ({ body }) => {
    if (body.reasoning_effort) return { status: 400, message: '"coder" does not support thinking' };
    return body.response_format ? { status: 400, message: "This response_format type is unavailable" } : {};
  };
  const { verdicts, requests } = await judgeWith(respond, manyPairs(3), {
    model: "openai-compatible/coder",
    concurrency: 1,
  });
  expect(outcomes(verdicts)).toEqual(["scored", "scored", "scored"]);
  expect(requests).toHaveLength(5);
});

test.each([
  [4096, "model-error"],
  [4000, "scored"],
])(
  "Ollama's count of %d input tokens ends as %s, since it cuts prompts silently",
  async (tokens, outcome) => {
    const raw = JSON.stringify({
      system_fingerprint: "fp_ollama",
      choices: [{ message: { content: JSON.stringify(CLEAN) }, finish_reason: "stop" }],
      usage: { prompt_tokens: tokens, completion_tokens: 20 },
    });
    const { verdicts } = await judgeWith(() => ({ raw }), manyPairs(1), { model: "openai-compatible/coder" });
    expect(outcomes(verdicts)).toEqual([outcome]);
  },
);
