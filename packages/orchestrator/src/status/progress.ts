import type { RunEvent, RunEventOf, RunState, RunUsage, Unreviewed } from "@audit/contracts";
import { addAttempt, NO_RUN_USAGE } from "../budget/spend.js";
import type { AttemptEnd } from "../journal/history.js";

/** A list that grows without being copied, newest first. */
type Trail<Item> = { item: Item; rest: Trail<Item> } | null;

export interface OpenAttempt {
  start: RunEventOf<"agent-start">;
  lastOutputAt: number;
  waiting: boolean;
}

export interface EndedAttempt {
  key: string;
  callId: string;
  role: string;
  label: string;
  /** Null for an answer from an earlier run. */
  durationMs: number | null;
  failure?: { reason: string; message: string };
}

/** The events of a run, folded. `summarizeProgress` turns it into figures. */
export interface RunProgress {
  workflow: string;
  state: RunState;
  /** Null before the first phase. */
  phase: string | null;
  counts: Record<string, number>;
  usage: RunUsage;
  /** When it was last started or resumed. */
  startedAt: number | null;
  lastEventAt: number | null;
  stopReason: RunEventOf<"run-end">["stopReason"] | null;
  halt: { reason: string; message: string } | null;
  open: readonly OpenAttempt[];
  ended: Trail<EndedAttempt>;
  unreviewed: Trail<Omit<Unreviewed, "resume">>;
}

export const NO_PROGRESS: RunProgress = {
  workflow: "",
  state: "planned",
  phase: null,
  counts: {},
  usage: NO_RUN_USAGE,
  startedAt: null,
  lastEventAt: null,
  stopReason: null,
  halt: null,
  open: [],
  ended: null,
  unreviewed: null,
};

/** Pure. Start from `NO_PROGRESS`, and feed it a journal's lines or a live run's events. */
export function reduceProgress(progress: RunProgress, event: RunEvent): RunProgress {
  const lastEventAt =
    progress.stopReason && event.type === "state" ? progress.lastEventAt : event.at;
  return { ...progress, lastEventAt, ...changesFor(progress, event) };
}

export function itemsOf<Item>(trail: Trail<Item>): Item[] {
  const items: Item[] = [];
  for (let link = trail; link; link = link.rest) items.push(link.item);
  return items.reverse();
}

function changesFor(progress: RunProgress, event: RunEvent): Partial<RunProgress> {
  switch (event.type) {
    case "run-start": {
      const fresh = { stopReason: null, halt: null, unreviewed: null };
      return { ...fresh, workflow: event.workflow, startedAt: event.at };
    }
    case "state":
      return { state: event.state };
    case "phase":
      return { phase: event.title };
    case "counts":
      return { counts: { ...progress.counts, ...event.counts } };
    case "agent-start":
      return { open: [...progress.open, { start: event, lastOutputAt: event.at, waiting: false }] };
    case "agent-progress": {
      const { seq, at: lastOutputAt, waiting, reserved } = event;
      const renew = ({ start }: OpenAttempt) => ({
        start: { ...start, reserved },
        lastOutputAt,
        waiting,
      });
      return { open: progress.open.map((open) => (open.start.seq === seq ? renew(open) : open)) };
    }
    case "agent-end":
      return endAttempt(progress, event);
    case "unreviewed": {
      const { role, subject, reason } = event;
      return { unreviewed: { item: { role, subject, reason }, rest: progress.unreviewed } };
    }
    case "halt":
      return { halt: { reason: event.reason, message: event.message } };
    case "run-end":
      return { stopReason: event.stopReason };
    default:
      return {};
  }
}

function endAttempt(progress: RunProgress, end: AttemptEnd): Partial<RunProgress> {
  const { key, callId, role, label } = end;
  const start = progress.open.find((open) => open.start.seq === end.seq)?.start;
  const item: EndedAttempt = { key, callId, role, label, durationMs: null };
  if (start) item.durationMs = end.at - start.at;
  if (end.status === "failed") item.failure = { reason: end.reason, message: end.message };
  return {
    open: progress.open.filter((open) => open.start !== start),
    ended: end.refused ? progress.ended : { item, rest: progress.ended },
    usage: addAttempt(progress.usage, end),
  };
}
