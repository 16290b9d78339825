import { type Job, messageOf } from "@audit/contracts";

const FENCED = /^```[a-z]*\r?\n([\s\S]*)\n```$/i;

/** A worker may send the answer itself, or its text as a model wrote it. */
export function readAnswer(job: Job, answer: unknown): { value: unknown } | { problems: string[] } {
  if (typeof answer !== "string") return { value: answer };
  const text = answer.trim();
  if (text === "") return { problems: ["The answer is empty."] };
  if (!job.schema) return { value: text };
  const json = FENCED.exec(text)?.[1] ?? text;
  try {
    return { value: JSON.parse(json) };
  } catch (error) {
    const fault = quoteFault(json, messageOf(error));
    return { problems: [`The answer must be one JSON object and nothing else: ${fault}.`] };
  }
}

/** Nobody can count to a position, so the text that leads up to it is shown. */
function quoteFault(json: string, message: string): string {
  return message.replace(/ at position (\d+).*/, (_match, digits: string) => {
    const position = Number(digits);
    return `, after \`${json.slice(Math.max(0, position - 60), position)}\``;
  });
}
