import { expect, test } from "@jest/globals";
import {
  judgeWith,
  manyPairs,
  modelContext,
  modelServer,
  openAt,
  outcomes,
  proseRule,
} from "../support/model-judge.js";

const NOW = { "retry-after": "0" };

test.each([
  [
    "an unknown model",
    { status: 404, message: "model: claude-9" },
    /does not know the model.*claude-9.*retired/,
  ],
  ["a retired service", { status: 410 }, /does not know the model/],
  [
    "Bedrock's unknown model",
    { status: 400, message: "The provided model identifier is invalid." },
    /does not know/,
  ],
  ["Google's bad key", { status: 400, message: "API key not valid." }, /rejected the key/],
  [
    "a key without access",
    { status: 403, message: "Denied for key-for-the-stand-in" },
    /may not use.*Denied for \[key\]/,
  ],
  ["no credit", { status: 402 }, /spend limit/],
  [
    "no credit, relayed with status 200",
    { status: 200, message: "Top up", extra: { code: 402 } },
    /spend limit.*Top up/,
  ],
  [
    "a spend cap sent as 429",
    { status: 429, extra: { details: { error_code: "enforced_spend_limit_reached" } } },
    /spend limit/,
  ],
  ["a used-up quota", { status: 429, extra: { code: "insufficient_quota" } }, /spend limit/],
  [
    "the customer's own limit",
    { status: 400, message: "You have reached your specified API usage limits." },
    /spend limit/,
  ],
  ["a very long wait", { status: 429, headers: { "retry-after": "3600" } }, /wait of 60 minutes/],
  ["a redirect", { status: 307, headers: { location: "/elsewhere/messages" } }, /redirect/],
])("%s stops further calls, and finished pairs stay", async (_, plan, message) => {
  const { verdicts, requests } = await judgeWith(({ index }) => (index < 2 ? {} : plan), manyPairs(20), {
    concurrency: 1,
  });
  expect(requests).toHaveLength(3);
  expect(outcomes(verdicts)).toEqual(["scored", "scored", ...Array(18).fill("model-error")]);
  expect(verdicts[19].details).toMatch(message);
});

test("a server that wants the key which it was not given means no model, not a failure", async () => {
  const settings = { model: "openai-compatible/coder", apiKey: null };
  const { verdict } = await judgeWith(() => ({ status: 401 }), manyPairs(1), settings);
  expect(verdict).toMatchObject({ outcome: "skipped", reason: "no-model" });
  expect(verdict.details).toContain("DIFFRULE_API_KEY");
});

test("a key that cannot be a header is not echoed", async () => {
  const { verdict } = await judgeWith(undefined, manyPairs(1), { apiKey: "first-half\nsecond-half" });
  expect(verdict.reason).toBe("model-error");
  expect(verdict.details).not.toMatch(/first-half|second-half/);
});

test.each([{ status: 500 }, { status: 529 }, { drop: true }])("%j is retried", async (plan) => {
  const { verdict, requests } = await judgeWith(({ index }) => (index === 0 ? plan : {}), manyPairs(1));
  expect(verdict.outcome).toBe("scored");
  expect(requests[1].at - requests[0].at).toBeGreaterThan(450);
});

test.each([
  ["seconds", () => ({ headers: { "retry-after": "1" } })],
  ["a date", () => ({ headers: { "retry-after": new Date(Date.now() + 2000).toUTCString() } })],
  ["Google's body", () => ({ extra: { details: [{ retryDelay: "1s" }] } })],
])("no request starts before a wait given as %s is over", async (_, wait) => {
  const { verdicts, requests } = await judgeWith(
    ({ index }) => (index === 0 ? { status: 429, ...wait() } : {}),
    manyPairs(4),
  );
  expect(outcomes(verdicts)).toEqual(Array(4).fill("scored"));
  expect(requests[1].at - requests[0].at).toBeGreaterThan(900);
});

test("an outage fails every pair without trying each", async () => {
  const respond = () => ({ status: 503, headers: NOW });
  const { verdicts, requests } = await judgeWith(respond, manyPairs(50), { concurrency: 1 });
  expect(outcomes(verdicts)).toEqual(Array(50).fill("model-error"));
  expect(verdicts[49].details).toMatch(/kept failing \(HTTP 503\)/);
  expect(requests).toHaveLength(12);
});

test("a rate limit that never clears ends the run", async () => {
  const respond = () => ({ status: 429, headers: NOW });
  const { verdicts, requests } = await judgeWith(respond, manyPairs(50), { concurrency: 1 });
  expect(verdicts[49].details).toMatch(/kept limiting the rate/);
  expect(requests).toHaveLength(8);
});

test.each([
  [{ status: 500, headers: NOW }, /kept failing/],
  [{ status: 400, message: "prompt is too long" }, /Lower DIFFRULE_MODEL_INPUT_TOKENS/],
])("%j for one request fails only its pair", async (plan, message) => {
  const respond = ({ prompt }) => (prompt.includes("step0") ? plan : {});
  const { verdicts } = await judgeWith(respond, manyPairs(3), { concurrency: 1 });
  expect(outcomes(verdicts)).toEqual(["model-error", "scored", "scored"]);
  expect(verdicts[0].details).toMatch(message);
});

test("a request that hangs runs into the time limit", async () => {
  const env = { DIFFRULE_MODEL_TIMEOUT: "0.2" };
  const { verdict } = await judgeWith(() => ({ hang: true }), manyPairs(1), { env });
  expect(verdict).toMatchObject({ outcome: "failed", reason: "model-error" });
  expect(verdict.details).toMatch(/no reply within 0.2 s/);
});

test("a server that is not there is named", async () => {
  const server = await modelServer();
  await server.close();
  const { judge } = await openAt(server);
  const [verdict] = await judge.judge(manyPairs(1), modelContext());
  expect(verdict.details).toContain(`${server.url} cannot be reached`);
});

test.each([{ hang: true }, { status: 429, headers: { "retry-after": "100" } }])(
  "an interruption during %j keeps the finished pairs",
  async (plan) => {
    const controller = new AbortController();
    const respond = ({ index }) => {
      if (index < 2) return {};
      setTimeout(() => controller.abort(), 50);
      return plan;
    };
    const { verdicts, requests } = await judgeWith(respond, manyPairs(9), {
      concurrency: 1,
      signal: controller.signal,
    });
    expect(outcomes(verdicts)).toEqual(["scored", "scored", ...Array(7).fill("interrupted")]);
    expect(requests).toHaveLength(3);
  },
);

test("each rule's first request goes alone, with the prefix that the rest share", async () => {
  const pairs = ["one", "two"].flatMap((name) => manyPairs(6, { rule: proseRule({ name }) }));
  const finished = new Set();
  const early = [];
  const respond = async ({ prefix, prompt }) => {
    if (!finished.has(prefix)) early.push(prompt);
    await new Promise((resolve) => setTimeout(resolve, 30));
    finished.add(prefix);
  };
  const { requests } = await judgeWith(respond, pairs);
  expect(finished.size).toBe(2);
  expect(early).toEqual([expect.stringContaining("step0"), expect.stringContaining("step0")]);
  expect(Math.max(...requests.map(({ inFlight }) => inFlight))).toBeLessThanOrEqual(4);
});
