import { UsageError } from "@audit/contracts";
import { describeError } from "./combinators.js";
import { createContext } from "./create-context.js";
import { preflight } from "./preflight.js";
import { Run } from "./run.js";
import type { RunOptions, WorkflowResult } from "./run-options.js";
import { unreviewedOf } from "./unreviewed.js";
import type { WorkflowContext } from "./workflow-context.js";
import { cancelledError, WorkflowError } from "./workflow-error.js";

/** How long a cancelled workflow has to return what it has. */
const CANCEL_GRACE_MS = 5_000;

type Ending<Value> = Pick<WorkflowResult<Value>, "value" | "stopReason" | "error">;

/** Throws `UsageError` for a refusal before any work. After that it never rejects. */
export async function runWorkflow<Value>(
  workflow: (context: WorkflowContext) => Promise<Value>,
  options: RunOptions,
): Promise<WorkflowResult<Value>> {
  const run = new Run(options, await preflight(options));
  const cancel = () => run.cancel();
  if (options.signal?.aborted) cancel();
  options.signal?.addEventListener("abort", cancel);
  const ending = await drive(run, workflow);
  run.stopDispatch({ reason: "not-run", message: "The workflow ended without waiting for it." });
  await Promise.all(run.pending);
  options.signal?.removeEventListener("abort", cancel);
  return finish(run, ending);
}

async function drive<Value>(
  run: Run,
  workflow: (context: WorkflowContext) => Promise<Value>,
): Promise<Ending<Value>> {
  const { signal } = run.cancellation;
  let grace: NodeJS.Timeout | undefined;
  let startGrace = () => {};
  const abandoned = new Promise<never>((_, reject) => {
    startGrace = () => {
      grace = setTimeout(() => reject(cancelledError()), CANCEL_GRACE_MS);
    };
  });
  if (signal.aborted) startGrace();
  signal.addEventListener("abort", startGrace);
  try {
    const value = await Promise.race([workflow(createContext(run)), abandoned]);
    return { value, stopReason: signal.aborted ? "cancelled" : "completed" };
  } catch (thrown) {
    const hasCode = thrown instanceof WorkflowError || thrown instanceof UsageError;
    const error = {
      code: hasCode ? thrown.code : "WORKFLOW_ERROR",
      message: describeError(thrown),
    };
    return { value: null, stopReason: signal.aborted ? "cancelled" : "error", error };
  } finally {
    signal.removeEventListener("abort", startGrace);
    clearTimeout(grace);
  }
}

function finish<Value>(run: Run, ending: Ending<Value>): WorkflowResult<Value> {
  const { stopReason } = ending;
  // Nobody can name the work that a broken-off workflow never asked for, so it gets one entry.
  if (stopReason !== "completed" && run.unreviewed.length === 0) {
    const { code, message } = ending.error ?? cancelledError();
    const subject = `the rest of ${run.options.name ?? "the workflow"}`;
    run.listUnreviewed({ role: "workflow", subject, reason: `${code}: ${message}` });
  }
  if (stopReason === "completed") {
    run.step("join");
    run.step(run.unreviewed.length === 0 ? "accept" : "reject");
  } else run.step("fail");
  run.emit({ type: "run-end", stopReason });
  run.close();

  return {
    ...ending,
    agentsStarted: run.usage.agents,
    agentsCompleted: run.agentsCompleted,
    state: run.state,
    unreviewed: unreviewedOf(run),
    usage: run.usage,
    models: [...run.models].sort(),
    ...(run.capReached && { capReached: run.capReached.kind }),
    ...(run.halted && { halt: run.halted }),
  };
}
