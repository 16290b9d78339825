import type { LanguageModelV3Prompt } from "@ai-sdk/provider";
import { groupDigits, type Job } from "@audit/contracts";
import { withoutThought } from "./answer-text.js";
import type { Endpoint } from "./endpoint.js";
import { type Failure, failureOf } from "./failure.js";
import type { Turn } from "./turn.js";

/** Why a response that was served cannot be used, if it cannot. */
export function stopFailure(turn: Turn, job: Job, endpoint: Endpoint): Failure | undefined {
  const { unified = "other", raw } = turn.finish ?? {};
  if (unified === "content-filter") {
    const message = `${endpoint.model} refused the task. Use another model, or ask the vendor for access to security work.`;
    return { reason: "refusal", message };
  }
  if (raw === "model_context_window_exceeded") {
    const message = `The task filled the context window of ${endpoint.model}. Use a model with a larger one.`;
    return { reason: "context-overflow", message };
  }
  if (unified === "length") {
    const message = `The answer was cut at the limit of ${groupDigits(job.maxOutputTokens)} output tokens or at the model's own. Lower the effort, or use another model.`;
    return { reason: "truncated", message };
  }
  if (turn.error !== undefined) return failureOf(turn.error, endpoint);
  if (raw === "MALFORMED_FUNCTION_CALL") {
    return { reason: "invalid-output", message: "The model wrote a tool call that is not valid." };
  }
  if (unified === "error" || (unified === "other" && raw === undefined)) {
    return failureOf("the stream ended before the answer did", endpoint);
  }
  const said = turn.content.some(
    (part) => part.type === "tool-call" || (part.type === "text" && withoutThought(part.text)),
  );
  return said ? undefined : { reason: "empty", message: "The model's answer was empty." };
}

function textsOf(prompt: LanguageModelV3Prompt): string[] {
  return prompt.flatMap((message) => {
    if (message.role === "system") return message.content;
    if (message.role === "assistant") return [];
    return message.content.flatMap((part) => {
      if (part.type === "text") return part.text;
      return part.type === "tool-result" && "value" in part.output ? String(part.output.value) : [];
    });
  });
}

/**
 * Ollama drops what does not fit its context window, and answers anyway: unread source would pass
 * as reviewed. Every word takes at least one token, so fewer tokens than words prove a cut.
 */
export function promptWasCut(prompt: LanguageModelV3Prompt, inputTokens: number): boolean {
  const texts = textsOf(prompt);
  const characters = texts.reduce((sum, text) => sum + text.length, 0);
  // At the usual three or four characters a token, there is no need to count.
  if (inputTokens * 5 > characters) return false;
  return inputTokens < (texts.join(" ").match(/[A-Za-z]+|\d+/g)?.length ?? 0);
}
