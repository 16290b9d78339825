import { compareText, type Unreviewed, UsageError } from "@audit/contracts";
import { namedModels, PriceList, unknownPriceMessage } from "./budget/prices.js";
import { describeError } from "./combinators.js";
import { createContext } from "./create-context.js";
import { Run } from "./run.js";
import type { RunOptions, WorkflowResult } from "./run-options.js";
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
  assertLimits(options);
  const prices = new PriceList(options.prices);
  for (const model of namedModels(options)) await prices.prepare(model);
  if (!options.replayOnly) assertCapsCanBeHeld(options, prices);

  const run = new Run(options, prices);
  const cancel = () => run.cancel();
  if (options.signal?.aborted) cancel();
  options.signal?.addEventListener("abort", cancel);
  const ending = await drive(run, workflow);
  run.stopDispatch({ reason: "not-run", message: "The workflow ended without waiting for it." });
  await Promise.all(run.pending);
  options.signal?.removeEventListener("abort", cancel);
  return finish(run, ending);
}

function assertLimits({ budget, concurrency, stallMs, provider }: RunOptions): void {
  const limits = { ...budget, concurrency, stallMs, "provider.concurrency": provider.concurrency };
  for (const [name, limit] of Object.entries(limits)) {
    const mustBeWhole = name.endsWith("concurrency");
    if (limit === undefined || (limit > 0 && (!mustBeWhole || Number.isInteger(limit)))) continue;
    const kind = mustBeWhole ? "a whole number" : "a number";
    throw new UsageError("INVALID_LIMIT", `${name} must be ${kind} above 0, not ${limit}.`);
  }
}

function assertCapsCanBeHeld(options: RunOptions, prices: PriceList): void {
  const { maxTokens, maxCostUsd } = options.budget ?? {};
  const providers = [options.provider, ...(options.providers ?? [])];
  const blind = providers.find(({ metersTokens }) => metersTokens === false);
  if (blind && (maxTokens !== undefined || maxCostUsd !== undefined)) {
    throw new UsageError(
      "UNMETERED_PROVIDER",
      `The provider ${blind.name} cannot see tokens, so it cannot hold a token or dollar cap. Cap agents instead.`,
    );
  }
  const models = namedModels(options);
  const unpriced = models.find((model) => !prices.knows(model));
  if (maxCostUsd !== undefined && (unpriced !== undefined || models.length === 0)) {
    throw new UsageError("UNKNOWN_PRICE", unknownPriceMessage(unpriced));
  }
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
    unreviewed: run.unreviewed.toSorted(compareUnreviewed),
    usage: run.usage,
    models: [...run.models].sort(),
    ...(run.halted && { halt: run.halted }),
  };
}

function compareUnreviewed(first: Unreviewed, second: Unreviewed): number {
  return (
    compareText(first.role, second.role) ||
    compareText(first.subject, second.subject) ||
    compareText(first.reason, second.reason)
  );
}
