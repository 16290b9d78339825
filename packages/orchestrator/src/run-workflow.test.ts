import type { Provider } from "@audit/contracts";
import {
  fakeAnswer,
  fakeFailure,
  fakeProvider,
  fakeSequence,
  fakeSilence,
} from "@audit/providers-fake";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { type AgentOptions, runWorkflow } from "./index.js";
import { fanOut, inSimulatedTime, readTool, sleep } from "./testing/harness.js";

const MINUTE = 60_000;

describe("calls", () => {
  it("sends draft 7 and tells the next agent why an answer was rejected", async () => {
    const provider = fakeProvider(fakeSequence({ count: "two" }, { count: 2 }));
    const schema = z.object({ count: z.number() });

    const run = await runWorkflow(async ({ agent }) => (await agent("Count.", { schema }))?.count, {
      provider,
    });

    expect(run).toMatchObject({
      value: 2,
      state: "verified",
      agentsStarted: 2,
      agentsCompleted: 1,
    });
    expect(provider.jobs[0]?.schema).toEqual({
      type: "object",
      properties: { count: { type: "number" } },
      required: ["count"],
    });
    expect(provider.jobs[1]?.prompt).toMatch(/count: .*expected number/);
  });

  it("names a call by what it asks, and keeps identical calls apart", async () => {
    const idsOf = async (...calls: AgentOptions[]) => {
      const run = await runWorkflow(
        ({ call }) =>
          Promise.all(calls.map((options) => call("Look.", { role: "Bug Hunter", ...options }))),
        { provider: fakeProvider(() => "seen") },
      );
      return run.value?.map(({ callId }) => callId) ?? [];
    };

    const [plain, twin, other] = await idsOf({}, {}, { effort: "max" });

    expect(plain).toMatch(/^bug-hunter-[\da-f]{8}$/);
    expect(twin).toBe(`${plain}-2`);
    expect(await idsOf({ effort: "max" }, { label: "x", background: "y", priority: 1 })).toEqual([
      other,
      plain,
    ]);
  });

  it("shows a check the tool calls that the host saw", async () => {
    const provider = fakeProvider(() =>
      fakeAnswer("ok", { toolCalls: [{ tool: "read", input: { path: "a" } }] }),
    );

    const run = await runWorkflow(
      ({ agent }) =>
        agent("Read.", {
          tools: [readTool(() => "text")],
          check: (_, { toolCalls }) => ({ value: toolCalls }),
        }),
      { provider },
    );

    expect(run.value).toMatchObject([{ tool: "read", input: { path: "a" } }]);
  });

  it("lists an item whose stage throws, and lets a null flow on", async () => {
    const run = await runWorkflow(
      ({ pipeline }) =>
        pipeline(
          ["a", "b"],
          (item) => (item === "a" ? null : Promise.reject(new Error("Broken."))),
          (previous, item) => `${previous} ${item}`,
        ),
      { provider: fakeProvider({}) },
    );

    expect(run.value).toEqual(["null a", null]);
    expect(run.unreviewed).toMatchObject([
      { subject: "pipeline item 2 (b)", reason: "error: Broken." },
    ]);
  });

  it("keeps a provider's fault apart from a child's failure", async () => {
    const provider = fakeProvider(() => Promise.reject(new Error("Bug.")));

    const run = await runWorkflow(({ agent, parallel }) => parallel([() => agent("Go.")]), {
      provider,
    });

    expect(run).toMatchObject({
      stopReason: "error",
      state: "failed",
      error: { code: "AGENT_RESULT" },
    });
  });

  it("is not affected by a listener that throws", async () => {
    const onEvent = () => {
      throw new Error("Listener.");
    };

    expect(
      await runWorkflow(fanOut(1), { provider: fakeProvider(() => "ok"), onEvent }),
    ).toMatchObject({ value: ["ok"] });
  });

  it("returns what it has when cancelled, and lists the rest", async () => {
    const controller = new AbortController();
    const provider = fakeProvider((job) => (job.prompt === "task 0" ? "ok" : fakeSilence()));

    const run = await inSimulatedTime(() => {
      setTimeout(() => controller.abort(), 1_000);
      return runWorkflow(fanOut(4), { provider, concurrency: 2, signal: controller.signal });
    });

    expect(run).toMatchObject({
      value: ["ok", null, null, null],
      stopReason: "cancelled",
      state: "failed",
    });
    expect(run.unreviewed.map(({ subject }) => subject)).toEqual(["task 1", "task 2", "task 3"]);
  });
});

describe("the watchdog", () => {
  const runOne = (provider: Provider, options?: AgentOptions) =>
    inSimulatedTime(() => runWorkflow(fanOut(1, options), { provider }));

  it("respawns a silent agent with a narrower brief, under the same id", async () => {
    const provider = fakeProvider(fakeSequence(fakeSilence(), "ok"));

    const run = await runOne(provider, {
      narrow: (attempt, { reason }) => ({ prompt: `${attempt} after ${reason}` }),
    });

    expect(run.value).toEqual(["ok"]);
    expect(provider.jobs[1]).toMatchObject({
      callId: provider.jobs[0]?.callId,
      prompt: expect.stringMatching(/^2 after stalled/),
    });
  });

  it("takes output as progress, until the time limit", async () => {
    const provider = fakeProvider(async (_, host) => {
      for (; !host.signal.aborted; await sleep(9 * MINUTE)) host.progress({ type: "output" });
    });

    expect((await runOne(provider)).unreviewed[0]?.reason).toBe(
      "timeout: It gave no answer within 1h.",
    );
  });

  it("runs no clock while a job waits for a worker, and no stall rule on silent work", async () => {
    const provider = fakeProvider(
      async (_, host) => {
        host.progress({ type: "waiting" });
        await sleep(90 * MINUTE);
        host.progress({ type: "started" });
        return fakeAnswer("ok", { delayMs: 30 * MINUTE });
      },
      { worksSilently: true },
    );

    expect(await runOne(provider)).toMatchObject({ value: ["ok"], agentsStarted: 1 });
  });

  it("leaves behind a provider that ignores its signal", async () => {
    const run = await runOne({ name: "deaf", run: () => new Promise(() => {}) });

    expect(run.unreviewed[0]?.reason).toMatch(/^stalled/);
    expect(run.usage).toMatchObject({ agents: 3, estimatedAgents: 3 });
  });

  it("does not repeat a request that no agent could mend", async () => {
    expect((await runOne(fakeProvider(() => fakeFailure("bad-request")))).agentsStarted).toBe(1);
  });
});
