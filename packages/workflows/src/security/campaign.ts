import { groupBy } from "@audit/contracts";
import type { Reservation } from "@audit/orchestrator";
import { type Books, NO_BUDGET_TO_HUNT } from "./books.js";
import type { EarlierWork } from "./carry.js";
import { critique } from "./critic.js";
import type { Session } from "./session.js";
import type { Slice } from "./slices.js";
import { focusUnits, isPlanned } from "./unit.js";
import { NO_BUDGET_TO_VERIFY } from "./verification.js";
import { publishCounts, runWave, verifyInOrder } from "./wave.js";
import { criticWork } from "./workloads.js";

export const QUICK_DEFERRAL = "quick_profile_final_critic";
const NO_BUDGET_TO_CRITIQUE = "critic_budget_exhausted";
export const WAVE_CAP = "wave_cap_reached";

export interface CampaignEnd {
  /** The method's name for why it stopped short. */
  incompleteReason?: string;
  /** The last critics' words. */
  assessments: string[];
}

/** Hunter waves and critics, in turn, until two critics in a row ask for nothing. */
export class Campaign {
  private assessments: string[] = [];
  private criticsUnaffordable = false;

  constructor(
    private readonly session: Session,
    private readonly books: Books,
    private readonly earlier: EarlierWork,
    private readonly maxWaves: number,
  ) {}

  async run(): Promise<CampaignEnd> {
    const { session, books } = this;
    const isQuick = session.subject.profile === "quick";
    const stop = isQuick ? await this.singleWave() : await this.waves();
    // Last, or an earlier wave would be told of what a later one found, and be paid for again.
    books.candidates.carryOver();
    await verifyInOrder(session, books);
    const incompleteReason = this.shortage() ?? stop;
    this.closeBooks(isQuick ? QUICK_DEFERRAL : incompleteReason);
    this.earlier.save(books);
    return { incompleteReason, assessments: this.assessments };
  }

  private async singleWave(): Promise<undefined> {
    for (const slice of await this.huntAndCritique(1)) this.books.uncritiqued.delete(slice);
  }

  /** Resolves to the reason for stopping short, if there is one. */
  private async waves(): Promise<string | undefined> {
    const finalReserve = this.reserveCritics();
    try {
      for (let wave = 1; wave <= this.maxWaves; wave++) {
        await this.huntAndCritique(wave);
        if (!this.shortage()) this.books.reopenBlocked(wave + 1);
        if (this.shortage() || !this.hasPlanned()) await this.finalCritique(wave, finalReserve);
        if (this.shortage() || !this.hasPlanned()) return this.shortage();
      }
      return WAVE_CAP;
    } finally {
      finalReserve.release();
    }
  }

  /** Resolves to the slices that the wave's critic weighed. */
  private async huntAndCritique(wave: number): Promise<Slice[]> {
    const { session, books } = this;
    const reservation = this.reserveCritics();
    session.context.phase("hunting");
    publishCounts(session, books);
    const fresh = new Set(await runWave(session, books, wave));
    const hunted = new Set(
      books.units.filter(({ closure }) => closure?.wave === wave).map(({ slice }) => slice),
    );
    const slices = session.subject.slices.filter(
      (slice) => hunted.has(slice) && (fresh.has(slice) || !this.earlier.wasCritiqued(slice)),
    );
    for (const slice of slices) books.uncritiqued.add(slice);
    // After a kill, a critic may ask other questions. What this wave found must outlive that.
    this.earlier.save(books);
    const seen = await this.askCritics(`Coverage after wave ${wave}`, slices, wave, reservation);
    reservation.release();
    return seen;
  }

  private async finalCritique(wave: number, reservation: Reservation): Promise<void> {
    const { uncritiqued } = this.books;
    const slices = this.session.subject.slices.filter((slice) => uncritiqued.has(slice));
    const seen = await this.askCritics(
      `Final coverage after wave ${wave}`,
      slices,
      wave,
      reservation,
    );
    for (const slice of seen) uncritiqued.delete(slice);
  }

  private async askCritics(title: string, slices: Slice[], wave: number, reservation: Reservation) {
    const { session, books } = this;
    if (slices.length === 0) return [];
    session.context.phase("critique");
    const result = await critique(session, books, { title, slices, reservation });
    books.units.push(...focusUnits(session.subject, result.proposals, wave + 1, books.units));
    this.assessments = result.assessments;
    this.criticsUnaffordable ||= result.unaffordable;
    return result.seen;
  }

  private reserveCritics(): Reservation {
    return this.session.context.reserve([criticWork(this.session.subject.slices.length)]);
  }

  private hasPlanned(): boolean {
    return this.books.units.some(isPlanned);
  }

  /** Once the budget has refused anything, more hunting could only add unverified work. */
  private shortage(): string | undefined {
    const { units, candidates } = this.books;
    const starved = candidates
      .all()
      .some(
        ({ verification }) =>
          verification?.status === "unverified" &&
          verification.reason.startsWith(NO_BUDGET_TO_VERIFY),
      );
    if (starved) return NO_BUDGET_TO_VERIFY;
    if (this.criticsUnaffordable) return NO_BUDGET_TO_CRITIQUE;
    return units.some(({ deferral }) => deferral?.startsWith(NO_BUDGET_TO_HUNT))
      ? NO_BUDGET_TO_HUNT
      : undefined;
  }

  /** Whatever is still planned or blocked is listed. One wave is all that `quick` was asked for. */
  private closeBooks(reason = "stopped"): void {
    const { context } = this.session;
    const deferred = this.books.deferPlanned(reason);
    const explanation =
      reason === WAVE_CAP
        ? `A run with no cap stops after ${this.maxWaves} waves.`
        : "The budget ran out before this follow-up.";
    if (reason !== QUICK_DEFERRAL) {
      for (const { slice, focus, attackClass } of deferred) {
        const subject = `${focus ? `${focus.name} in ${focus.file}` : slice.label}: ${attackClass.name}`;
        context.listUnreviewed({ role: "hunter", subject, reason: explanation });
      }
    }
    const blocked = this.books.units.filter(({ closure }) => closure?.blocked);
    for (const [slice, units] of groupBy(blocked, (unit) => unit.slice)) {
      const subject = `${slice.label}: ${units.map(({ attackClass }) => attackClass.name).join(", ")}`;
      context.listUnreviewed({
        role: "hunter",
        subject,
        reason: `blocked: ${units[0]?.closure?.note}`,
      });
    }
  }
}
