import { sortedUnique, type Unreviewed } from "@audit/contracts";
import { DEFAULTS, MINUTE_MS } from "../defaults.js";
import { type EndedAttempt, itemsOf, type OpenAttempt, type RunProgress } from "./progress.js";

/** Attempts. `started` is the sum of `done`, `failed`, `running` and `waiting`. */
export interface AgentTotals {
  started: number;
  done: number;
  failed: number;
  running: number;
  /** Dispatched, but no worker has taken them. */
  waiting: number;
  /** Those of `running` that have been silent for too long. */
  stalled: number;
}

export interface RoleSummary extends AgentTotals {
  role: string;
  /** Of the attempts that are done. Null until one is. */
  medianMs: number | null;
  maxMs: number | null;
}

interface NamedAgent {
  callId: string;
  role: string;
  label: string;
}

export interface RunSummary
  extends Pick<
    RunProgress,
    "workflow" | "state" | "phase" | "counts" | "usage" | "stopReason" | "halt"
  > {
  /** Since it was last started or resumed. */
  elapsedMs: number;
  agents: AgentTotals;
  roles: RoleSummary[];
  /** Calls whose latest attempt failed. */
  failedAgents: (NamedAgent & { reason: string; message: string })[];
  stalledAgents: (NamedAgent & { silentMs: number })[];
  unreviewed: Omit<Unreviewed, "resume">[];
}

/** The figures of a run at the moment `now`. `stallMinutes` defaults to 10. */
export function summarizeProgress(
  progress: RunProgress,
  { now = Date.now(), stallMinutes }: { now?: number; stallMinutes?: number } = {},
): RunSummary {
  const { workflow, state, phase, counts, usage, stopReason, halt, open } = progress;
  const stallMs = stallMinutes === undefined ? DEFAULTS.stallMs : stallMinutes * MINUTE_MS;
  const isStalled = ({ start, waiting, lastOutputAt }: OpenAttempt) =>
    !waiting && !start.worksSilently && now - lastOutputAt >= stallMs;
  const allEnded = itemsOf(progress.ended);
  const ended = allEnded.filter(({ durationMs }) => durationMs !== null);
  const roles = sortedUnique([...ended, ...open.map(({ start }) => start)].map(({ role }) => role));
  const until = stopReason ? (progress.lastEventAt ?? now) : now;
  return {
    workflow,
    state,
    phase,
    counts,
    usage,
    stopReason,
    halt,
    elapsedMs: until - (progress.startedAt ?? until),
    agents: totalsOf(ended, open, isStalled),
    roles: roles.map((role) => {
      const ownEnded = ended.filter((attempt) => attempt.role === role);
      const ownOpen = open.filter(({ start }) => start.role === role);
      return { role, ...totalsOf(ownEnded, ownOpen, isStalled), ...timesOf(ownEnded) };
    }),
    failedAgents: failuresOf(allEnded, open),
    stalledAgents: open
      .filter(isStalled)
      .map(({ start: { callId, role, label }, lastOutputAt }) => ({
        callId,
        role,
        label,
        silentMs: now - lastOutputAt,
      })),
    unreviewed: itemsOf(progress.unreviewed),
  };
}

function totalsOf(
  ended: readonly EndedAttempt[],
  open: readonly OpenAttempt[],
  isStalled: (attempt: OpenAttempt) => boolean,
): AgentTotals {
  const failed = ended.filter(({ failure }) => failure).length;
  const waiting = open.filter((attempt) => attempt.waiting).length;
  return {
    started: ended.length + open.length,
    done: ended.length - failed,
    failed,
    running: open.length - waiting,
    waiting,
    stalled: open.filter(isStalled).length,
  };
}

function timesOf(ended: readonly EndedAttempt[]): Pick<RoleSummary, "medianMs" | "maxMs"> {
  const times = ended
    .flatMap(({ failure, durationMs }) => (failure ? [] : (durationMs ?? [])))
    .sort((first, second) => first - second);
  return { medianMs: times[(times.length - 1) >> 1] ?? null, maxMs: times.at(-1) ?? null };
}

function failuresOf(ended: readonly EndedAttempt[], open: readonly OpenAttempt[]) {
  const latest = new Map(ended.map((attempt) => [attempt.key, attempt]));
  for (const { start } of open) latest.delete(start.key);
  return [...latest.values()].flatMap(({ callId, role, label, failure }) =>
    failure ? [{ callId, role, label, ...failure }] : [],
  );
}
