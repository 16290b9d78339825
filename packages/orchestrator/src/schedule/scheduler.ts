import { messageOf, type Provider } from "@audit/contracts";
import type { Hold } from "../budget/account.js";
import type { Amount } from "../budget/amount.js";
import { DEFAULTS } from "../defaults.js";

import { MachineSlots } from "./machine-slots.js";
import { compareTurns, type Denial, type Member, type Place, type Slot } from "./slot.js";
import { Throttle } from "./throttle.js";

const MACHINE_POLL_MS = 100;

interface Request extends Slot {
  need: Amount;
  resolve(denial?: Denial): void;
}

/** Admits the attempts of one or more runs, as far as budgets, providers and the machine allow. */
export class Scheduler {
  private readonly members = new Set<Member>();
  /** The next attempt of each call that is under way and not in flight. */
  private requests: Request[] = [];
  /** Attempts in flight that wait for the budget of their next request. */
  private extensions: Request[] = [];
  private readonly throttles = new Map<string, Throttle>();
  private readonly machine: MachineSlots;
  private inFlight = 0;
  private localInFlight = 0;
  private nextPass?: NodeJS.Immediate;
  private wakeUp?: NodeJS.Timeout;

  constructor(readonly concurrency: number = DEFAULTS.concurrency) {
    this.machine = new MachineSlots(Math.max(concurrency, DEFAULTS.concurrency), (error) => {
      const message = `Other runs on this machine are not counted: ${messageOf(error)}`;
      for (const member of this.members) member.log(message);
    });
  }

  join(member: Member): void {
    this.members.add(member);
  }

  leave(member: Member): void {
    member.budget.releaseAll();
    this.members.delete(member);
    if (this.members.size > 0) return;
    clearImmediate(this.nextPass);
    this.nextPass = undefined;
    clearTimeout(this.wakeUp);
    this.machine.close();
  }

  async admit(member: Member, place: Place, need: Amount): Promise<Slot | Denial> {
    if (member.isStopped) return {};
    const { provider, reservation, priority, turn } = place;
    const [hold, throttle] = [{ reservation }, this.throttleOf(provider)];
    const slot = { member, provider, reservation, priority, turn, hold, throttle };
    const denial = await new Promise<Denial | undefined>((resolve) => {
      this.requests.push({ ...slot, need, resolve });
      this.review();
    });
    return denial ?? slot;
  }

  /** Grows a slot's hold to `need`, waiting while other attempts may yet free some budget. */
  async extend(slot: Slot, need: Amount): Promise<Denial | undefined> {
    if (tryToGrow(slot, need)) return undefined;
    return new Promise((resolve) => {
      this.extensions.push({ ...slot, need, resolve });
      this.review();
    });
  }

  release(slot: Slot, spent: Amount): void {
    slot.member.budget.settle(slot.hold, spent);
    this.count(slot, -1);
    for (const request of this.extensions) {
      if (request.hold === slot.hold) this.answerExtension(request, {});
    }
    this.review();
  }

  /** Turns away every call of this run that is not yet in flight, now and later. */
  stop(member: Member): void {
    member.isStopped = true;
    member.calls.open();
    for (const request of this.requests) if (request.member === member) request.resolve({});
    this.requests = this.requests.filter((request) => request.member !== member);
  }

  /** Waits a turn of the event loop, so that calls made together are ranked together. */
  review(): void {
    if (this.members.size === 0) return;
    this.nextPass ??= setImmediate(() => {
      for (const { calls } of this.members) calls.advance();
      this.nextPass = undefined;
      clearTimeout(this.wakeUp);
      this.serveExtensions();
      this.serveRequests();
    });
  }

  private serveExtensions(): void {
    for (const request of this.extensions.toSorted(compareTurns)) {
      if (tryToGrow(request, request.need)) this.answerExtension(request);
    }
    // Where all who could free some budget are waiting for it, the least important gives way.
    for (const request of this.extensions.toSorted(compareTurns).reverse()) {
      const obstacle = request.member.budget.obstacle(request.hold, request.need);
      if (!obstacle) continue;
      const isStuck = (hold: Hold) =>
        hold.isIdle || this.extensions.some((other) => other.hold === hold);
      if ([...obstacle.account.holds.keys()].every(isStuck))
        this.answerExtension(request, { cap: obstacle.cap });
    }
  }

  private answerExtension(request: Request, denial?: Denial): void {
    this.extensions = this.extensions.filter((other) => other !== request);
    request.resolve(denial);
  }

  private serveRequests(): void {
    const startedAt = Date.now();
    const wanted =
      this.localInFlight + Math.min(this.requests.length, this.concurrency - this.inFlight);
    const localLimit = this.machine.claim(this.localInFlight, wanted);
    while (this.inFlight < this.concurrency && this.serveOne(localLimit));
    const isMachineFull = localLimit < wanted && this.localInFlight >= localLimit;
    if (!isMachineFull) this.machine.claim(this.localInFlight, this.localInFlight);
    const pauses = this.requests.map(({ throttle }) => throttle.pausedUntil - startedAt);
    const waits = pauses.filter((pause) => pause > 0);
    // The jitter keeps runs that backed off from each other's claims from colliding again.
    if (isMachineFull) waits.push(MACHINE_POLL_MS * (0.5 + Math.random()));
    if (waits.length > 0)
      this.wakeUp = setTimeout(
        () => this.review(),
        waits.reduce((first, second) => Math.min(first, second)),
      );
  }

  /** Admits or denies the first request that can be answered now. */
  private serveOne(localLimit: number): boolean {
    // A run's unreserved budget is kept for its work in progress, then for its first in turn.
    const awaitingBudget = new Set(this.extensions.map(({ member }) => member));
    for (const request of this.requests.sort(compareTurns)) {
      const { member, hold, need } = request;
      if (awaitingBudget.has(member) && !member.budget.isPrepaid(hold, need)) continue;
      const obstacle = member.budget.obstacle(hold, need);
      if (obstacle?.account.holds.size) {
        awaitingBudget.add(member);
        continue;
      }
      if (!obstacle) {
        if (!this.hasRoomFor(request, localLimit)) continue;
        member.budget.grow(hold, need);
        this.count(request, 1);
      }
      this.requests.splice(this.requests.indexOf(request), 1);
      request.resolve(obstacle && { cap: obstacle.cap });
      return true;
    }
    return false;
  }

  private hasRoomFor({ member, provider, throttle }: Slot, localLimit: number): boolean {
    if (member.inFlight >= member.concurrency || !throttle.hasRoom || throttle.isPaused)
      return false;
    return provider.remote === true || this.localInFlight < localLimit;
  }

  private count({ member, provider, throttle }: Slot, change: number): void {
    this.inFlight += change;
    member.inFlight += change;
    throttle.inFlight += change;
    if (!provider.remote) this.localInFlight += change;
  }

  private throttleOf({ name, concurrency = this.concurrency }: Provider): Throttle {
    const ceiling = Math.min(this.concurrency, concurrency);
    const throttle = this.throttles.get(name) ?? new Throttle(ceiling);
    this.throttles.set(name, throttle);
    return throttle;
  }
}

function tryToGrow({ member: { budget }, hold }: Slot, need: Amount): boolean {
  if (budget.obstacle(hold, need)) return false;
  budget.grow(hold, need);
  return true;
}
