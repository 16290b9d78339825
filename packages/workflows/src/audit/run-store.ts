import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { messageOf, UsageError } from "@audit/contracts";
import { writeFileAtomic } from "@audit/contracts/node";
import { deserializeSnapshot, type Snapshot, serializeSnapshot } from "@audit/source";
import { z } from "zod";
import { commissionSchema } from "./commission.js";
import { reviewerSchema } from "./reviewer.js";

export const REQUEST_FILE = "request.json";
export const SNAPSHOT_FILE = "snapshot.bin";

const storedRunSchema = commissionSchema.extend({
  formatVersion: z.literal(1),
  /** Unique across machines. */
  id: z.string(),
  startedAt: z.string(),
  earlierRuns: z.array(z.string()),
  reviewer: reviewerSchema.optional(),
});
export type StoredRun = z.infer<typeof storedRunSchema>;

export function saveRun(folder: string, run: StoredRun): void {
  writeFileAtomic(join(folder, REQUEST_FILE), `${JSON.stringify(run)}\n`);
}

/** Writes both files or neither, so that the folder can be tried again. */
export function createRun(folder: string, run: StoredRun, snapshot: Snapshot): void {
  try {
    writeFileAtomic(join(folder, SNAPSHOT_FILE), serializeSnapshot(snapshot));
    saveRun(folder, run);
  } catch (cause) {
    rmSync(join(folder, SNAPSHOT_FILE), { force: true });
    const message = `Cannot write to ${folder} (${messageOf(cause)}). Free some space, or give another --out.`;
    throw new UsageError("RUN_FOLDER", message, { cause });
  }
}

export function isAuditFolder(folder: string): boolean {
  return existsSync(join(folder, REQUEST_FILE)) && existsSync(join(folder, SNAPSHOT_FILE));
}

export function loadRun(folder: string): StoredRun {
  if (!isAuditFolder(folder)) {
    throw new UsageError(
      "NOT_A_RUN",
      `${folder} is not the folder of an audit run. Give the folder that the run printed.`,
    );
  }
  return reading(folder, REQUEST_FILE, (bytes) => {
    const stored = JSON.parse(bytes.toString());
    if (stored.formatVersion > 1) throw new Error("a newer release wrote it, so upgrade audit");
    const parsed = storedRunSchema.safeParse(stored);
    if (!parsed.success) throw new Error(z.prettifyError(parsed.error));
    return parsed.data;
  });
}

export function loadSnapshot(folder: string): Snapshot {
  return reading(folder, SNAPSHOT_FILE, deserializeSnapshot);
}

function reading<Value>(folder: string, name: string, parse: (bytes: Buffer) => Value): Value {
  const path = join(folder, name);
  try {
    return parse(readFileSync(path));
  } catch (cause) {
    const message = `Cannot open ${path}: ${messageOf(cause)}. Restore it, or start a new run.`;
    throw new UsageError("RUN_UNREADABLE", message, { cause });
  }
}
