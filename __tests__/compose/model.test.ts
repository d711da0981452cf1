import { expect, test } from "@jest/globals";
import { judgeWith, manyPairs, modelServer, openAt } from "../support/model-judge.js";

test("no model is opened unless one is named, whatever keys are around", async () => {
  const opened = await openAt(await modelServer(), { model: null, env: { ANTHROPIC_API_KEY: "key" } });
  expect(opened.kind).toBe("none");
});

test.each([
  ["anthropic", "ANTHROPIC_API_KEY"],
  ["openai/gpt-6-luna", "OPENAI_API_KEY"],
  ["google/gemini-flash-latest", "GOOGLE_GENERATIVE_AI_API_KEY"],
  ["bedrock/amazon.nova-pro-v1:0", "AWS_BEARER_TOKEN_BEDROCK"],
])("%s reads %s or DIFFRULE_API_KEY, and says so when both are empty", async (model, variable) => {
  const opened = await openAt(await modelServer(), { model, apiKey: "", env: { [variable]: " " } });
  expect(opened).toMatchObject({ kind: "no-key", details: expect.stringContaining(variable) });
  for (const name of [variable, "DIFFRULE_API_KEY"]) {
    const { requests } = await judgeWith(undefined, manyPairs(1), {
      model,
      apiKey: null,
      env: { [name]: "the-key\n" },
    });
    expect(Object.values(requests[0].headers).join()).toContain("the-key");
  }
});

test.each([
  [{ model: "claude-sonnet-5-6" }, "E_MODEL_INVALID", /no known provider/],
  [{ model: "constructor/x" }, "E_MODEL_INVALID", /no known provider/],
  [{ model: "openai" }, "E_MODEL_INVALID", /no id/],
  [{ model: "openai-compatible/coder", baseUrl: null }, "E_MODEL_INVALID", /needs its server's address/],
  [{ baseUrl: "localhost:11434" }, "E_MODEL_INVALID", /http or https/],
  [{ env: { DIFFRULE_MODEL_TIMEOUT: "soon" } }, "E_MODEL_INVALID", /DIFFRULE_MODEL_TIMEOUT/],
  [{ model: "openai/gpt-6-luna", maxCost: 1 }, "E_PRICE_UNKNOWN", /price of openai\/gpt-6-luna/],
])("%j is refused", async (settings, code, message) => {
  await expect(openAt(await modelServer(), settings)).rejects.toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});

test.each(["/", "/v1/", "/v1/chat/completions"])("an address may end in %s", async (ending) => {
  const server = await modelServer();
  const settings = { model: "openai-compatible/coder", baseUrl: server.url + ending };
  await judgeWith(undefined, manyPairs(1), settings);
  expect(server.requests[0].path).toBe("/v1/chat/completions");
});

test.each([
  ["anthropic", {}, 0.0032],
  ["anthropic/claude-haiku-4-5-20251001", {}, 0.0016],
  ["anthropic/claude-of-the-future", {}, null],
  ["openai/mine", { mine: { input: 1, output: 10 } }, 0.003],
  ["anthropic", { "anthropic/claude-sonnet-5-6": { input: 0, output: 0 } }, 0],
])("%s with the prices %j costs %j", async (model, prices, costUsd) => {
  const { usage } = await judgeWith(() => ({ usage: { cacheRead: 1000 } }), manyPairs(1), {
    model,
    config: { prices },
  });
  expect(usage.costUsd).toBe(costUsd);
});
