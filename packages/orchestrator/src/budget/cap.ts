import { groupDigits, plural, type ReachedCap } from "@audit/contracts";
import type { Amount } from "./amount.js";

export function capOf(caps: Amount, kind: keyof Amount): ReachedCap {
  return { kind: kind === "costUsd" ? "cost" : kind, limit: caps[kind] };
}

export function explainCap({ kind, limit }: ReachedCap): string {
  const cap = {
    agents: plural(limit, "agent"),
    tokens: `${groupDigits(limit)} tokens`,
    cost: `$${limit}`,
  }[kind];
  return `The cap of ${cap} leaves no room for this work. Raise it and resume.`;
}

/** The flag that doubles the cap. */
export function raisingFlag({ kind, limit }: ReachedCap): string {
  return `--max-${kind} ${limit * 2}`;
}
