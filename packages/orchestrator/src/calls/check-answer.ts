import { groupDigits, messageOf, truncate } from "@audit/contracts";
import type { AnsweringAgent, Checked } from "../agent-options.js";
import type { Call } from "./call.js";

const MAX_ANSWER_BYTES = 1_000_000;
const MAX_PROBLEMS = 20;

/** The one check of an answer: presence and size, then schema, then the call's own check. */
export async function checkAnswer(
  call: Call,
  answer: unknown,
  agent: AnsweringAgent,
): Promise<Checked<unknown>> {
  try {
    const shaped = await checkShape(call, answer);
    const checked =
      "value" in shaped && call.options.check
        ? await call.options.check(shaped.value, agent)
        : shaped;
    if ("value" in checked) return checked;
    const problems = checked.problems.slice(0, MAX_PROBLEMS).map((text) => truncate(text, 1_000));
    return { ...checked, problems };
  } catch (error) {
    return { problems: [`The answer could not be checked: ${messageOf(error)}`] };
  }
}

export function checkPresence(answer: unknown, maxBytes: number): Checked<unknown> {
  if (answer == null || (typeof answer === "string" && answer.trim() === "")) {
    return { reason: "empty", problems: ["The answer is empty."] };
  }
  if (Buffer.byteLength(JSON.stringify(answer)) > maxBytes) {
    const problem = `The answer is over the limit of ${groupDigits(maxBytes)} bytes.`;
    return { reason: "oversized", problems: [problem] };
  }
  return { value: answer };
}

async function checkShape({ schema }: Call, answer: unknown): Promise<Checked<unknown>> {
  const present = checkPresence(answer, MAX_ANSWER_BYTES);
  if (!("value" in present)) return present;
  // A copy, so that a check which corrects it in place leaves the journalled answer raw.
  if (schema) return (await schema.validator)(structuredClone(answer));
  return typeof answer === "string" ? present : { problems: ["The answer must be plain text."] };
}
