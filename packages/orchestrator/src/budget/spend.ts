import { type Charge, compareText, type RunUsage, type Spend } from "@audit/contracts";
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
  const { refund, estimated } = end;
  const charged = addToPhase(total, end.phase, spendOf(end, amountOfEnd(end).agents));
  return {
    ...(refund ? addToPhase(charged, refund.phase, spendOf(refund, 1), -1) : charged),
    estimatedAgents: total.estimatedAgents + (estimated ? 1 : 0) - (refund ? 1 : 0),
  };
}

function spendOf({ usage, costUsd }: Charge, agents: number): Spend {
  const { inputTokens, cachedInputTokens, outputTokens } = usage;
  return { agents, inputTokens, cachedInputTokens, outputTokens, costUsd };
}

function addToPhase(total: RunUsage, phase: string, change: Spend, sign = 1): RunUsage {
  const add = (spend: Spend): Spend => ({
    agents: spend.agents + sign * change.agents,
    inputTokens: spend.inputTokens + sign * change.inputTokens,
    cachedInputTokens: spend.cachedInputTokens + sign * change.cachedInputTokens,
    outputTokens: spend.outputTokens + sign * change.outputTokens,
    costUsd: addCost(spend.costUsd, change.costUsd && sign * change.costUsd),
  });
  const known = Object.hasOwn(total.byPhase, phase) ? total.byPhase[phase] : undefined;
  const byPhase = { ...total.byPhase, [phase]: add(known ?? NO_SPEND) };
  return { ...total, ...add(total), byPhase: known ? byPhase : sortedByKey(byPhase) };
}

function sortedByKey<Value>(record: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).sort(([a], [b]) => compareText(a, b)));
}
