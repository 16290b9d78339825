import type { Provider, ReachedCap } from "@audit/contracts";
import type { Hold } from "../budget/account.js";
import type { Budget } from "../budget/budget.js";
import type { Reservation } from "../workflow-context.js";
import type { CallQueues } from "./call-queues.js";
import type { Throttle } from "./throttle.js";

/** One run, as its scheduler sees it. */
export interface Member {
  readonly budget: Budget;
  readonly calls: CallQueues;
  readonly concurrency: number;
  inFlight: number;
  isStopped: boolean;
  log(message: string): void;
}

/** A call's place in line. */
export interface Place {
  provider: Provider;
  reservation?: Reservation;
  priority: number;
  /** Among equal priorities, lower goes first. A retry keeps its call's turn. */
  turn: number;
}

/** Leave for one attempt to be in flight. */
export interface Slot extends Place {
  member: Member;
  hold: Hold;
  throttle: Throttle;
}

/** `cap` can never admit the request. Without one, the run or the attempt has stopped. */
export interface Denial {
  cap?: ReachedCap;
}

export function compareTurns(first: Place, second: Place): number {
  return second.priority - first.priority || first.turn - second.turn;
}
