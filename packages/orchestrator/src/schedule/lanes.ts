/**
 * Waiting entries, in one ordered line for each kind. What holds up the head of a line holds up
 * all of it, so the scheduler looks only at heads however many calls are waiting.
 */
export class Lanes<Entry> {
  size = 0;
  private lanes: Entry[][] = [];

  constructor(
    private readonly compare: (first: Entry, second: Entry) => number,
    private readonly isSameKind: (first: Entry, second: Entry) => boolean,
  ) {}

  add(entry: Entry): void {
    this.size += 1;
    const lane = this.laneOf(entry);
    if (!lane) this.lanes.push([entry]);
    else lane.splice(lane.findLastIndex((other) => this.compare(other, entry) < 0) + 1, 0, entry);
  }

  /** In no order. */
  heads(): Entry[] {
    return this.lanes.flatMap((lane) => lane[0] ?? []);
  }

  removeHead(head: Entry): void {
    this.size -= 1;
    const lane = this.laneOf(head);
    lane?.shift();
    if (lane?.length === 0) this.lanes = this.lanes.filter((other) => other !== lane);
  }

  removeLane(head: Entry): Entry[] {
    const lane = this.laneOf(head) ?? [];
    this.size -= lane.length;
    this.lanes = this.lanes.filter((other) => other !== lane);
    return lane;
  }

  private laneOf(entry: Entry): Entry[] | undefined {
    return this.lanes.find(([head]) => head && this.isSameKind(head, entry));
  }
}
