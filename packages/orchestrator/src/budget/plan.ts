import { NO_USAGE } from "@audit/contracts";
import { DEFAULTS } from "../defaults.js";
import type { BudgetCaps, ModelSettings } from "../run-options.js";
import type { Workload } from "../workflow-context.js";
import { type Amount, amountOfCaps, amountOfWork, shortage } from "./amount.js";
import { modelFor, PriceList } from "./prices.js";
import { addCost } from "./spend.js";

/** Assumed speeds of a hosted model. They make `minutes` a rough guide, not a measurement. */
const START_SECONDS = 5;
const INPUT_TOKENS_PER_SECOND = 5_000;
const OUTPUT_TOKENS_PER_SECOND = 50;

interface Projection {
  agents: number;
  tokens: number;
  inputTokens: number;
  outputTokens: number;
  /** At list price. Null where a price is unknown. */
  costUsd: number | null;
}

export interface RolePlan extends Projection {
  role: string;
  model?: string;
}

export interface Plan extends Projection {
  minutes: number;
  /** In order of first appearance. */
  roles: RolePlan[];
  /** The smallest caps that admit it: a request reserves more than it is expected to use. */
  needs: Amount;
}

/** Steps run one after another, and the workloads of one step side by side. Calls no model. */
export async function projectPlan(
  steps: readonly (readonly Workload[])[],
  settings: ModelSettings & { concurrency?: number } = {},
): Promise<Plan> {
  const workloads = steps.flat().filter(({ agents }) => agents > 0);
  const prices = new PriceList(settings.prices);
  const roles: RolePlan[] = [];
  for (const role of new Set(workloads.map((workload) => workload.role))) {
    const model = modelFor(settings, role);
    await prices.prepare(model);
    const own = workloads.filter((workload) => workload.role === role);
    roles.push({ role, model, ...total(own.map((workload) => project(workload, model, prices))) });
  }
  const concurrency = settings.concurrency ?? DEFAULTS.concurrency;
  const seconds = sum(steps, (step) => secondsOf(step, concurrency));
  const needs = amountOfWork(workloads, settings, prices);
  return { ...total(roles), minutes: Math.ceil(seconds / 60), roles, needs };
}

/** A plan of unknown cost fits no dollar cap. */
export function fitsBudget(plan: Plan, caps: BudgetCaps): boolean {
  if (caps.maxCostUsd !== undefined && plan.costUsd === null) return false;
  return !shortage(plan.needs, amountOfCaps(caps));
}

function project(workload: Workload, model: string | undefined, prices: PriceList): Projection {
  const inputTokens = Math.ceil(workload.inputTokens * workload.agents);
  const outputTokens = Math.ceil(workload.outputTokens * workload.agents);
  const cachedInputTokens = (workload.cachedInputTokens ?? 0) * workload.agents;
  const usage = { ...NO_USAGE, inputTokens, cachedInputTokens, outputTokens };
  const { costUsd } = prices.charge(model, usage, workload.inputTokens);
  const tokens = inputTokens + outputTokens;
  return { agents: workload.agents, tokens, inputTokens, outputTokens, costUsd };
}

function total(parts: readonly Projection[]): Projection {
  return {
    agents: sum(parts, ({ agents }) => agents),
    tokens: sum(parts, ({ tokens }) => tokens),
    inputTokens: sum(parts, ({ inputTokens }) => inputTokens),
    outputTokens: sum(parts, ({ outputTokens }) => outputTokens),
    costUsd: parts.map(({ costUsd }) => costUsd).reduce(addCost, 0),
  };
}

/** A step lasts as long as its slowest agent, or as its work spread over all slots. */
function secondsOf(step: readonly Workload[], concurrency: number): number {
  const each = ({ inputTokens, outputTokens }: Workload) =>
    START_SECONDS + inputTokens / INPUT_TOKENS_PER_SECOND + outputTokens / OUTPUT_TOKENS_PER_SECOND;
  const spread = sum(step, (workload) => each(workload) * workload.agents) / concurrency;
  return step.filter(({ agents }) => agents > 0).reduce((a, b) => Math.max(a, each(b)), spread);
}

function sum<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  return items.reduce((subtotal, item) => subtotal + measure(item), 0);
}
