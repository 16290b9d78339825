import { MINUTE_MS } from "../defaults.js";

/** The pause after each round of refusals in a row. When they run out, the breaker trips. */
const PAUSES_MS = [400, 800, 1_600, 3_200, 6_400];
/** A run that is told to wait longer stops instead, and can be resumed. */
const LONGEST_WAIT_MS = 15 * MINUTE_MS;
/** Server errors on fewer calls than this may be those calls' own fault. */
const OUTAGE_CALLS = 3;

export interface Refusal {
  callId: string;
  /** The throttle's `round` when the attempt was sent. */
  round: number;
  isRateLimit: boolean;
  retryAfterMs?: number;
}

/** How hard the whole fleet may press one provider. It halves on refusals and then recovers. */
export class Throttle {
  inFlight = 0;
  pausedUntil = 0;
  /** Attempts that were sent together are refused together, and count as one strike. */
  round = 0;
  private limit: number;
  /** Recovery is quick up to here, and cautious beyond. */
  private safeLimit: number;
  private strikes = 0;
  private readonly refusedCalls = new Set<string>();

  constructor(private readonly ceiling: number) {
    this.limit = ceiling;
    this.safeLimit = ceiling;
  }

  get hasRoom(): boolean {
    return this.inFlight + 1 <= this.limit && !this.isPaused;
  }

  get isPaused(): boolean {
    return Date.now() < this.pausedUntil;
  }

  served(): void {
    this.strikes = 0;
    this.refusedCalls.clear();
    const step = this.limit < this.safeLimit ? 1 : Math.min(1, 2 / this.limit);
    this.limit = Math.min(this.ceiling, this.limit + step);
  }

  /** Call it while the refused attempt still counts as in flight. */
  refused(refusal: Refusal): "retry" | "give-up-call" | "give-up-run" {
    const { callId, round, isRateLimit, retryAfterMs = 0 } = refusal;
    if (retryAfterMs > LONGEST_WAIT_MS) return "give-up-run";
    this.refusedCalls.add(callId);
    this.pause(retryAfterMs);
    if (!isRateLimit && this.refusedCalls.size < OUTAGE_CALLS) return "retry";
    if (round === this.round) this.strike();
    if (this.strikes <= PAUSES_MS.length || this.inFlight > 1) return "retry";
    // One request that is too large for the account's limit must not end everyone's run.
    return this.refusedCalls.size === 1 ? "give-up-call" : "give-up-run";
  }

  private strike(): void {
    if (this.strikes === 0) this.safeLimit = this.limit * 0.8;
    this.limit = Math.max(1, this.limit / 2);
    this.pause(PAUSES_MS[this.strikes] ?? 0);
    this.strikes += 1;
    this.round += 1;
  }

  private pause(milliseconds: number): void {
    this.pausedUntil = Math.max(this.pausedUntil, Date.now() + milliseconds);
  }
}
