import type { FailureReason } from "./job.js";
import type { RunState } from "./run-state.js";
import type { ToolCallRecord } from "./tool.js";
import type { Usage } from "./usage.js";

interface Attempt {
  /** Pairs a start with its end. */
  seq: number;
  callId: string;
  role: string;
  label: string;
  phase: string;
  attempt: number;
}

/** A line of `journal.jsonl`, and what listeners receive. `at` is milliseconds since the epoch. */
export type RunEvent = { at: number } & (
  | { type: "run-start"; formatVersion: 1; workflow: string; pid: number; resumed: boolean }
  | { type: "state"; state: RunState }
  | { type: "phase"; title: string }
  | { type: "log"; message: string }
  /** The workflow's own tallies, such as units closed, for progress displays. */
  | { type: "counts"; counts: Record<string, number> }
  | (Attempt & { type: "agent-start"; model?: string })
  | (Attempt & {
      type: "agent-end";
      model?: string;
      /** What was charged. */
      usage: Usage;
      costUsd: number | null;
      /** Answered from an earlier run. Such an end has no start. */
      reused?: boolean;
    } & (
        | { status: "completed"; output: unknown; toolCalls: ToolCallRecord[] }
        | { status: "failed"; reason: FailureReason; message: string; rejectedOutput?: unknown }
      ))
  | { type: "run-end"; stopReason: "completed" | "error" | "cancelled" }
);
