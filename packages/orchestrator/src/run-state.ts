import { RUN_STATES, type RunState, UsageError } from "@audit/contracts";

const STEPS = {
  /** Any run can be resumed. */
  start: { from: RUN_STATES, to: "running" },
  join: { from: ["running"], to: "joined" },
  fail: { from: ["planned", "running"], to: "failed" },
  accept: { from: ["joined"], to: "verified" },
  reject: { from: ["joined", "verified"], to: "needs-review" },
  "hand-off": { from: ["verified"], to: "handed-off" },
} as const satisfies Record<string, { from: readonly RunState[]; to: RunState }>;

export type RunStep = keyof typeof STEPS;

/** The state after a step. A step that the state does not allow is refused. */
export function transition(state: RunState, step: RunStep): RunState {
  const { to } = STEPS[step];
  assertTransition(state, to);
  return to;
}

export function assertTransition(state: RunState, next: RunState): void {
  const from: readonly RunState[] = Object.values(STEPS).find(({ to }) => to === next)?.from ?? [];
  if (from.includes(state)) return;
  const rule = from.length > 0 ? ` It must first be ${from.join(" or ")}.` : "";
  throw new UsageError("RUN_STATE", `A run in the state ${state} cannot become ${next}.${rule}`);
}
