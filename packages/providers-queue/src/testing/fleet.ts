import type { Job, JobHost, JobProgress, Outcome, Provider, Tool } from "@audit/contracts";
import { onTestFinished } from "vitest";
import { type QueueOptions, queueProvider, startWorker, type WorkerOptions } from "../index.js";

const BLANK_JOB = {
  role: "hunter",
  label: "",
  instructions: "",
  context: [],
  prompt: "",
  maxSteps: 1,
  maxOutputTokens: 1,
  independentOf: [],
};

export const DONE: Outcome = { status: "completed", output: "done" };

export function toolSaying(name: string, text: string): Tool {
  const seen = [{ path: "a.js", start: 1, end: 2 }];
  return { name, description: name, inputSchema: {}, run: async () => ({ text, seen }) };
}

export function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  onTestFinished(() => open());
  return { open, opened };
}

export async function openRun(url: string, options: Partial<QueueOptions> = {}) {
  const provider = await queueProvider({ url, runId: "run", ...options });
  const close = async () => provider.close?.();
  onTestFinished(close);
  const events: JobProgress[] = [];
  const post = (callId: string, host: Partial<JobHost> = {}, job: Partial<Job> = {}) =>
    provider.run(
      {
        ...BLANK_JOB,
        id: `${callId}-1`,
        callId,
        ...job,
      },
      {
        tools: [],
        signal: new AbortController().signal,
        progress: (event) => void events.push(event),
        check: async () => ({ accepted: true }),
        reserveRequest: async () => true,
        ...host,
      },
    );
  const notices = () => events.flatMap((event) => ("message" in event ? event.message : [])).join();
  return { post, events, notices, close };
}

export async function openWorker(
  url: string,
  run: Provider["run"] = async () => DONE,
  options: Partial<WorkerOptions> = {},
) {
  const jobs: Job[] = [];
  const lines: string[] = [];
  const provider: Provider = {
    name: "scripted",
    run(job, host) {
      jobs.push(job);
      return run(job, host);
    },
  };
  const worker = await startWorker({ url, provider, log: (line) => lines.push(line), ...options });
  onTestFinished(worker.close);
  return { jobs, lines, close: worker.close };
}
