import { messageOf, type ProviderFailure, truncate } from "@audit/contracts";
import { parseJson } from "./answer-text.js";
import type { Endpoint } from "./endpoint.js";
import { Rejection } from "./transport.js";

export interface Failure {
  reason: ProviderFailure;
  message: string;
  retryAfterMs?: number;
}

/** The error object of any vendor, or the SDK's wrapping of one. */
interface ErrorFields {
  message?: unknown;
  code?: unknown;
  type?: unknown;
  statusCode?: number;
  responseBody?: string;
  cause?: unknown;
  details?: { reason?: string; retryDelay?: string; violations?: { quotaId?: string }[] }[];
  metadata?: { reasons?: unknown };
}

const REASONS_BY_CODE = new Map<unknown, ProviderFailure>([
  ["API_KEY_INVALID", "auth"],
  ["invalid_api_key", "auth"],
  ["insufficient_quota", "quota"],
  ["billing_error", "quota"],
  ["model_not_found", "unknown-model"],
  ["context_length_exceeded", "context-overflow"],
  ["exceed_context_size_error", "context-overflow"],
  ["rate_limit_error", "rate-limit"],
  ["cyber_policy", "refusal"],
  ["invalid_prompt", "refusal"],
  ["content_filter", "refusal"],
  ["content_policy_violation", "refusal"],
]);

const REASONS_BY_STATUS: Record<number, ProviderFailure> = {
  401: "auth",
  402: "quota",
  403: "auth",
  404: "unknown-model",
  408: "unavailable",
  409: "unavailable",
  413: "context-overflow",
  429: "rate-limit",
};

/** Several vendors give these the same fields as any other 400, so only the words tell. */
const REASONS_BY_WORDS: [RegExp, ProviderFailure][] = [
  [/credit balance|usage limits/i, "quota"],
  [/prompt is too long|context (length|window|size|limit)|input token count/i, "context-overflow"],
  [/model not exist|not a valid model|supported api model names/i, "unknown-model"],
];

/** Errors that prove that the request never left. */
const UNREACHED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|EPROTO)$|CERT|TLS/;

function fieldsOf(body: string): ErrorFields {
  const [parsed] = [parseJson(body)].flat() as ({ error?: ErrorFields | string } | undefined)[];
  const error = parsed?.error ?? parsed ?? body;
  return typeof error === "object" ? (error as ErrorFields) : { message: error };
}

function detailsOf({ details }: ErrorFields) {
  return Array.isArray(details) ? details : [];
}

function reasonOf(status: number, fields: ErrorFields): ProviderFailure {
  const details = detailsOf(fields);
  const codes = [fields.code, fields.type, ...details.map(({ reason }) => reason)];
  const named = codes.map((code) => REASONS_BY_CODE.get(code)).find(Boolean);
  if (named) return named;
  const quotas = details.flatMap(({ violations = [] }) => violations);
  if (quotas.some(({ quotaId }) => quotaId?.includes("PerDay"))) return "quota";
  // OpenRouter's moderation answers 403, which must not stop the run as a bad key would.
  if (fields.metadata?.reasons) return "refusal";
  if (status >= 500) return "unavailable";
  const worded = REASONS_BY_WORDS.find(([words]) => words.test(String(fields.message)));
  return REASONS_BY_STATUS[status] ?? worded?.[1] ?? "bad-request";
}

function retryAfter({ headers }: Rejection, fields: ErrorFields): number | undefined {
  const header = headers["retry-after"] ?? "";
  const delay = detailsOf(fields).find(({ retryDelay }) => retryDelay)?.retryDelay ?? "";
  return [
    Number(headers["retry-after-ms"]),
    Number(header || Number.NaN) * 1000,
    Date.parse(header) - Date.now(),
    Number.parseFloat(delay) * 1000,
  ].find((milliseconds) => milliseconds >= 0);
}

function adviceFor(reason: ProviderFailure, { keyVariable, model }: Endpoint): string {
  const advice: Partial<Record<ProviderFailure, string>> = {
    auth: `Check ${keyVariable}, and that the key may use ${model}.`,
    quota: "Add credit or wait for the quota to renew, then resume.",
    "unknown-model": `Check the model's name (${model}) and the base URL.`,
    "rate-limit": "Lower --concurrency if this goes on.",
    unavailable: "Check that the server is up and can be reached.",
    "context-overflow": "Use a model with a larger context window, or raise the server's.",
    refusal: "Use another model, or ask the vendor for access to security work.",
  };
  return advice[reason] ?? "Check the base URL, and that the model can stream and call tools.";
}

/** The model, or what is left of its context window, has room for less output than was asked. */
export function refusesOutputLimit(error: unknown): boolean {
  const words = /max_?(output_?|completion_?)?tokens|in the (completion|output)|output tokens/i;
  return error instanceof Rejection && error.status === 400 && words.test(error.body);
}

export function wasNeverServed(error: unknown): boolean {
  const { code, cause } = (error ?? {}) as ErrorFields;
  if (error instanceof Rejection) return error.status !== 200;
  return UNREACHED.test(String(code)) || (cause !== undefined && wasNeverServed(cause));
}

/** Explains a rejected request, an error inside a stream, or a broken connection. */
export function failureOf(error: unknown, endpoint: Endpoint): Failure {
  const explain = (reason: ProviderFailure, event: string, words: unknown): Failure => {
    const said = String(words ?? "").replaceAll(endpoint.key ?? "\0", "[key]");
    const detail = truncate(said.replace(/\s+/g, " ").trim(), 300).replace(/\.$/, "");
    const what = `${endpoint.baseUrl} ${event}${detail && `: ${detail}`}.`;
    return { reason, message: `${what} ${adviceFor(reason, endpoint)}` };
  };
  if (error instanceof Rejection) {
    const fields = fieldsOf(error.body);
    const event = error.status === 200 ? "sent no event stream" : `answered ${error.status}`;
    const failure = explain(reasonOf(error.status, fields), event, fields.message);
    return { ...failure, retryAfterMs: retryAfter(error, fields) };
  }
  const wrapper = (typeof error === "object" ? (error ?? {}) : { message: error }) as ErrorFields;
  const fields = wrapper.responseBody ? fieldsOf(wrapper.responseBody) : wrapper;
  const status = wrapper.statusCode ?? (Number(fields.code) || 500);
  const nested = (fields as { response?: { error?: ErrorFields } }).response?.error ?? fields;
  return explain(reasonOf(status, nested), "failed", wrapper.message ?? messageOf(error));
}
