import type { JsonSchema } from "@audit/contracts";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { MODELS, runOnMock } from "./testing/run-job.js";

const draft7 = (schema: z.ZodType) => z.toJSONSchema(schema, { target: "draft-7" }) as JsonSchema;

const review = z.object({
  score: z.int().min(1).max(5),
  note: z.string().max(80).optional(),
  owner: z.string().nullable().optional(),
  steps: z.array(
    z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("keep"), why: z.string().nullable() }),
      z.object({ kind: z.literal("drop"), why: z.string().optional() }),
    ]),
  ),
});

const tree = z.object({
  get children() {
    return z.array(tree);
  },
});

const manyOptional = Object.fromEntries(
  Array.from({ length: 30 }, (_, index) => [`field${index}`, z.string().optional()]),
);

describe.each(MODELS)("%s", (model) => {
  it("maps a strict model's nulls back to absent fields, and keeps real nulls", async () => {
    const steps = [
      { kind: "keep", why: null },
      { kind: "drop", why: null },
    ];
    const value = { score: 3, note: null, owner: null, steps };

    const { outcome } = await runOnMock(() => ({ type: "answer", value }), {
      model,
      schema: draft7(review),
    });

    expect(outcome).toHaveProperty("output", {
      score: 3,
      owner: null,
      steps: [{ kind: "keep", why: null }, { kind: "drop" }],
    });
  });

  it.each([
    ["a record", z.object({ counts: z.record(z.string(), z.number()) }), { counts: { a: 1 } }],
    ["a field of any type", z.object({ data: z.unknown() }), { data: [1, { a: null }] }],
    ["a tuple", z.object({ pair: z.tuple([z.string(), z.number()]) }), { pair: ["a", 1] }],
    ["recursion", tree, { children: [{ children: [] }] }],
    ["thirty optional fields", z.object(manyOptional), { field7: "a" }],
  ])("takes a schema with %s", async (_name, schema, value) => {
    const { outcome } = await runOnMock(() => ({ type: "answer", value }), {
      model,
      schema: draft7(schema),
    });

    expect(outcome).toMatchObject({ status: "completed", output: value });
  });
});

it("uses OpenAI's strict mode, and tells the model the bounds in words", async () => {
  const { requests } = await runOnMock(() => ({ type: "answer", value: {} }), {
    model: "openai/gpt-5.6",
    schema: draft7(review),
  });

  expect(requests[0]?.body).toMatchObject({ text: { format: { strict: true } } });
  expect(requests[0]?.schema).toMatchObject({
    required: ["score", "note", "owner", "steps"],
    properties: { score: { description: "(minimum: 1, maximum: 5)" } },
  });
});
