import { expect, it } from "vitest";
import { ANSWER, listen, MODELS, READ, runJob, runOnEvents, runOnMock } from "./testing/run-job.js";

const [ANTHROPIC, OPENAI, GOOGLE, COMPATIBLE] = MODELS;

const chat = (delta: object, finish_reason?: string) => ({
  choices: [{ index: 0, delta, finish_reason }],
});
const chatAnswer = chat({ content: '{"ok":true}' }, "stop");
const chatCall = (input: string) =>
  chat(
    { tool_calls: [{ index: 0, id: "c", function: { name: "read", arguments: input } }] },
    "tool_calls",
  );

it.each([
  'Here it is:\n```json\n{"ok": true}\n```\nAsk me about {anything}.',
  '<think>Maybe {"ok": false}?</think>\n{"ok": true}',
  'Maybe {"ok": false}?\n</think>\n\nSo: {"ok": true}',
])("finds the answer in %j", async (text) => {
  const { outcome, requests } = await runOnMock(() => ({ type: "prose", text }), {
    model: COMPATIBLE,
  });

  expect(outcome).toMatchObject({ output: { ok: true } });
  expect(requests).toHaveLength(1);
});

it("asks a compatible server for nothing that some of them lack", async () => {
  const { requests } = await runOnMock(({ step }) => (step === 1 ? READ : ANSWER), {
    model: COMPATIBLE,
    context: ["a", "b"],
    maxSteps: 2,
  });

  expect(JSON.stringify(requests.map(({ body }) => body))).not.toMatch(
    /response_format|tool_choice|"strict"|reasoning_effort|"content":\[/,
  );
});

it("fails when a server silently drops most of the prompt", async () => {
  const usage = { choices: [], usage: { prompt_tokens: 4096, completion_tokens: 5 } };

  const { outcome } = await runOnEvents([[chatAnswer, usage]], {
    model: COMPATIBLE,
    context: ["const name = request.query.name;\n".repeat(2000)],
  });

  expect(outcome).toMatchObject({ reason: "context-overflow", usage: { inputTokens: 4096 } });
});

it("leaves usage unknown when the server reports none", async () => {
  const { outcome } = await runOnEvents([[chatAnswer]], { model: COMPATIBLE });

  expect(outcome).toMatchObject({ status: "completed", usage: undefined });
});

it("keeps the cached tokens and the price that a server reports", async () => {
  const cached = { prompt_tokens_details: { cached_tokens: 60 } };
  const usage = { prompt_tokens: 90, completion_tokens: 5, cost: 0.25, ...cached };

  const { outcome } = await runOnEvents([[chatAnswer, { choices: [], usage }]], {
    model: COMPATIBLE,
  });

  expect(outcome.usage).toMatchObject({ inputTokens: 90, cachedInputTokens: 60, costUsd: 0.25 });
});

it("tells the model of a tool call that is not JSON", async () => {
  const { outcome, bodies } = await runOnEvents([[chatCall('{"path":')], [chatAnswer]], {
    model: COMPATIBLE,
  });

  expect(outcome.status).toBe("completed");
  expect(bodies[1]).toContain("The input must be a JSON object.");
});

const anthropicDelta = (delta: object) => ({ type: "content_block_delta", index: 0, delta });
const thought = { type: "reasoning", id: "r", encrypted_content: "SIGNED" };
const call = { type: "function_call", id: "f", call_id: "c", name: "read", arguments: "{}" };
const gemini = (part: object, finishReason?: string) => ({
  candidates: [{ content: { role: "model", parts: [part] }, finishReason }],
});

it.each([
  {
    model: COMPATIBLE,
    events: [chat({ reasoning_content: "a" }), chat({ reasoning_content: "b" }), chatCall("{}")],
    sentBack: '"reasoning_content":"ab"',
  },
  {
    model: ANTHROPIC,
    events: [
      { type: "message_start", message: { usage: { input_tokens: 9 } } },
      { type: "content_block_start", index: 0, content_block: { type: "thinking", thinking: "" } },
      anthropicDelta({ type: "thinking_delta", thinking: "a" }),
      anthropicDelta({ type: "thinking_delta", thinking: "b" }),
      anthropicDelta({ type: "signature_delta", signature: "SIGNED" }),
      { type: "content_block_stop", index: 0 },
      {
        type: "content_block_start",
        index: 1,
        content_block: { type: "tool_use", id: "c", name: "read", input: {} },
      },
      { type: "content_block_stop", index: 1 },
      { type: "message_delta", delta: { stop_reason: "tool_use" }, usage: { output_tokens: 9 } },
      { type: "message_stop" },
    ],
    sentBack: '"thinking":"ab","signature":"SIGNED"',
  },
  {
    model: OPENAI,
    events: [
      ...[thought, call].flatMap((item, output_index) => [
        { type: "response.output_item.added", output_index, item },
        { type: "response.output_item.done", output_index, item: { ...item, status: "completed" } },
      ]),
      { type: "response.completed", response: { usage: { input_tokens: 9, output_tokens: 9 } } },
    ],
    sentBack: '"encrypted_content":"SIGNED"',
  },
  {
    model: GOOGLE,
    events: [
      gemini({ text: "a", thought: true }),
      gemini({ functionCall: { name: "read", args: {} }, thoughtSignature: "SIGNED" }, "STOP"),
    ],
    sentBack: '"thoughtSignature":"SIGNED"',
  },
])("sends $model its thought back with the tool's result", async ({ model, events, sentBack }) => {
  const { bodies } = await runOnEvents([events], { model });

  expect(bodies[1]).toContain(sentBack);
});

it("finds the answer after a fence that never closes", async () => {
  const text = `\`\`\`${"\n".repeat(100_000)}{"ok": true}`;

  const { outcome } = await runOnEvents([[chat({ content: text }, "stop")]], { model: COMPATIBLE });

  expect(outcome).toMatchObject({ output: { ok: true } });
});

it("runs a turn's tool calls one at a time", async () => {
  const steps: string[] = [];
  const run = async () => {
    steps.push("start");
    await new Promise(setImmediate);
    steps.push("end");
    return { text: "" };
  };
  const calls = Array(2).fill({ name: "read", input: {} });

  await runOnMock(
    ({ step }) => (step === 1 ? { type: "tool-calls", calls } : ANSWER),
    { model: COMPATIBLE },
    { tools: [{ name: "read", description: "", inputSchema: { type: "object" }, run }] },
  );

  expect(steps).toEqual(["start", "end", "start", "end"]);
});

it.each([200, 500])("gives up on a %i response past the size limit", async (status) => {
  const comment = Buffer.from(`:${"x".repeat(1024 ** 2)}\n`);
  const { url } = await listen((_, response) => {
    response.writeHead(status, { "content-type": "text/event-stream" });
    for (let count = 0; count < 130; count++) response.write(comment);
    response.end();
  });

  const { outcome } = await runJob({ baseUrl: url }, { model: COMPATIBLE });

  expect(outcome).toMatchObject({ message: expect.stringContaining("larger than 128 MiB") });
});
