import { once } from "node:events";
import type { ModelReply } from "@audit/mock-model";
import { describe, expect, it } from "vitest";
import {
  ANSWER,
  KEYS,
  listen,
  MODELS,
  READ,
  runJob,
  runOnEvents,
  runOnMock,
} from "./testing/run-job.js";

const [ANTHROPIC, OPENAI, GOOGLE, COMPATIBLE] = MODELS;

describe.each(MODELS)("%s", (model) => {
  it.each([
    ["bad-key", "auth"],
    ["no-credit", "quota"],
    ["unknown-model", "unknown-model"],
    ["too-long", "context-overflow"],
  ] as const)("reports %s as %s, at no cost", async (fault, reason) => {
    const { outcome, requests } = await runOnMock(() => ({ type: "fault", fault }), { model });

    expect(outcome).toMatchObject({ reason, usage: { inputTokens: 0, outputTokens: 0 } });
    expect(requests).toHaveLength(1);
  });

  it("keeps earlier usage, and passes on Retry-After", async () => {
    const limited: ModelReply = { type: "error", status: 429, retryAfterSeconds: 120 };

    const { outcome } = await runOnMock(({ step }) => (step === 1 ? READ : limited), { model });

    expect(outcome).toMatchObject({ reason: "rate-limit", retryAfterMs: 120_000 });
    expect(outcome.usage?.inputTokens).toBeGreaterThan(0);
  });

  it("reports a broken stream, whose usage is unknown", async () => {
    const { outcome } = await runOnMock(() => ({ type: "disconnect" }), { model });

    expect(outcome).toMatchObject({ reason: "unavailable", usage: undefined });
  });

  it("reports a stream that ends with nothing in it", async () => {
    const { outcome } = await runOnEvents([[]], { model });

    expect(outcome).toMatchObject({ reason: "unavailable" });
  });

  it("reports an empty answer", async () => {
    const { outcome } = await runOnMock(() => ({ type: "prose", text: " " }), { model });

    expect(outcome).toMatchObject({ reason: "empty" });
  });
});

it("never repeats a key that the server echoes", async () => {
  const message = `Bad key ${KEYS.OPENAI_API_KEY}`;

  const { outcome } = await runOnMock(() => ({ type: "error", status: 401, message }), {
    model: OPENAI,
  });

  expect(JSON.stringify(outcome)).not.toContain(KEYS.OPENAI_API_KEY);
  expect(outcome).toHaveProperty("message", expect.stringContaining("Check OPENAI_API_KEY"));
});

it("reads Google's retry delay from its body", async () => {
  const body = { error: { code: 429, message: "Slow down.", details: [{ retryDelay: "17s" }] } };

  const { outcome } = await runOnMock(() => ({ type: "error", status: 429, body }), {
    model: GOOGLE,
  });

  expect(outcome).toMatchObject({ reason: "rate-limit", retryAfterMs: 17_000 });
});

it.each([
  [ANTHROPIC, { type: "error", error: { type: "overloaded_error", message: "x" } }, "unavailable"],
  [ANTHROPIC, { type: "error", error: { type: "rate_limit_error", message: "x" } }, "rate-limit"],
  [
    OPENAI,
    { type: "error", sequence_number: 1, error: { type: "e", code: "cyber_policy", message: "x" } },
    "refusal",
  ],
  [
    OPENAI,
    {
      type: "response.failed",
      sequence_number: 1,
      response: { error: { code: "insufficient_quota", message: "x" } },
    },
    "quota",
  ],
  [COMPATIBLE, { error: { code: 429, message: "x" } }, "rate-limit"],
  [GOOGLE, { promptFeedback: { blockReason: "PROHIBITED_CONTENT" } }, "refusal"],
])("reads an error inside a stream from %s", async (model, event, reason) => {
  const { outcome } = await runOnEvents([[event]], { model });

  expect(outcome).toMatchObject({ reason });
});

it("reports a server that is not running, at no cost", async () => {
  const { server, url } = await listen(() => {});
  await once(server.close(), "close");

  const { outcome } = await runJob({ baseUrl: url }, { model: COMPATIBLE });

  expect(outcome).toMatchObject({ reason: "unavailable", usage: { inputTokens: 0 } });
  expect(outcome).toHaveProperty("message", expect.stringContaining(url));
});

it("says so when the base URL is a web page", async () => {
  const { url } = await listen((_request, response) => {
    response.setHeader("content-type", "text/html").end("<html></html>");
  });

  const { outcome } = await runJob({ baseUrl: url }, { model: COMPATIBLE });

  expect(outcome).toHaveProperty("message", expect.stringContaining("Check the base URL"));
});

it.each([
  [COMPATIBLE, "Invalid max_tokens value, the valid range of max_tokens is [1, 1024]"],
  [COMPATIBLE, "Maximum context length is 2048 (100 in the messages, 2000 in the completion)"],
  [OPENAI, "Invalid 'max_output_tokens': integer above maximum value."],
])("leaves the output limit to a server whose own is lower: %s", async (model, message) => {
  const { outcome, requests } = await runOnMock(
    ({ body, step }) => {
      if (body.max_tokens ?? body.max_output_tokens) return { type: "error", status: 400, message };
      return step === 1 ? READ : ANSWER;
    },
    { model },
  );

  expect(outcome.status).toBe("completed");
  expect(requests).toHaveLength(3);
});
