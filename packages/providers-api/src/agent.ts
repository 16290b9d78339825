import type { LanguageModelV3CallOptions } from "@ai-sdk/provider";
import {
  addUsage,
  estimateTokens,
  groupDigits,
  type Job,
  type JobHost,
  NO_USAGE,
  type Outcome,
  type ToolResult,
  type Usage,
} from "@audit/contracts";
import { findJsonObject, withoutThought } from "./answer-text.js";
import { ANSWER_TOOL, Conversation, type Reply } from "./conversation.js";
import { type Failure, failureOf, refusesOutputLimit, wasNeverServed } from "./failure.js";
import type { Route } from "./route.js";
import { withoutAbsentFields } from "./strict-schema.js";
import { signalWithListener } from "./transport.js";
import { type ToolCall, type Turn, takeTurn } from "./turn.js";
import { promptWasCut, stopFailure } from "./turn-failure.js";

const MOST_MENDS = 2;
const LAST_STEP_NOTE = "No more tool calls are possible. Give your final answer now.";
const CANCELLED: Failure = { reason: "cancelled", message: "The job was cancelled." };

type Ending = { output: unknown } | (Failure & { rejectedOutput?: unknown });

function callsOf({ content }: Turn): ToolCall[] {
  return content.filter((part) => part.type === "tool-call");
}

function textOf({ content }: Turn): string {
  return content.map((part) => (part.type === "text" ? part.text : "")).join("");
}

/** One attempt at one job: the loop of requests, tool calls and mended answers. */
export class Agent {
  readonly #conversation: Conversation;
  readonly #signal: AbortSignal;
  /** Unknown from the first request that the server did not count. */
  #usage: Usage | undefined = NO_USAGE;
  #answeredBy: string | undefined;
  #mends = 0;
  #maxOutputTokens: number | undefined;

  constructor(
    private readonly job: Job,
    private readonly host: JobHost,
    private readonly route: Route,
  ) {
    this.#signal = signalWithListener(host.signal, () => host.progress({ type: "output" }));
    this.#maxOutputTokens = job.maxOutputTokens;
    this.#conversation = new Conversation(job, host.tools, route.vendor, route.endpoint.model);
  }

