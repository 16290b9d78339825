import { randomUUID } from "node:crypto";
import { digest } from "@audit/contracts/node";
import type { Connection } from "./connection.js";
import { BEAT_MS, LEASE_BEATS, PREFIX, snapshotKey } from "./protocol.js";

const DEFAULT_CAP = 100;
const CAPS_KEY = `${PREFIX}:caps`;
const SNAPSHOT_SECONDS = 15 * 60;

/** What a run keeps in Redis for as long as it renews it: its snapshot and its wish for a cap. */
export class SharedState {
  readonly snapshotHash: string | undefined;
  private readonly wish: string | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly snapshot: Uint8Array | undefined,
    concurrency: number | undefined,
  ) {
    this.snapshotHash = snapshot && digest(snapshot);
    this.wish = concurrency === undefined ? undefined : `${concurrency}:${randomUUID()}`;
  }

  async renew(): Promise<void> {
    await Promise.all([this.renewCap(), this.renewSnapshot()]);
  }

  /** The snapshot is left to expire, since another run may share it. */
  async withdraw(): Promise<void> {
    if (this.wish) await this.connection.redis.zrem(CAPS_KEY, this.wish);
  }

  /** The lowest cap that a live run asks for holds, so that no run can lift another's. */
  private async renewCap(): Promise<void> {
    const { redis, queue } = this.connection;
    // Redis's clock is the only one that all coordinators share.
    const now = Number((await redis.time())[0]);
    if (this.wish) await redis.zadd(CAPS_KEY, now + (LEASE_BEATS * BEAT_MS) / 1000, this.wish);
    await redis.zremrangebyscore(CAPS_KEY, 0, now);
    const caps = (await redis.zrangebyscore(CAPS_KEY, now, "+inf")).map((wish) =>
      Number.parseInt(wish, 10),
    );
    await queue.setGlobalConcurrency(caps.length > 0 ? Math.min(...caps) : DEFAULT_CAP);
  }

  private async renewSnapshot(): Promise<void> {
    if (!this.snapshot || !this.snapshotHash) return;
    const { redis } = this.connection;
    const key = snapshotKey(this.snapshotHash);
    if (await redis.expire(key, SNAPSHOT_SECONDS)) return;
    await redis.set(key, Buffer.from(this.snapshot), "EX", SNAPSHOT_SECONDS);
  }
}
