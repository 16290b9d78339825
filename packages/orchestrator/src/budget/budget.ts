import { groupDigits, plural } from "@audit/contracts";
import type { BudgetCaps } from "../run-options.js";
import type { Reservation } from "../workflow-context.js";
import { type Amount, amountOfCaps, least, minus, NOTHING, plus, shortage } from "./amount.js";

/** The budget that one attempt has taken. */
export interface Hold {
  readonly reservation?: Reservation;
  amount: Amount;
  /** The part of `amount` that came out of the reservation. */
  drawn: Amount;
}

/** The books: what is spent or held by attempts, and what is kept back for later work. */
export class Budget {
  private readonly caps: Amount;
  private readonly reservations = new Map<Reservation | undefined, Amount>();
  private reserved = NOTHING;
  private committed: Amount;
  /**
   * Spend from before a resume, on calls that the workflow has not yet made again. Its questions
   * are answered as if this were unspent, so that it goes down the paths it has paid for.
   */
  private unreplayed: Amount;

  constructor(caps: BudgetCaps | undefined, spent: Amount) {
    this.caps = amountOfCaps(caps);
    this.committed = spent;
    this.unreplayed = spent;
  }

  canAfford(need: Amount): boolean {
    return !shortage(need, this.plannable());
  }

  reserve(need: Amount, onRelease: () => void): Reservation {
    const reservation: Reservation = {
      funded: this.canAfford(need),
      release: () => {
        this.setLeft(reservation, NOTHING);
        this.reservations.delete(reservation);
        onRelease();
      },
    };
    const granted = least(need, this.plannable());
    this.reservations.set(reservation, NOTHING);
    this.setLeft(reservation, granted);
    return reservation;
  }

  /** Notes that a call which cost this much before a resume has been made again. */
  replay(spent: Amount, reservation: Reservation | undefined): void {
    this.unreplayed = minus(this.unreplayed, spent);
    this.setLeft(reservation, minus(this.left(reservation), spent));
  }

  /** The cap that keeps a hold from growing to `amount`, if any does. */
  obstacle(hold: Hold, amount: Amount): keyof Amount | undefined {
    const room = minus(this.caps, this.committed);
    const usable = least(room, plus(minus(room, this.reserved), this.left(hold.reservation)));
    return shortage(minus(amount, hold.amount), usable);
  }

  /** Whether its reservation alone pays for this. */
  isPrepaid(hold: Hold, amount: Amount): boolean {
    return !shortage(amount, this.left(hold.reservation));
  }

  /** Always succeeds, since it also records what has really been spent. */
  resize(hold: Hold, amount: Amount): void {
    const available = plus(this.left(hold.reservation), hold.drawn);
    hold.drawn = least(amount, available);
    this.setLeft(hold.reservation, minus(available, hold.drawn));
    this.committed = plus(minus(this.committed, hold.amount), amount);
    hold.amount = amount;
  }

  explain(kind: keyof Amount): string {
    const cap = {
      agents: plural(this.caps.agents, "agent"),
      tokens: `${groupDigits(this.caps.tokens)} tokens`,
      costUsd: `$${this.caps.costUsd}`,
    }[kind];
    return `The cap of ${cap} leaves no room for this work. Raise it and resume.`;
  }

  private plannable(): Amount {
    return minus(plus(this.caps, this.unreplayed), plus(this.committed, this.reserved));
  }

  private left(reservation: Reservation | undefined): Amount {
    return this.reservations.get(reservation) ?? NOTHING;
  }

  private setLeft(reservation: Reservation | undefined, amount: Amount): void {
    if (!this.reservations.has(reservation)) return;
    this.reserved = plus(minus(this.reserved, this.left(reservation)), amount);
    this.reservations.set(reservation, amount);
  }
}
