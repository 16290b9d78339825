import { groupDigits, plural } from "@audit/contracts";
import { defaultLabel } from "../calls/call.js";
import { DEFAULTS } from "../defaults.js";
import type { WorkflowContext } from "../workflow-context.js";
import { cancelledError, isStop, WorkflowError } from "../workflow-error.js";
import { parseScriptOptions } from "./script-options.js";

const DEFAULT_MAX_AGENTS = 1_000;
const DEFAULT_MAX_ITEMS = 4_096;

export interface ScriptLimits {
  /** Most `agent()` calls. Default 1,000. Above 4,096 it is also the most items in one call. */
  maxAgents?: number;
}

/** The typed API as a script body sees it: every argument checked, and every stop thrown. */
export function scriptGlobals(context: WorkflowContext, limits: ScriptLimits) {
  const { maxAgents = DEFAULT_MAX_AGENTS } = limits;
  const maxItems = Math.max(DEFAULT_MAX_ITEMS, maxAgents);
  let calls = 0;

  function assertRunning(): void {
    if (context.signal.aborted) throw cancelledError();
  }

  function assertItems(items: unknown, hook: string): asserts items is unknown[] {
    assertRunning();
    if (!Array.isArray(items)) throw invalid(`${hook} needs an array.`);
    if (items.length <= maxItems) return;
    const message = `${hook} takes at most ${groupDigits(maxItems)} items. Resume with --max-agents ${items.length} or more.`;
    const subject = `${hook} of ${plural(items.length, "item")}`;
    context.listUnreviewed(
      { role: "workflow", subject, reason: `budget: ${message}` },
      { kind: "agents", limit: items.length },
    );
    throw new WorkflowError("ITEM_CAP", message);
  }

  async function agent(prompt: unknown, rawOptions?: unknown) {
    assertRunning();
    if (typeof prompt !== "string") throw invalid("agent() needs a prompt that is a string.");
    const options = parseScriptOptions(rawOptions);
    if (++calls <= maxAgents) return context.agent(prompt, options);
    const message = `A script may call at most ${plural(maxAgents, "agent")}. Resume with a higher --max-agents.`;
    const subject = options.label ?? defaultLabel(prompt);
    context.listUnreviewed(
      { role: DEFAULTS.role, subject, reason: `budget: ${message}` },
      { kind: "agents", limit: maxAgents },
    );
    throw new WorkflowError("AGENT_CAP", message);
  }

  async function parallel(thunks: unknown) {
    assertItems(thunks, "parallel()");
    const functions = functionsIn(thunks, "parallel()");
    return passingStops((watch) => context.parallel(functions.map(watch)));
  }

  async function pipeline(items: unknown, ...stages: unknown[]) {
    assertItems(items, "pipeline()");
    if (stages.length === 0) throw invalid("pipeline() needs at least one stage.");
    const functions = functionsIn(stages, "pipeline()");
    return passingStops((watch) => context.pipeline(items, ...functions.map(watch)));
  }

  return {
    agent: droppable(agent),
    parallel: droppable(parallel),
    pipeline: droppable(pipeline),
    phase(title: unknown): void {
      assertRunning();
      if (typeof title !== "string" || title === "") throw invalid("phase() needs a title.");
      context.phase(title);
    },
    log(message: unknown): void {
      assertRunning();
      if (typeof message !== "string") throw invalid("log() needs a string.");
      context.log(message);
    },
  };
}

type Step = (...values: unknown[]) => unknown;

/** A stop escapes, but only once the other items have ended: reviewed, or listed. */
async function passingStops<Value>(combine: (watch: (step: Step) => Step) => Promise<Value>) {
  let stop: WorkflowError | undefined;
  const value = await combine((step) => async (...values) => {
    try {
      return await step(...values);
    } catch (error) {
      if (isStop(error)) stop ??= error;
      throw error;
    }
  });
  if (stop) throw stop;
  return value;
}

function functionsIn(values: unknown[], hook: string): Step[] {
  const index = values.findIndex((value) => typeof value !== "function");
  if (index === -1) return values as Step[];
  throw invalid(
    `${hook} needs functions, such as () => agent("..."), but number ${index + 1} is not one.`,
  );
}

/** A promise that the script never awaits must not crash the process when it rejects. */
function droppable<Values extends unknown[]>(hook: (...values: Values) => Promise<unknown>) {
  return (...values: Values) => {
    const promise = hook(...values);
    promise.catch(() => {});
    return promise;
  };
}

function invalid(message: string): WorkflowError {
  return new WorkflowError("INVALID_ARGUMENT", message);
}
