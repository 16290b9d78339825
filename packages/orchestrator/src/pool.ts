import { UsageError } from "@audit/contracts";
import { Account } from "./budget/account.js";
import type { BudgetCaps, RunOptions } from "./run-options.js";
import { Scheduler } from "./schedule/scheduler.js";

/** What the runs of one process share. Pass it to each as `pool`; its fields are internal. */
export interface Pool {
  readonly scheduler: Scheduler;
  readonly account: Account;
  readonly budget: BudgetCaps;
}

/** One limit on agents in flight, one rate-limit back-off and one budget for several runs. */
export function createPool(options: { concurrency?: number; budget?: BudgetCaps } = {}): Pool {
  const { concurrency, budget = {} } = options;
  assertPositive({ ...budget, concurrency });
  return { scheduler: new Scheduler(concurrency), account: new Account(budget), budget };
}

export function hasCap(
  { budget, pool }: Pick<RunOptions, "budget" | "pool">,
  cap: keyof BudgetCaps,
): boolean {
  return (budget?.[cap] ?? pool?.budget[cap]) !== undefined;
}

export function assertPositive(limits: Record<string, number | undefined>): void {
  for (const [name, limit] of Object.entries(limits)) {
    const mustBeWhole = name.endsWith("concurrency");
    if (limit === undefined || (limit > 0 && (!mustBeWhole || Number.isInteger(limit)))) continue;
    const kind = mustBeWhole ? "a whole number" : "a number";
    throw new UsageError("INVALID_LIMIT", `${name} must be ${kind} above 0, not ${limit}.`);
  }
}
