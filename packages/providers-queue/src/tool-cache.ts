import type { Tool } from "@audit/contracts";
import { digest } from "@audit/contracts/node";
import type { Redis } from "ioredis";
import { snapshotKey } from "./protocol.js";

const MAX_CACHED_BYTES = 128 * 1024 * 1024;

export type OpenTools = (snapshot: Uint8Array) => readonly Tool[] | Promise<readonly Tool[]>;

/** The tools of the snapshots that were used last, each fetched and checked once. */
export class ToolCache {
  private readonly tools = new Map<string, Promise<readonly Tool[]>>();
  private readonly sizes = new Map<string, number>();

  constructor(
    private readonly redis: Redis,
    private readonly openTools: OpenTools,
  ) {}

  toolsOf(hash: string): Promise<readonly Tool[]> {
    const tools = this.tools.get(hash) ?? this.load(hash);
    // A Map keeps the order of insertion, so this makes the entry the newest.
    this.tools.delete(hash);
    this.tools.set(hash, tools);
    return tools;
  }

  private async load(hash: string): Promise<readonly Tool[]> {
    try {
      const bytes = await this.redis.getBuffer(snapshotKey(hash));
      if (!bytes || digest(bytes) !== hash) throw new Error("it is missing or damaged in Redis");
      this.makeRoom(bytes.length);
      this.sizes.set(hash, bytes.length);
      return await this.openTools(bytes);
    } catch (error) {
      this.forget(hash);
      throw error;
    }
  }

  private makeRoom(needed: number): void {
    let total = [...this.sizes.values()].reduce((sum, size) => sum + size, needed);
    for (const hash of this.tools.keys()) {
      const size = this.sizes.get(hash);
      if (size === undefined || total <= MAX_CACHED_BYTES) continue;
      total -= size;
      this.forget(hash);
    }
  }

  private forget(hash: string): void {
    this.tools.delete(hash);
    this.sizes.delete(hash);
  }
}
