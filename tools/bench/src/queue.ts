import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { fileURLToPath } from "node:url";
import { startMockModel } from "@audit/mock-model";
import { runWorkflow } from "@audit/orchestrator";
import { queueProvider } from "@audit/providers-queue";

const CLI = fileURLToPath(new URL("../../../apps/audit/bin/audit.js", import.meta.url));
const REPLY_MS = 2000;
const SLOTS_PER_WORKER = 10;
const JOBS_PER_RUN = 80;
const RUNS = 2;
const LOW_CAP = 25;
/** About the size of a hunter's brief. */
const CONTEXT = "12|  const total = items.reduce(add, 0);\n".repeat(1500);

export interface QueueTrial {
  workers: number;
  cap: number;
  jobsPerSecond: number;
  /** As the model server saw it. */
  maxInFlight: number;
}

export interface QueueFigures {
  oneWorker: QueueTrial;
  fourWorkers: QueueTrial;
  speedUp: number;
  /** Four workers, with more slots between them than the cap allows. */
  capped: QueueTrial;
}

/** Two runs share `audit worker` processes. It needs `redis-server` and the built CLI. */
export async function benchQueue(): Promise<QueueFigures> {
  const oneWorker = await trial(1, 100);
  const fourWorkers = await trial(4, 100);
  const speedUp = fourWorkers.jobsPerSecond / oneWorker.jobsPerSecond;
  return { oneWorker, fourWorkers, speedUp, capped: await trial(4, LOW_CAP) };
}

async function trial(workers: number, cap: number): Promise<QueueTrial> {
  const mock = await startMockModel({
    latencyMs: REPLY_MS,
    respond: () => ({ type: "prose", text: "Fine." }),
  });
  const port = await freePort();
  const url = `redis://127.0.0.1:${port}`;
  const children: ChildProcessWithoutNullStreams[] = [];
  const start = (ready: string, command: string, words: string[]) => {
    const child = spawn(command, words, { env: { PATH: process.env.PATH } });
    children.push(child);
    return untilPrinted(child, ready);
  };
  try {
    await start("Ready to accept", "redis-server", [
      "--bind",
      "127.0.0.1",
      "--port",
      `${port}`,
      "--save",
      "",
    ]);
    const flags = `--queue ${url} --model compatible/mock --base-url ${mock.url} --concurrency ${SLOTS_PER_WORKER}`;
    for (let worker = 0; worker < workers; worker++) {
      await start("Taking jobs", process.execPath, [CLI, "worker", ...flags.split(" ")]);
    }
    const startedAt = performance.now();
    await Promise.all(Array.from({ length: RUNS }, () => runJobs(url, cap)));
    const jobsPerSecond = (RUNS * JOBS_PER_RUN * 1000) / (performance.now() - startedAt);
    return { workers, cap, jobsPerSecond, maxInFlight: mock.maxInFlight };
  } finally {
    for (const child of children) child.kill("SIGKILL");
    await mock.close();
  }
}

async function runJobs(url: string, concurrency: number): Promise<void> {
  const provider = await queueProvider({ url, runId: randomUUID(), concurrency });
  const prompts = Array.from({ length: JOBS_PER_RUN }, (_, index) => `Review part ${index}.`);
  const { agentsCompleted } = await runWorkflow(
    ({ agent }) => Promise.all(prompts.map((prompt) => agent(prompt, { context: [CONTEXT] }))),
    { provider },
  );
  await provider.close?.();
  if (agentsCompleted !== JOBS_PER_RUN) throw new Error(`Only ${agentsCompleted} jobs completed.`);
}

function untilPrinted(child: ChildProcessWithoutNullStreams, text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    child
      .on("error", reject)
      .on("exit", () => reject(new Error(`${child.spawnfile} ended early.`)));
    for (const output of [child.stdout, child.stderr]) {
      output.on("data", (chunk) => String(chunk).includes(text) && resolve());
    }
  });
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
