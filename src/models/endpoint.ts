import * as z from "zod";
import { DiffruleError } from "../errors.js";
import { type ModelName, PROVIDERS } from "./catalog.js";

type Environment = Readonly<Record<string, string | undefined>>;

/** Where a model is, and how to prove who is asking. Credentials come from the given variables alone. */
export interface Endpoint extends ModelName {
  baseUrl: string;
  apiKey: string | null;
  aws: { accessKeyId: string; secretAccessKey: string; sessionToken?: string } | null;
  region: string;
  timeoutMs: number;
  inputBudget: number;
}

/** A hosted request stays below the size at which providers charge more. A local one fits a 16K context. */
const HOSTED = { inputBudget: 60_000, timeoutSeconds: 120 };
const SELF_HOSTED = { inputBudget: 12_000, timeoutSeconds: 280 };
const LEAST_INPUT_BUDGET = 4000;
/** Node's fetch gives up on a silent server after this long. */
const LONGEST_TIMEOUT_SECONDS = 300;

export function resolveEndpoint(
  model: ModelName,
  given: { apiKey: string | null; baseUrl: string | null },
  env: Environment,
): Endpoint {
  const { keyVariables, addressVariable } = PROVIDERS[model.provider];
  const read = (name: string | null) => (name && env[name]?.trim()) || null;
  const region = read("AWS_REGION") ?? read("AWS_DEFAULT_REGION") ?? "us-east-1";
  const [accessKeyId, secretAccessKey] = [read("AWS_ACCESS_KEY_ID"), read("AWS_SECRET_ACCESS_KEY")];
  const usesAws = model.provider === "bedrock" && accessKeyId && secretAccessKey;
  const defaults = model.provider === "openai-compatible" ? SELF_HOSTED : HOSTED;
  const timeout = numberFrom(env, "DIFFRULE_MODEL_TIMEOUT", 0.1, LONGEST_TIMEOUT_SECONDS);
  return {
    ...model,
    baseUrl: baseUrlOf(model, given.baseUrl ?? read(addressVariable), region),
    apiKey: given.apiKey?.trim() || (["DIFFRULE_API_KEY", ...keyVariables].map(read).find(Boolean) ?? null),
    aws: usesAws
      ? { accessKeyId, secretAccessKey, sessionToken: read("AWS_SESSION_TOKEN") ?? undefined }
      : null,
    region,
    timeoutMs: Math.round((timeout ?? defaults.timeoutSeconds) * 1000),
    inputBudget:
      numberFrom(env, "DIFFRULE_MODEL_INPUT_TOKENS", LEAST_INPUT_BUDGET, 1e6) ?? defaults.inputBudget,
  };
}

export function hasCredentials(endpoint: Endpoint): boolean {
  return endpoint.apiKey !== null || endpoint.aws !== null;
}

/** Where a key is looked for, to end a sentence such as "Set …". */
export function keySources({ provider }: ModelName): string {
  const variable = PROVIDERS[provider].keyVariables[0] ?? "DIFFRULE_API_KEY";
  const aws = provider === "bedrock" ? ", or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY" : "";
  return `${variable}${aws} (in the Action, the api-key input)`;
}

export function missingKeyMessage(model: ModelName): string {
  return `${model.name} has no key. Set ${keySources(model)}.`;
}

function baseUrlOf({ provider }: ModelName, given: string | null, region: string): string {
  const usual = {
    anthropic: { origin: "https://api.anthropic.com", path: "/v1" },
    openai: { origin: "https://api.openai.com", path: "/v1" },
    google: { origin: "https://generativelanguage.googleapis.com", path: "/v1beta" },
    bedrock: { origin: `https://bedrock-runtime.${region}.amazonaws.com`, path: "" },
    "openai-compatible": { origin: "", path: "/v1" },
  }[provider];
  const address = given ?? usual.origin;
  const url = URL.canParse(address) ? new URL(address) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw new DiffruleError(
      "E_MODEL_INVALID",
      address === ""
        ? "An openai-compatible model needs its server's address."
        : "The model's address is not a plain http or https URL, without a password or a query.",
      "Give one such as http://localhost:11434/v1 in --model-base-url (in the Action, model-base-url).",
    );
  }
  return url.origin + (url.pathname.replace(/\/(?:chat\/completions\/?)?$/, "") || usual.path);
}

function numberFrom(env: Environment, name: string, least: number, most: number): number | null {
  if (!env[name]) return null;
  const parsed = z.coerce.number().min(least).max(most).safeParse(env[name]);
  if (parsed.success) return parsed.data;
  throw new DiffruleError(
    "E_MODEL_INVALID",
    `${name} is "${env[name]}".`,
    `Set it to a number from ${least} to ${most}.`,
  );
}
