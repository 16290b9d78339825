import { groupBy } from "@audit/contracts";
import type { CallResult } from "@audit/orchestrator";
import { Candidates, type EarlierCandidate } from "./candidates.js";
import type { Assignment, Hunt } from "./hunter.js";
import type { Slice } from "./slices.js";
import type { Subject } from "./subject.js";
import { isLastTry, isPlanned, type Unit } from "./unit.js";

export const NO_BUDGET_TO_HUNT = "budget_cannot_reserve_critics_and_validation";

/** The state of a security run. Only the host writes it, and only from checked answers. */
export class Books {
  readonly candidates: Candidates;
  /** Slices with an answer that no critic has weighed. */
  readonly uncritiqued = new Set<Slice>();
  private readonly hunts = new Map<Slice, Hunt[]>();

  constructor(
    private readonly subject: Subject,
    readonly units: Unit[],
    earlier: readonly EarlierCandidate[],
  ) {
    this.candidates = new Candidates(subject, earlier);
  }

  huntsOf(slice: Slice): readonly Hunt[] {
    return this.hunts.get(slice) ?? [];
  }

  /** The wave's hunters, slice by slice and riskiest first, so a slice stays in the cache. */
  assignments(wave: number): Assignment[][] {
    const due = this.units.filter((unit) => isPlanned(unit) && unit.wave <= wave);
    const bySlice = groupBy(due, ({ slice }) => slice);
    return this.subject.slices.flatMap((slice, position) => {
      const units = bySlice.get(slice);
      if (!units) return [];
      const known = this.candidates.in(slice).map(({ claim }) => claim);
      const shares = this.subject.profile === "deep" ? units.map((unit) => [unit]) : [units];
      return [shares.map((share) => ({ slice, units: share, known, priority: -1 - position }))];
    });
  }

  /** Closes or defers the hunter's units. Its candidates are linked by `admit`. */
  record({ slice, units }: Assignment, result: CallResult<Hunt>): void {
    if (result.status === "failed") {
      const cause =
        result.reason === "budget" ? NO_BUDGET_TO_HUNT : `hunter_failed (${result.reason})`;
      for (const unit of units) unit.deferral = `${cause}: ${result.message}`;
      return;
    }
    this.hunts.set(slice, [...this.huntsOf(slice), result.output]);
    for (const { unit, blocked, note } of result.output.closed) {
      unit.closure = { agent: result.callId, wave: unit.wave, blocked, note, fingerprints: [] };
    }
  }

  admit(raised: Hunt["candidates"], hunter: string): void {
    const claims = raised.map(({ claim }) => claim);
    for (const { claim, severity, unit } of raised) {
      const { fingerprint } = this.candidates.admit(
        { claim, severity, origin: "hunter" },
        hunter,
        claims,
      );
      unit.closure?.fingerprints.push(fingerprint);
    }
  }

  /** Gives each blocked unit to a fresh hunter. */
  reopenBlocked(wave: number): void {
    for (const unit of this.units) {
      if (!unit.closure?.blocked || isLastTry(unit)) continue;
      unit.attempts.push(unit.closure);
      unit.closure = undefined;
      unit.wave = wave;
    }
  }

  deferPlanned(reason: string): Unit[] {
    const planned = this.units.filter(isPlanned);
    for (const unit of planned) unit.deferral = reason;
    return planned;
  }

  /** A follow-up question that is still open takes nothing from the first reading. */
  reviewedSlices(): Slice[] {
    const open = new Set(
      this.units
        .filter(({ firstWave, closure }) => firstWave === 1 && (!closure || closure.blocked))
        .map(({ slice }) => slice),
    );
    return this.subject.slices.filter((slice) => !open.has(slice) && this.hunts.has(slice));
  }
}
