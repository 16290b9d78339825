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
  /** For each run, in turn, the next attempts of its calls that are under way. */
  private readonly lines = new Map<Member, Request[]>();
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
      for (const member of this.lines.keys()) member.log(message);
    });
  }

  join(member: Member): void {
    this.lines.set(member, []);
  }

  leave(member: Member): void {
    member.budget.releaseAll();
    this.lines.delete(member);
    if (this.lines.size > 0) return;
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
      const line = this.lines.get(member) ?? [];
      const position = line.findLastIndex((other) => compareTurns(other, slot) < 0) + 1;
      line.splice(position, 0, { ...slot, need, resolve });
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
    for (const request of this.lines.get(member)?.splice(0) ?? []) request.resolve({});
  }

  /** Waits a turn of the event loop, so that calls made together are ranked together. */
  review(): void {
    if (this.lines.size === 0) return;
    this.nextPass ??= setImmediate(() => {
      for (const { calls } of this.lines.keys()) calls.advance();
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
      const isHopeless = [...obstacle.account.holds.keys()].every(isStuck);
      if (isHopeless) this.answerExtension(request, { cap: obstacle.cap });
    }
  }

  private answerExtension(request: Request, denial?: Denial): void {
    this.extensions = this.extensions.filter((other) => other !== request);
    request.resolve(denial);
  }

  private serveRequests(): void {
    const startedAt = Date.now();
    const waiting = [...this.lines.values()].reduce((sum, line) => sum + line.length, 0);
    const wanted = this.localInFlight + Math.min(waiting, this.concurrency - this.inFlight);
    const localLimit = this.machine.claim(this.localInFlight, wanted);
    while (this.inFlight < this.concurrency && this.serveOne(localLimit));
    const isMachineFull = localLimit < wanted && this.localInFlight >= localLimit;
    if (!isMachineFull) this.machine.claim(this.localInFlight, this.localInFlight);
    const pauses = [...this.throttles.values()].map(({ pausedUntil }) => pausedUntil - startedAt);
    const waits = pauses.filter((pause) => pause > 0);
    // The jitter keeps runs that backed off from each other's claims from colliding again.
    if (isMachineFull) waits.push(MACHINE_POLL_MS * (0.5 + Math.random()));
    if (waits.length > 0) this.wakeUp = setTimeout(() => this.review(), Math.min(...waits));
  }

  /** The run with the fewest agents in flight goes first. */
  private serveOne(localLimit: number): boolean {
    return [...this.lines]
      .sort(([first], [second]) => first.inFlight - second.inFlight)
      .some(([member, line]) => this.serveLine(member, line, localLimit));
  }

  /** Admits or denies the run's first request that can be answered now. */
  private serveLine(member: Member, line: Request[], localLimit: number): boolean {
    // Unreserved budget is kept for work in progress, then for whoever is first in turn.
    let isBudgetAwaited = this.extensions.some((request) => request.member === member);
    for (const [position, request] of line.entries()) {
      const { hold, need } = request;
      if (!this.hasRoomFor(request, localLimit)) continue;
      if (isBudgetAwaited && !member.budget.isPrepaid(hold, need)) continue;
      const obstacle = member.budget.obstacle(hold, need);
      if (obstacle?.account.holds.size) {
        isBudgetAwaited = true;
        continue;
      }
      if (!obstacle) {
        member.budget.grow(hold, need);
        this.count(request, 1);
      }
      line.splice(position, 1);
      request.resolve(obstacle && { cap: obstacle.cap });
      return true;
    }
    return false;
  }

  private hasRoomFor({ member, provider, throttle }: Slot, localLimit: number): boolean {
    if (member.inFlight >= member.concurrency || !throttle.hasRoom) return false;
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
