import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { RunEvent, Tool } from "@audit/contracts";
import { onTestFinished, vi } from "vitest";
import type { AgentOptions, WorkflowContext } from "../index.js";

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "orchestrator-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function fileWith(name: string, text: string | Uint8Array, folder = temporaryFolder()) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

export function journalOf(folder: string): RunEvent[] {
  const lines = readFileSync(join(folder, "journal.jsonl"), "utf8").trimEnd().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** Runs on a clock that jumps to each next timer. */
export async function inSimulatedTime<Value>(start: () => Promise<Value>): Promise<Value> {
  vi.useFakeTimers();
  try {
    let isOver = false;
    const work = start().finally(() => {
      isOver = true;
    });
    work.catch(() => {});
    while (!isOver) await vi.advanceTimersToNextTimerAsync();
    return await work;
  } finally {
    vi.useRealTimers();
  }
}

/** A workflow of independent calls, named `task 0` and up. It returns their answers or nulls. */
export function fanOut(count: number, options: AgentOptions = {}) {
  return (context: WorkflowContext) =>
    Promise.all(
      Array.from({ length: count }, async (_, index) => {
        const result = await context.call(`task ${index}`, options);
        return result.status === "completed" ? result.output : null;
      }),
    );
}

export function readTool(read: () => string): Tool {
  const definition = { name: "read", description: "Reads.", inputSchema: { type: "object" } };
  return { ...definition, run: async () => ({ text: read() }) };
}

export const sleep = (milliseconds: number) =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/** A responder that takes a while, and notes how many jobs it held at once. */
export function gauge(milliseconds = 1_000) {
  const seen = { now: 0, most: 0 };
  const respond = async () => {
    seen.most = Math.max(seen.most, ++seen.now);
    await sleep(milliseconds);
    seen.now -= 1;
    return "done";
  };
  return { seen, respond };
}
