import { once } from "node:events";
import { totalmem } from "node:os";
import { UsageError } from "@audit/contracts";
import { startWorker, withoutPassword } from "@audit/providers-queue";
import { deserializeSnapshot, sourceTools } from "@audit/source";
import type { ModelFlags } from "../flags.js";
import { untilInterrupted } from "../interrupt.js";
import { warn } from "../output.js";
import { localProvider } from "../providers.js";

const CLIENT_BYTES = 140e6;

export async function worker(flags: ModelFlags & { queue: string }): Promise<void> {
  const { queue: url, model, baseUrl } = flags;
  const address = withoutPassword(url);
  const name = flags.provider ?? flags.harness ?? "api";
  if (name === "handoff") {
    throw new UsageError(
      "USAGE",
      "A worker calls a model itself. Give --model, or --provider claude-code or codex.",
    );
  }
  const concurrency = flags.concurrency ?? (name === "api" ? undefined : clientsThatFit());
  const provider = await localProvider({ provider: { name, baseUrl }, model });
  const openTools = (snapshot: Uint8Array) => sourceTools(deserializeSnapshot(snapshot));
  try {
    const running = await startWorker({ url, provider, model, openTools, concurrency, log: warn });
    await untilInterrupted(async (signal) => {
      warn(`Taking jobs from ${address}`);
      await once(signal, "abort");
      await running.close();
    }, "Finishing the jobs in hand. Interrupt again to leave at once.");
  } finally {
    await provider.close?.();
  }
}

/** Each job of a coding client is a process. Together they get half of the memory. */
function clientsThatFit(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return Math.max(1, Math.floor(memory / 2 / CLIENT_BYTES));
}
