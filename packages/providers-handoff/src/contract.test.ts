import {
  type ModelView,
  providerContract,
  type ScriptedModel,
} from "@audit/providers-fake/contract";
import { it } from "vitest";
import {
  failJob,
  handoffProvider,
  runJobTool,
  submitJob,
  takeJob,
  type WholeJob,
} from "./index.js";
import { temporaryFolder } from "./testing/open-run.js";

async function answer(run: string, { id, job }: WholeJob, model: ScriptedModel): Promise<void> {
  const prompt = [...job.context, job.prompt].join("\n");
  const view: ModelView = {
    instructions: job.instructions,
    prompt,
    toolResults: [],
    followUps: [],
  };
  for (;;) {
    const move = model(view);
    if (move.type === "tool-calls") {
      for (const { name, input } of move.calls) {
        view.toolResults.push({ name, text: (await runJobTool(run, id, name, input)).text });
      }
    } else if (move.type === "answer" || move.type === "prose") {
      const submission = await submitJob(run, id, move.type === "prose" ? move.text : move.value);
      if (submission.status !== "rejected" || submission.triesLeft === 0) return;
      view.followUps.push(...submission.problems);
    } else if (move.type === "refusal" || move.type === "truncated") {
      return failJob(run, id, { reason: move.type, message: "The model gave no answer." });
    } else return;
  }
}

async function work(run: string, model: ScriptedModel, signal: AbortSignal): Promise<void> {
  try {
    for (;;) {
      const taken = await takeJob(run, { signal });
      if (taken.status === "job") await answer(run, taken, model);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

const cases = providerContract({
  lacks: ["usage", "request-budget", "http-errors"],
  start(model) {
    const folder = temporaryFolder();
    const controller = new AbortController();
    const working = work(folder, model, controller.signal);
    const stop = () => {
      controller.abort();
      return working;
    };
    return { provider: handoffProvider({ folder }), stop };
  },
});

for (const { name, run } of cases) it(name, run);
