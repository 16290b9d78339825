import type { Provider } from "@audit/contracts";
import type { Reservation } from "../workflow-context.js";

export interface Place {
  provider: Provider;
  reservation?: Reservation;
  priority: number;
  /** Among equal priorities, lower goes first. A retry keeps its call's turn. */
  turn: number;
}

export function compareTurns(first: Place, second: Place): number {
  return second.priority - first.priority || first.turn - second.turn;
}

/**
 * Waiting calls, in one line for each provider and reservation. What holds up the head of a line
 * holds up all of it, so the scheduler looks only at heads however many calls are waiting.
 */
export class Lanes<Entry extends Place> {
  size = 0;
  private lanes: Entry[][] = [];

  add(entry: Entry): void {
    this.size += 1;
    const lane = this.laneOf(entry);
    if (!lane) this.lanes.push([entry]);
    else lane.splice(lane.findLastIndex((other) => compareTurns(other, entry) < 0) + 1, 0, entry);
  }

  /** First in turn first. */
  heads(): Entry[] {
    return this.lanes.flatMap((lane) => lane[0] ?? []).sort(compareTurns);
  }

  removeHead(head: Entry): void {
    this.size -= 1;
    const lane = this.laneOf(head);
    lane?.shift();
    if (lane?.length === 0) this.lanes = this.lanes.filter((other) => other !== lane);
  }

  removeAll(): Entry[] {
    this.size = 0;
    return this.lanes.splice(0).flat();
  }

  private laneOf({ provider, reservation }: Place): Entry[] | undefined {
    return this.lanes.find(
      ([head]) => head?.provider === provider && head.reservation === reservation,
    );
  }
}
