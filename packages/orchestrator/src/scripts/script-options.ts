import { EFFORTS } from "@audit/contracts";
import { z } from "zod";
import type { AgentOptions } from "../agent-options.js";
import { unsupported } from "../calls/answer-schema.js";
import { WorkflowError } from "../workflow-error.js";
import { plainJson } from "./plain-json.js";

const optionsSchema = z
  .strictObject({
    label: z.string(),
    phase: z.string(),
    schema: z.record(z.string(), z.unknown()),
    provider: z.string(),
    model: z.string(),
    effort: z.enum(EFFORTS),
  })
  .partial();

const CONSTRAINTS = "type properties required additionalProperties items enum const oneOf";
const KEYWORDS = new Set(`${CONSTRAINTS} description title default examples`.split(" "));

/** The options of a script's `agent()`. */
export function parseScriptOptions(raw: unknown = {}): AgentOptions<unknown> {
  const parsed = optionsSchema.safeParse(
    plainJson(raw, "The options of agent()", "INVALID_ARGUMENT"),
  );
  if (parsed.success) {
    assertPortable(parsed.data.schema);
    return parsed.data;
  }
  const [issue] = parsed.error.issues;
  if (issue?.code === "unrecognized_keys") {
    const known = Object.keys(optionsSchema.shape).join(", ");
    const message = `agent() has no option "${issue.keys[0]}". It takes: ${known}.`;
    throw new WorkflowError("UNSUPPORTED_OPTION", message);
  }
  const [name = "options"] = issue?.path ?? [];
  const code = name === "schema" ? "UNSUPPORTED_SCHEMA" : "INVALID_ARGUMENT";
  throw new WorkflowError(code, `agent() got a bad ${String(name)}. ${issue?.message}.`);
}

function assertPortable(schema: unknown): void {
  if (typeof schema !== "object" || schema === null) return;
  for (const [keyword, value] of Object.entries(schema)) {
    if (!KEYWORDS.has(keyword)) {
      throw unsupported(`"${keyword}" is not among a script's keywords (${CONSTRAINTS})`);
    }
    if (keyword === "items" || keyword === "additionalProperties") assertPortable(value);
    if (keyword === "properties" || keyword === "oneOf")
      Object.values(value ?? {}).forEach(assertPortable);
  }
}
