import { defaultLabel } from "./calls/call.js";
import type { WorkflowContext } from "./workflow-context.js";
import { isStop, WorkflowError } from "./workflow-error.js";

type AnyStage = (previous: unknown, item: unknown, index: number) => unknown;

/** An error may come from a script's own realm, where `instanceof Error` is false. */
export function describeError(error: unknown): string {
  const hasMessage = typeof error === "object" && error !== null && "message" in error;
  return String(hasMessage ? error.message : error);
}

/** `parallel` and `pipeline`, which list what they null. */
export function combinators(
  list: WorkflowContext["listUnreviewed"],
): Pick<WorkflowContext, "parallel" | "pipeline"> {
  async function orNull<Value>(work: () => Value | Promise<Value>, subject: () => string) {
    try {
      return await work();
    } catch (error) {
      if (isStop(error)) return null;
      if (error instanceof WorkflowError) throw error;
      list({ role: "workflow", subject: subject(), reason: `error: ${describeError(error)}` });
      return null;
    }
  }

  function pipeline(items: readonly unknown[], ...stages: AnyStage[]) {
    const flow = async (item: unknown, index: number) => {
      let value = item;
      for (const stage of stages) value = await stage(value, item, index);
      return value;
    };
    const subject = (item: unknown, index: number) =>
      `pipeline item ${index + 1}${typeof item === "string" ? ` (${defaultLabel(item)})` : ""}`;
    return Promise.all(
      items.map((item, index) =>
        orNull(
          () => flow(item, index),
          () => subject(item, index),
        ),
      ),
    );
  }

  return {
    parallel: (thunks) =>
      Promise.all(thunks.map((thunk, index) => orNull(thunk, () => `parallel item ${index + 1}`))),
    pipeline: pipeline as WorkflowContext["pipeline"],
  };
}
