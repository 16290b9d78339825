import type { ReachedCap, RunEvent, RunEventOf } from "@audit/contracts";
import type { CallFailure } from "../agent-options.js";

export type AttemptEnd = RunEventOf<"agent-end">;
export type RecordedAnswer = Extract<AttemptEnd, { status: "completed" }>;

/** What a journal says of the calls that were made before. */
export interface History {
  /** Every ended attempt, by its call's key. */
  ends: Map<string, AttemptEnd[]>;
  /** Why each call was last given up. */
  failures: Map<string, CallFailure & { cap?: ReachedCap }>;
  /** Ends for the attempts that a kill cut short, charged at their reservation. */
  orphans: AttemptEnd[];
  lastSeq: number;
}

export function historyOf(events: readonly RunEvent[]): History {
  const history: History = { ends: new Map(), failures: new Map(), orphans: [], lastSeq: 0 };
  const open = new Map<number, RunEventOf<"agent-start">>();
  const addEnd = (end: AttemptEnd) => {
    if (!history.ends.has(end.key)) history.ends.set(end.key, []);
    history.ends.get(end.key)?.push(end);
  };
  for (const event of events) {
    if ("seq" in event) history.lastSeq = Math.max(history.lastSeq, event.seq);
    if (event.type === "agent-start") open.set(event.seq, event);
    else if (event.type === "agent-progress") {
      const start = open.get(event.seq);
      if (start) open.set(event.seq, { ...start, reserved: event.reserved });
    } else if (event.type === "agent-end") {
      open.delete(event.seq);
      addEnd(event);
    } else if (event.type === "unreviewed" && event.call) {
      const { key, ...failure } = event.call;
      history.failures.set(key, failure);
    }
  }
  history.orphans = [...open.values()].map(orphanEnd);
  history.orphans.forEach(addEnd);
  return history;
}

/** Newest first. */
export function answersIn(history: History, key: string): RecordedAnswer[] {
  return (history.ends.get(key) ?? []).filter((end) => end.status === "completed").reverse();
}

export function orphanEnd(start: RunEventOf<"agent-start">): AttemptEnd {
  const { reserved, worksSilently: _, ...attempt } = start;
  return {
    ...attempt,
    ...reserved,
    type: "agent-end",
    estimated: true,
    status: "failed",
    reason: "cancelled",
    message: "The run died while this agent was working.",
  };
}
