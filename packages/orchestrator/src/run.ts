import {
  messageOf,
  type RunEvent,
  type RunEventOf,
  type RunState,
  shellWord,
  type Unreviewed,
} from "@audit/contracts";
import type { CallFailure } from "./agent-options.js";
import { amountOfEnd, NOTHING, plus } from "./budget/amount.js";
import { Budget } from "./budget/budget.js";
import type { PriceList } from "./budget/prices.js";
import { addAttempt, NO_RUN_USAGE } from "./budget/spend.js";
import { CallFactory } from "./calls/call.js";
import type { Supervisor } from "./calls/supervise.js";
import { DEFAULTS } from "./defaults.js";
import { answersIn, type History, historyOf, type RecordedAnswer } from "./journal/history.js";
import { Journal } from "./journal/journal.js";
import { readJournal } from "./journal/read-journal.js";
import type { RunOptions } from "./run-options.js";
import { type RunStep, transition } from "./run-state.js";
import { CacheWarming } from "./schedule/cache-warming.js";
import { MachineSlots } from "./schedule/machine-slots.js";
import { Scheduler } from "./schedule/scheduler.js";

type Untimed<Event> = Event extends unknown ? Omit<Event, "at"> : never;

/** Everything that the calls of one run share, from its start or resume to its end. */
export class Run {
  readonly journal?: Journal;
  readonly history: History;
  readonly budget: Budget;
  readonly scheduler: Scheduler;
  readonly calls: CallFactory;
  readonly warming = new CacheWarming();
  readonly working = new Set<Supervisor>();
  /** Calls that have not ended. These promises never reject. */
  readonly pending = new Set<Promise<unknown>>();
  readonly unreviewed: Unreviewed[] = [];
  readonly models = new Set<string>();
  readonly cancellation = new AbortController();
  state: RunState = "planned";
  usage = NO_RUN_USAGE;
  agentsCompleted = 0;
  halted?: { reason: string; message: string };
  /** What a call that has not been dispatched fails with, once dispatch has stopped. */
  stoppedFor?: CallFailure;
  private readonly earlier = new Map<string, History>();
  private seq: number;
  private isClosed = false;

  constructor(
    readonly options: RunOptions,
    readonly prices: PriceList,
  ) {
    const { folder, replayOnly, concurrency = DEFAULTS.concurrency } = options;
    let events: RunEvent[] = [];
    if (folder !== undefined && replayOnly) ({ events } = readJournal(folder));
    else if (folder !== undefined) {
      ({ journal: this.journal, events } = Journal.open(folder, (error) => {
        const message = `Cannot write the journal (${messageOf(error)}). Free some space and resume.`;
        this.halt("journal", message);
      }));
    }
    this.history = historyOf(events);
    this.seq = this.history.lastSeq;
    this.usage = events
      .filter((event) => event.type === "agent-end")
      .reduce(addAttempt, this.usage);
    const spent = [...this.history.ends.values()].flat().map(amountOfEnd).reduce(plus, NOTHING);
    this.budget = new Budget(options.budget, spent);
    const machine = new MachineSlots(Math.max(concurrency, DEFAULTS.concurrency), (error) => {
      const message = `Other runs on this machine are not counted: ${messageOf(error)}`;
      this.emit({ type: "log", message });
    });
    this.scheduler = new Scheduler(this.budget, machine, concurrency);
    this.calls = new CallFactory(options);

    const workflow = options.name ?? "workflow";
    const resumed = events.length > 0;
    this.emit({ type: "run-start", formatVersion: 1, workflow, pid: process.pid, resumed });
    for (const orphan of this.history.orphans) this.emit(orphan);
    this.step("start");
  }

  emit(untimed: Untimed<RunEvent>): void {
    if (this.isClosed) return;
    const event = { ...untimed, at: Date.now() };
    if (event.type === "agent-end") this.usage = addAttempt(this.usage, event);
    this.journal?.append(event);
    try {
      const returned: unknown = this.options.onEvent?.(event);
      if (returned instanceof Promise) returned.catch(() => {});
    } catch {
      // A listener's errors affect nothing.
    }
  }

  step(step: RunStep): void {
    this.state = transition(this.state, step);
    this.emit({ type: "state", state: this.state });
  }

  nextSeq(): number {
    return ++this.seq;
  }

  countAnswer(model: string | undefined): void {
    this.agentsCompleted += 1;
    if (model !== undefined) this.models.add(model);
  }

  listUnreviewed(work: Omit<Unreviewed, "resume">, call?: RunEventOf<"unreviewed">["call"]): void {
    const { role, subject, reason } = work;
    const { folder, resumeCommand } = this.options;
    const fallback = folder === undefined ? "" : `audit resume ${shellWord(folder)}`;
    this.unreviewed.push({ role, subject, reason, resume: resumeCommand ?? fallback });
    this.emit({ type: "unreviewed", role, subject, reason, call });
  }

  /** Newest first. A journal is read only when the newer ones have not sufficed. */
  *earlierAnswers(key: string): Generator<RecordedAnswer> {
    for (const folder of this.options.earlierRuns ?? []) {
      const history = this.earlier.get(folder) ?? earlierHistory(folder);
      this.earlier.set(folder, history);
      yield* answersIn(history, key);
    }
  }

  /** Agents that are at work may finish, since they are being paid for. */
  stopDispatch(failure: CallFailure): void {
    this.stoppedFor ??= failure;
    this.scheduler.stop();
    for (const attempt of this.working) if (attempt.isWaiting) attempt.stop(this.stoppedFor);
  }

  halt(reason: string, message: string): void {
    if (this.halted) return;
    this.halted = { reason, message };
    this.stopDispatch({ reason: "not-run", message: `The run stopped (${reason}). ${message}` });
    this.emit({ type: "halt", reason, message });
  }

  cancel(): void {
    const failure: CallFailure = { reason: "cancelled", message: "The run was cancelled." };
    this.stopDispatch(failure);
    for (const attempt of this.working) attempt.stop(failure);
    this.cancellation.abort();
  }

  close(): void {
    this.isClosed = true;
    this.scheduler.close();
    this.journal?.close();
  }
}

/** An earlier run that cannot be read only means less to reuse. */
function earlierHistory(folder: string): History {
  try {
    return historyOf(readJournal(folder).events);
  } catch {
    return historyOf([]);
  }
}
