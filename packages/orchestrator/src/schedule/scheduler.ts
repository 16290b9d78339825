import type { Provider } from "@audit/contracts";
import { type Amount, NOTHING } from "../budget/amount.js";
import type { Budget, Hold } from "../budget/budget.js";
import { compareTurns, Lanes, type Place } from "./lanes.js";
import type { MachineSlots } from "./machine-slots.js";
import { Throttle } from "./throttle.js";

const MACHINE_POLL_MS = 100;

/** Leave for one attempt to be in flight. */
export interface Slot extends Place {
  hold: Hold;
  throttle: Throttle;
}

/** `lacking` is the cap that can never admit the request. Without it, the run has stopped. */
export type Denial = { lacking?: keyof Amount };

interface Request extends Slot {
  need: Amount;
  resolve(denial?: Denial): void;
}

/** Admits attempts in order of priority, as far as slots and budget allow. */
export class Scheduler {
  private readonly queue = new Lanes<Request>();
  /** Attempts in flight that wait for the budget of their next request. */
  private extensions: Request[] = [];
  private readonly throttles = new Map<Provider, Throttle>();
  private inFlight = 0;
  private localInFlight = 0;
  private isStopped = false;
  private nextPass?: NodeJS.Immediate;
  private wakeUp?: NodeJS.Timeout;

  constructor(
    private readonly budget: Budget,
    private readonly machine: MachineSlots,
    private readonly concurrency: number,
  ) {}

  async admit(place: Place, need: Amount): Promise<Slot | Denial> {
    if (this.isStopped) return {};
    const hold = { reservation: place.reservation, amount: NOTHING, drawn: NOTHING };
    const slot = { ...place, hold, throttle: this.throttleOf(place.provider) };
    const denial = await new Promise<Denial | undefined>((resolve) => {
      this.queue.add({ ...slot, need, resolve });
      this.review();
    });
    return denial ?? slot;
  }

  /** Grows a slot's hold to `need`, waiting while other attempts may yet free some budget. */
  async extend(slot: Slot, need: Amount): Promise<Denial | undefined> {
    if (!this.budget.obstacle(slot.hold, need)) return void this.budget.resize(slot.hold, need);
    return new Promise((resolve) => {
      this.extensions.push({ ...slot, need, resolve });
      this.review();
    });
  }

  release(slot: Slot, spent: Amount): void {
    this.budget.resize(slot.hold, spent);
    this.count(slot, -1);
    for (const request of this.extensions.filter(({ hold }) => hold === slot.hold)) {
      this.answerExtension(request, {});
    }
    this.review();
  }

  /** Turns away every call that is not yet in flight, now and later. */
  stop(): void {
    this.isStopped = true;
    for (const request of this.queue.removeAll()) request.resolve({});
  }

  close(): void {
    clearImmediate(this.nextPass);
    clearTimeout(this.wakeUp);
    this.machine.close();
  }

  /** Waits a turn of the event loop, so that calls made together are ranked together. */
  review(): void {
    this.nextPass ??= setImmediate(() => {
      this.nextPass = undefined;
      clearTimeout(this.wakeUp);
      this.serveExtensions();
      this.serveQueue();
    });
  }

  private serveExtensions(): void {
    for (const request of this.extensions.toSorted(compareTurns)) {
      if (this.budget.obstacle(request.hold, request.need)) continue;
      this.budget.resize(request.hold, request.need);
      this.answerExtension(request);
    }
    // When all wait on each other, the least important gives way.
    const last = this.extensions.toSorted(compareTurns).at(-1);
    if (last && this.extensions.length >= this.inFlight) {
      this.answerExtension(last, { lacking: this.budget.obstacle(last.hold, last.need) });
    }
  }

  private answerExtension(request: Request, denial?: Denial): void {
    this.extensions = this.extensions.filter((other) => other !== request);
    request.resolve(denial);
  }

  private serveQueue(): void {
    const wanted = this.localInFlight + Math.min(this.queue.size, this.concurrency - this.inFlight);
    const localLimit = this.machine.claim(this.localInFlight, wanted);
    while (this.inFlight < this.concurrency && this.serveOne(localLimit));
    const isMachineFull = localLimit < wanted && this.localInFlight >= localLimit;
    if (!isMachineFull) this.machine.claim(this.localInFlight, this.localInFlight);
    const waits = this.queue
      .heads()
      .filter(({ throttle }) => throttle.isPaused || throttle.hasRoom)
      .map(({ throttle }) => Math.max(throttle.pausedUntil - Date.now(), 0))
      .filter((wait) => wait > 0 || isMachineFull || this.inFlight === 0);
    if (waits.length === 0) return;
    // The jitter keeps runs that backed off from each other's claims from colliding again.
    const wait = Math.min(...waits) || MACHINE_POLL_MS * (0.5 + Math.random());
    this.wakeUp = setTimeout(() => this.review(), wait);
  }

  /** Admits or denies the first request that can be answered now. */
  private serveOne(localLimit: number): boolean {
    // Unreserved budget is kept for work in progress, then for whoever is first in turn.
    let isBudgetAwaited = this.extensions.length > 0;
    for (const request of this.queue.heads()) {
      const { hold, need, throttle, provider } = request;
      if (isBudgetAwaited && !this.budget.isPrepaid(hold, need)) continue;
      const lacking = this.budget.obstacle(hold, need);
      if (lacking && this.inFlight > 0) {
        isBudgetAwaited = true;
        continue;
      }
      if (!lacking) {
        if (throttle.isPaused || !throttle.hasRoom) continue;
        if (!provider.remote && this.localInFlight >= localLimit) continue;
        this.budget.resize(hold, need);
        this.count(request, 1);
      }
      this.queue.removeHead(request);
      request.resolve(lacking && { lacking });
      return true;
    }
    return false;
  }

  private count({ provider, throttle }: Slot, change: number): void {
    this.inFlight += change;
    throttle.inFlight += change;
    if (!provider.remote) this.localInFlight += change;
  }

  private throttleOf(provider: Provider): Throttle {
    const throttle =
      this.throttles.get(provider) ??
      new Throttle(Math.min(this.concurrency, provider.concurrency ?? this.concurrency));
    this.throttles.set(provider, throttle);
    return throttle;
  }
}
