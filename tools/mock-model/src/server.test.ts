import { expect, it, onTestFinished } from "vitest";
import { startMockModel } from "./index.js";

const closed = { type: "object", additionalProperties: false };
const openai = (schema: object) => ({ input: [], text: { format: { strict: true, schema } } });
const anthropic = (schema: object) => ({ messages: [], output_config: { format: { schema } } });

async function start(latencyMs?: number) {
  const mock = await startMockModel({ respond: () => ({ type: "prose", text: "a" }), latencyMs });
  onTestFinished(mock.close);
  const post = (path: string, body: object) =>
    fetch(mock.url + path, { method: "POST", body: JSON.stringify(body) });
  return { mock, post };
}

it.each([
  ["/responses", openai({ ...closed, properties: { a: { type: "string" } } }), "'required'"],
  ["/responses", openai({ type: "object" }), "'additionalProperties'"],
  ["/messages", anthropic({ ...closed, properties: { a: { minimum: 1 } } }), "'minimum'"],
  [
    "/models/gemini-2.5-pro:streamGenerateContent",
    {
      contents: [],
      tools: [{ functionDeclarations: [{ name: "read" }] }],
      generationConfig: { responseMimeType: "application/json" },
    },
    "unsupported",
  ],
])("turns down at %s what the vendor would", async (path, body, words) => {
  const response = await (await start()).post(path, body);

  expect([response.status, await response.text()]).toEqual([400, expect.stringContaining(words)]);
});

it("counts the requests that are open at once", async () => {
  const { mock, post } = await start(300);

  await Promise.all([1, 2, 3].map(() => post("/chat/completions", { messages: [] })));

  expect(mock.maxInFlight).toBe(3);
});
