import { createOpenAI } from "@ai-sdk/openai";
import { digest } from "@audit/contracts/node";
import { fitSchema } from "../strict-schema.js";
import { deltaAt, type Vendor } from "./vendor.js";

type Event = { type?: string; item_id?: string; summary_index?: number };

/** GPT-5.6 brought cache breakpoints and the `max` effort. */
function isRecent(model: string): boolean {
  const [, major = 0, minor = 0] = /^gpt-(\d+)(?:\.(\d+))?/.exec(model) ?? [];
  return Number(major) > 5 || (Number(major) === 5 && Number(minor) >= 6);
}

export const vendor: Vendor<Event> = {
  connect: (model, connection) => createOpenAI(connection).responses(model),

  deltaOf: (event) =>
    deltaAt(event, "delta", `${event.type} ${event.item_id} ${event.summary_index}`),

  responseSchema: (_model, schema) => fitSchema(schema, "nullable")?.schema,

  requestOptions: (model, { effort, instructions }) => ({
    openai: {
      store: false,
      promptCacheKey: digest(instructions).slice(0, 32),
      reasoningEffort: effort === "max" && !isRecent(model) ? "high" : effort,
    },
  }),

  cacheMark: (model) =>
    isRecent(model) ? { openai: { promptCacheBreakpoint: { mode: "explicit" } } } : undefined,

  strictByDefault: true,
};
