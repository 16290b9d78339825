import type { RunOptions, WorkflowResult } from "../run-options.js";
import { runWorkflow } from "../run-workflow.js";
import { loadScript } from "./load-script.js";

/** `runWorkflow` for a file. A script that cannot be loaded is refused with `UsageError`. */
export async function runScript(
  path: string,
  args: unknown,
  options: RunOptions,
): Promise<WorkflowResult<unknown>> {
  const { meta, workflow } = await loadScript(path);
  const limits = { maxAgents: options.budget?.maxAgents ?? options.pool?.budget.maxAgents };
  const name = options.name ?? meta.name;
  return runWorkflow((context) => workflow(context, args, limits), { ...options, name });
}
