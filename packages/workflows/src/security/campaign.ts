import { groupBy } from "@audit/contracts";
import type { Reservation } from "@audit/orchestrator";
import { type Books, NO_BUDGET_TO_HUNT } from "./books.js";
import { critique } from "./critic.js";
import type { Session } from "./session.js";
import type { Slice } from "./slices.js";
import { focusUnits, isPlanned } from "./unit.js";
import { NO_BUDGET_TO_VERIFY } from "./verification.js";
import { publishCounts, runWave } from "./wave.js";
import { criticWork } from "./workloads.js";

export const QUICK_DEFERRAL = "quick_profile_final_critic";
const NO_BUDGET_TO_CRITIQUE = "critic_budget_exhausted";
const WAVE_CAP = "wave_cap_reached";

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
    private readonly options: {
      maxWaves: number;
      /** Whether an earlier run's critics weighed this very slice. */
      wasCritiqued(slice: Slice): boolean;
    },
  ) {}

  async run(): Promise<CampaignEnd> {
    const isQuick = this.session.subject.profile === "quick";
    const finalReserve = this.reserveCritics(isQuick ? 0 : 1);
    let incompleteReason: string | undefined;
    for (let wave = 1; ; wave++) {
      await this.huntAndCritique(wave);
      incompleteReason = this.shortage();
      if (isQuick) break;
      const stopping = incompleteReason !== undefined;
      if (!stopping) this.books.reopenBlocked(wave + 1);
      if (stopping || !this.hasPlanned()) await this.finalCritique(wave, finalReserve);
      incompleteReason ??= this.shortage();
      if (incompleteReason || !this.hasPlanned()) break;
      if (wave >= this.options.maxWaves) {
        incompleteReason = WAVE_CAP;
        break;
      }
    }
    finalReserve.release();
    this.closeBooks(isQuick ? QUICK_DEFERRAL : incompleteReason);
    return { incompleteReason, assessments: this.assessments };
  }

  private async huntAndCritique(wave: number): Promise<void> {
    const { session, books } = this;
    const reservation = this.reserveCritics(1);
    session.context.phase("hunting");
    publishCounts(session, books);
    const fresh = new Set(await runWave(session, books, wave));
    const hunted = new Set(
      books.units.filter(({ closure }) => closure?.wave === wave).map(({ slice }) => slice),
    );
    const slices = session.subject.slices.filter(
      (slice) => hunted.has(slice) && (fresh.has(slice) || !this.options.wasCritiqued(slice)),
    );
    for (const slice of slices) books.uncritiqued.add(slice);
    const seen = await this.askCritics(`Coverage after wave ${wave}`, slices, wave, reservation);
    if (session.subject.profile === "quick")
      for (const slice of seen) books.uncritiqued.delete(slice);
    reservation.release();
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

  private reserveCritics(rounds: number): Reservation {
    const round = criticWork(this.session.subject.slices.length);
    return this.session.context.reserve([{ ...round, agents: round.agents * rounds }]);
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
        ? `A run with no cap stops after ${this.options.maxWaves} waves. Resume with --max-tokens, --max-cost or --max-agents to go on.`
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