  async run(): Promise<Outcome> {
    const ending = await this.#converse().catch((error) => {
      if (this.host.signal.aborted) return CANCELLED;
      throw error;
    });
    const facts = { usage: this.#usage, model: this.#answeredBy };
    if ("output" in ending) return { status: "completed", ...ending, ...facts };
    return { status: "failed", ...ending, ...facts };
  }

  async #converse(): Promise<Ending> {
    for (let stepsLeft = this.job.maxSteps - 1; ; stepsLeft -= 1) {
      if (this.host.signal.aborted) return CANCELLED;
      const turn = await this.#ask(this.#conversation.request(stepsLeft <= 0));
      if ("reason" in turn) return this.host.signal.aborted ? CANCELLED : turn;
      const next = await this.#respond(turn, stepsLeft);
      if (!("reply" in next)) return next;
      this.#conversation.add(turn, next.reply);
      if (!(await this.host.reserveRequest(this.#nextInputTokens(turn, next.reply)))) {
        return { reason: "budget", message: "The budget has no room for another request." };
      }
    }
  }

  async #ask(request: LanguageModelV3CallOptions): Promise<Turn | Failure> {
    const { endpoint, vendor, model } = this.route;
    let turn: Turn;
    try {
      const limits = { maxOutputTokens: this.#maxOutputTokens, abortSignal: this.#signal };
      turn = await takeTurn(model, { ...request, ...limits });
    } catch (error) {
      if (this.#maxOutputTokens && !vendor.needsOutputLimit && refusesOutputLimit(error)) {
        // The server's own ceiling is lower than ours, so leaving ours out still holds the budget.
        this.#maxOutputTokens = undefined;
        return this.#ask(request);
      }
      if (!wasNeverServed(error)) this.#usage = undefined;
      return failureOf(error, endpoint);
    }
    this.#answeredBy = turn.model ?? endpoint.model;
    this.#usage = this.#usage && turn.usage && addUsage(this.#usage, turn.usage);
    if (turn.usage) this.host.progress({ type: "usage", usage: turn.usage });
    if (vendor.basic && turn.usage && promptWasCut(request.prompt, turn.usage.inputTokens)) {
      const message = `The server read only ${groupDigits(turn.usage.inputTokens)} tokens and dropped the rest of the prompt. Raise its context window (for Ollama, OLLAMA_CONTEXT_LENGTH=65536).`;
      return { reason: "context-overflow", message };
    }
    return stopFailure(turn, this.job, endpoint) ?? turn;
  }

  async #respond(turn: Turn, stepsLeft: number): Promise<Ending | { reply: Reply }> {
    const calls = callsOf(turn);
    const submission = calls.find(({ toolName }) => toolName === ANSWER_TOOL);
    if (submission || calls.length === 0) return this.#judge(turn, submission, stepsLeft);
    if (stepsLeft <= 0) {
      const message = `The model was still calling tools after ${this.job.maxSteps} steps.`;
      return { reason: "truncated", message };
    }
    const reply: Reply = [];
    // One at a time: a turn can hold hundreds of calls, each of which may start a process.
    for (const call of calls) {
      if (this.host.signal.aborted) return CANCELLED;
      const result = await this.#runTool(call, turn);
      // Not a message of its own: some servers refuse a user's message after a tool's.
      const note = stepsLeft === 1 && call === calls.at(-1) ? `\n\n${LAST_STEP_NOTE}` : "";
      reply.push({ call, result: { ...result, text: result.text + note } });
    }
    return { reply };
  }

  async #runTool(call: ToolCall, { garbled }: Turn): Promise<ToolResult> {
    const tool = this.host.tools.find(({ name }) => name === call.toolName);
    if (!tool) return { text: `There is no tool named ${call.toolName}.`, isError: true };
    if (garbled.has(call)) return { text: "The input must be a JSON object.", isError: true };
    return tool.run(call.input, this.host.signal);
  }

  #answerIn(turn: Turn, submission: ToolCall | undefined): unknown {
    const { schema } = this.job;
    if (!schema) return withoutThought(textOf(turn));
    if (submission && turn.garbled.has(submission)) return undefined;
    return withoutAbsentFields(submission?.input ?? findJsonObject(textOf(turn)), schema);
  }

  async #judge(turn: Turn, submission: ToolCall | undefined, stepsLeft: number) {
    const output = this.#answerIn(turn, submission);
    const how = this.#conversation.answersByTool ? `through ${ANSWER_TOOL}` : "and nothing else";
    const verdict =
      output === undefined
        ? { accepted: false, problems: [`The answer must be one JSON object, ${how}.`] }
        : await this.host.check(output);
    if (verdict.accepted) return { output };
    if (stepsLeft <= 0 || this.#mends++ === MOST_MENDS) {
      const message = `The model gave no valid answer. ${verdict.problems.slice(0, 3).join(" ")}`;
      return { reason: "invalid-output" as const, message, rejectedOutput: output ?? textOf(turn) };
    }
    const list = verdict.problems.map((problem) => `- ${problem}`).join("\n");
    const text = `Your answer was not accepted:\n${list}\nMend it and give the whole answer again.`;
    if (!submission) return { reply: text };
    // Calls made beside an answer are not run: they would count as read though the answer came first.
    const reply = callsOf(turn).map((call) => ({
      call,
      result: {
        text: call === submission ? text : "Not run: it came with an answer.",
        isError: true,
      },
    }));
    return { reply };
  }

  #nextInputTokens({ usage }: Turn, reply: Reply): number {
    if (!usage) return estimateTokens(JSON.stringify(this.#conversation.request(false)));
    const added = typeof reply === "string" ? reply : reply.map(({ result }) => result.text).join();
    return usage.inputTokens + usage.outputTokens + estimateTokens(added);
  }
}
