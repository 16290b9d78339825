import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runWorkflow } from "@audit/orchestrator";
import { fakeAnswer, fakeProvider } from "@audit/providers-fake";
import type { Figure } from "./figures.js";
import { measureInProcess } from "./measure.js";

const AGENTS = 10_000;
const input = `${AGENTS} agents`;
const CONCURRENCY = 100;
/** Far quicker than a model, which makes the host's share look larger than it is. */
const MEDIAN_LATENCY_MS = 300;
const LONGEST_LATENCY_MS = 50 * MEDIAN_LATENCY_MS;
const schema = { type: "object", properties: { note: { type: "string" } }, required: ["note"] };

/** Instant answers, with the journal on and the fake provider's own work included. */
export async function benchOrchestrator(): Promise<Figure[]> {
  const { cpuMs } = await measureInProcess(() => runPairs(Array(AGENTS).fill(0)));
  const megabytes = process.resourceUsage().maxRSS / 1_024;
  return [
    { name: "Host CPU per agent on the fake provider, ms", input, value: cpuMs / AGENTS, limit: 1 },
    { name: "Peak memory on the fake provider, MB", input, value: megabytes },
  ];
}

/** Long-tailed latencies show whether a slot is ever left idle. */
export async function benchScheduler(): Promise<Figure[]> {
  const latencies = logNormalLatencies(AGENTS);
  const { wallMs } = await measureInProcess(() => runPairs(latencies));
  const value = 100 * (wallMs / lowerBound(latencies) - 1);
  return [{ name: "Wall time above the best schedule, %", input, value }];
}

/** Agent 2n + 1 checks the answer of agent 2n. */
async function runPairs(latencies: readonly number[]): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "audit-bench-"));
  const provider = fakeProvider(({ label }) =>
    fakeAnswer({ note: `Nothing in ${label}.` }, { delayMs: latencies[Number(label)] }),
  );
  const firsts = Array.from({ length: latencies.length / 2 }, (_, pair) => 2 * pair);
  const run = await runWorkflow(
    ({ agent, pipeline }) =>
      pipeline(
        firsts,
        (first) => agent(`Review ${first}.`, { label: `${first}`, schema }),
        (answer, first) =>
          agent(`Check ${JSON.stringify(answer)}.`, { label: `${first + 1}`, schema }),
      ),
    { provider, folder, concurrency: CONCURRENCY },
  );
  rmSync(folder, { recursive: true });
  if (run.agentsCompleted !== latencies.length) throw new Error("Some agents did not answer.");
}

/** No schedule beats the work spread over all slots, or the slowest pair. */
function lowerBound(latencies: readonly number[]): number {
  const work = latencies.reduce((sum, latency) => sum + latency, 0);
  const pairs = latencies.map((latency, index) => latency + (latencies[index ^ 1] ?? 0));
  return pairs.reduce((longest, pair) => Math.max(longest, pair), work / CONCURRENCY);
}

/** Seeded, with a 99th percentile ten times the median. */
function logNormalLatencies(count: number): number[] {
  let state = 1;
  const uniform = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  return Array.from({ length: count }, () => {
    const normal = Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
    return Math.min(LONGEST_LATENCY_MS, Math.ceil(MEDIAN_LATENCY_MS * Math.exp(normal)));
  });
}
