import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { fakeProvider } from "@audit/providers-fake";
import { describe, expect, it, onTestFinished } from "vitest";
import { readRunStatus, runWorkflow } from "./index.js";
import { fanOut, fileWith, temporaryFolder } from "./testing/harness.js";

// These run the built package in a Node process of its own.
const BUILT = JSON.stringify(new URL("../dist/index.js", import.meta.url).href);
const moduleArguments = (source: string) => ["--input-type=module", "--eval", source];

describe("in a real process", () => {
  it("repeats after a SIGKILL only the requests that were in flight", async () => {
    const folder = temporaryFolder();
    const program = `
      import { runWorkflow } from ${BUILT};
      const usage = { inputTokens: 1, cachedInputTokens: 0, cacheWriteTokens: 0, outputTokens: 0 };
      let requests = 0;
      async function run(job) {
        if (++requests === 150) console.log("all slots are taken");
        return requests > 50 ? new Promise(() => {}) : { status: "completed", output: job.label, usage };
      }
      const tasks = Array.from({ length: 160 }, (_, index) => "task " + index);
      await runWorkflow(({ agent }) => Promise.all(tasks.map((task) => agent(task))), {
        provider: { name: "fake", run },
        folder: ${JSON.stringify(folder)},
      });`;
    const child = spawn(process.execPath, moduleArguments(program), {
      stdio: ["ignore", "pipe", "inherit"],
    });
    onTestFinished(() => void child.kill("SIGKILL"));
    const provider = fakeProvider((job) => job.label);
    await once(createInterface(child.stdout), "line");
    await expect(runWorkflow(fanOut(160), { provider, folder })).rejects.toThrow(
      `Process ${child.pid}`,
    );
    child.kill("SIGKILL");
    await once(child, "exit");
    const dead = await readRunStatus(folder);

    const run = await runWorkflow(fanOut(160), { provider, folder });

    expect(dead).toMatchObject({ liveness: "dead", agents: { done: 50, failed: 100, running: 0 } });
    expect(provider.jobs.map(({ label }) => label)).toEqual(run.value?.slice(50));
    expect(run).toMatchObject({ state: "verified", usage: { agents: 260, estimatedAgents: 100 } });
  });

  it.each(["flow.ts", "flow.mjs"])("runs %s, which imports TypeScript", async (name) => {
    const folder = temporaryFolder();
    fileWith(
      "loud.ts",
      "export const loud = (text: string): string => text.toUpperCase();",
      folder,
    );
    const types = name.endsWith(".ts") ? 'import type { Plan } from "@audit/orchestrator";' : "";
    const source = `${types}
      import { loud } from "./loud.js";
      export default async ({ agent }, args) => loud(await agent(args.word));`;
    const program = `
      import { runScript } from ${BUILT};
      const provider = { name: "echo", run: async (job) => ({ status: "completed", output: job.prompt }) };
      const path = ${JSON.stringify(fileWith(name, source, folder))};
      console.log((await runScript(path, { word: "hello" }, { provider })).value);`;

    const output = await promisify(execFile)(process.execPath, moduleArguments(program));

    expect(output).toEqual({ stdout: "HELLO\n", stderr: "" });
  });
});
