import type { Job, JobHost } from "@audit/contracts";
import { expect, it } from "vitest";
import { fakeAnswer, fakeFailure, fakeProvider, fakeSequence, fakeSilence } from "./index.js";

const jobFor = (role: string): Job => ({
  id: "a-1",
  callId: "a",
  role,
  label: "a",
  instructions: "",
  context: [],
  prompt: "Go.",
  maxSteps: 1,
  maxOutputTokens: 100,
  independentOf: [],
});
const hostWith = (changes: Partial<JobHost> = {}): JobHost => ({
  tools: [],
  signal: new AbortController().signal,
  progress() {},
  check: async () => ({ accepted: true }),
  reserveRequest: async () => true,
  ...changes,
});

it("plays each role's script in turn, and records the jobs", async () => {
  const provider = fakeProvider({
    hunter: fakeSequence(fakeFailure("refusal"), { status: "failed" }),
    "*": null,
  });
  const roles = ["hunter", "hunter", "critic"];

  const outcomes = await Promise.all(roles.map((role) => provider.run(jobFor(role), hostWith())));

  expect(outcomes).toMatchObject([
    { reason: "refusal" },
    { status: "completed", output: { status: "failed" } },
    { output: null },
  ]);
  expect(provider.jobs.map(({ role }) => role)).toEqual(roles);
});

it("fails a role that has no script", async () => {
  expect(await fakeProvider({}).run(jobFor("critic"), hostWith())).toMatchObject({
    reason: "bad-request",
  });
});

it("calls the host's tools and reports the scripted usage", async () => {
  const inputs: unknown[] = [];
  const run = async (input: unknown) => ({ text: `${inputs.push(input)}` });
  const tools = [{ name: "read", description: "", inputSchema: {}, run }];
  const reply = fakeAnswer("ok", {
    toolCalls: [{ tool: "read", input: "a.js" }],
    usage: { inputTokens: 7 },
  });

  const outcome = await fakeProvider(() => reply).run(jobFor("hunter"), hostWith({ tools }));

  expect(inputs).toEqual(["a.js"]);
  expect(outcome.usage).toMatchObject({ inputTokens: 7, outputTokens: 0 });
});

it("ends a silence when it is stopped", async () => {
  const controller = new AbortController();
  const outcome = fakeProvider(fakeSilence).run(
    jobFor("hunter"),
    hostWith({ signal: controller.signal }),
  );

  controller.abort();

  expect(await outcome).toMatchObject({ reason: "cancelled" });
});
