import { compareText, type RunUsage, type Spend } from "@audit/contracts";
import type { AttemptEnd } from "../journal/history.js";
import { amountOfEnd } from "./amount.js";
import { roundUsd } from "./prices.js";

const NO_SPEND: Spend = {
  agents: 0,
  inputTokens: 0,
  cachedInputTokens: 0,
  outputTokens: 0,
  costUsd: 0,
};

export const NO_RUN_USAGE: RunUsage = {
  ...NO_SPEND,
  reusedAgents: 0,
  estimatedAgents: 0,
  byPhase: {},
};

export function addCost(first: number | null, second: number | null): number | null {
  return first === null || second === null ? null : roundUsd(first + second);
}

export function addAttempt(total: RunUsage, end: AttemptEnd): RunUsage {
  if (end.reused) return { ...total, reusedAgents: total.reusedAgents + 1 };
  const isKnown = Object.hasOwn(total.byPhase, end.phase);
  const phase = addSpend((isKnown && total.byPhase[end.phase]) || NO_SPEND, end);
  const byPhase = { ...total.byPhase, [end.phase]: phase };
  return {
    ...addSpend(total, end),
    reusedAgents: total.reusedAgents,
    estimatedAgents: total.estimatedAgents + (end.estimated ? 1 : 0),
    byPhase: isKnown ? byPhase : sortedByKey(byPhase),
  };
}

function addSpend(spend: Spend, end: AttemptEnd): Spend {
  return {
    agents: spend.agents + amountOfEnd(end).agents,
    inputTokens: spend.inputTokens + end.usage.inputTokens,
    cachedInputTokens: spend.cachedInputTokens + end.usage.cachedInputTokens,
    outputTokens: spend.outputTokens + end.usage.outputTokens,
    costUsd: addCost(spend.costUsd, end.costUsd),
  };
}

function sortedByKey<Value>(record: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).sort(([a], [b]) => compareText(a, b)));
}
