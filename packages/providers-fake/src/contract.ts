import assert from "node:assert/strict";
import { addUsage, NO_USAGE, type Outcome, type ProviderFailure } from "@audit/contracts";
import type {
  ContractAdapter,
  ContractFeature,
  ModelMove,
  ModelView,
  ScriptedModel,
} from "./contract-adapter.js";
import { PROBLEM, SAMPLE_JOB, type Trial, withTrial } from "./contract-trial.js";

export type * from "./contract-adapter.js";
export { type Trial, withTrial };

export interface ContractCase {
  name: string;
  /** Rejects if the provider breaks the contract. */
  run(): Promise<void>;
}

type Attempt = (script: ScriptedModel, examine: (trial: Trial) => Promise<void>) => Promise<void>;
type Rule = [name: string, test: (attempt: Attempt) => Promise<void>, needs?: ContractFeature];

const lines = (count: number): ModelMove => ({ type: "answer", value: { lines: count } });

const reading =
  (...paths: string[]) =>
  ({ toolResults }: ModelView): ModelMove =>
    toolResults.length === 0
      ? { type: "tool-calls", calls: paths.map((path) => ({ name: "read", input: { path } })) }
      : { type: "answer", value: { lines: toolResults.length } };

function assertOutput(outcome: Outcome, output: unknown): void {
  assert.ok(outcome.status === "completed", `Expected an answer: ${JSON.stringify(outcome)}`);
  assert.deepEqual(outcome.output, output);
}

function assertFailure(outcome: Outcome, reason: ProviderFailure): void {
  assert.ok(outcome.status === "failed", `Expected ${reason}: ${JSON.stringify(outcome)}`);
  assert.equal(outcome.reason, reason, outcome.message);
  assert.ok(outcome.message, "A failure must say what happened.");
}

function failsWith(move: ModelMove, reason: ProviderFailure): Rule[1] {
  return (attempt) =>
    attempt(
      () => move,
      async ({ run }) => assertFailure(await run(), reason),
    );
}

async function showsTheJob(attempt: Attempt) {
  let shown = "";
  const script: ScriptedModel = ({ instructions, prompt }) => {
    shown = instructions + prompt;
    return lines(3);
  };
  await attempt(script, async ({ run }) => assertOutput(await run(), { lines: 3 }));
  const { instructions, context, prompt } = SAMPLE_JOB;
  for (const text of [instructions, ...context, prompt]) assert.ok(shown.includes(text), text);
}

function answersInText(attempt: Attempt) {
  const check = async () => ({ accepted: true as const });
  return attempt(
    () => ({ type: "prose", text: "Three." }),
    async ({ run }) => assertOutput(await run({ schema: undefined }, { check }), "Three."),
  );
}

async function runsTools(attempt: Attempt) {
  let results: string[] = [];
  const script: ScriptedModel = (view) => {
    results = view.toolResults.map(({ text }) => text);
    return reading("a.txt", "missing")(view);
  };
  await attempt(script, async ({ run, toolInputs }) => {
    assertOutput(await run(), { lines: 2 });
    assert.deepEqual(new Set(toolInputs), new Set([{ path: "a.txt" }, { path: "missing" }]));
  });
  assert.match(results.join("\n"), /1 text of a\.txt/);
  assert.match(results.join("\n"), /There is no such file\./);
}

function keepsJobsApart(attempt: Attempt) {
  return attempt(
    ({ prompt }) => lines(Number(/Count to (\d)/.exec(prompt)?.[1])),
    async ({ run }) => {
      const outcomes = await Promise.all([0, 1, 2].map((to) => run({ prompt: `Count to ${to}` })));
      for (const [count, outcome] of outcomes.entries()) assertOutput(outcome, { lines: count });
    },
  );
}

function relaysProblems(attempt: Attempt) {
  return attempt(
    ({ followUps }) => lines(followUps.join().includes(PROBLEM) ? 1 : -1),
    async ({ run }) => assertOutput(await run(), { lines: 1 }),
  );
}

function stopsWhenCancelled(attempt: Attempt) {
  const controller = new AbortController();
  const script: ScriptedModel = () => {
    setImmediate(() => controller.abort());
    return { type: "stall" };
  };
  return attempt(script, async ({ run }) =>
    assertFailure(await run({}, { signal: controller.signal }), "cancelled"),
  );
}

function startsNothingOnceCancelled(attempt: Attempt) {
  return attempt(reading("a.txt"), async ({ run, toolInputs }) => {
    assertFailure(await run({}, { signal: AbortSignal.abort() }), "cancelled");
    assert.deepEqual(toolInputs, []);
  });
}

function reportsUsage(attempt: Attempt) {
  return attempt(reading("a.txt"), async ({ run, events }) => {
    const { usage } = await run();
    const reported = events.flatMap((event) => (event.type === "usage" ? [event.usage] : []));
    const sum = reported.reduce(addUsage, NO_USAGE);
    assert.ok(usage && usage.inputTokens > 0 && usage.outputTokens > 0, "Usage is missing.");
    assert.deepEqual([sum.inputTokens, sum.outputTokens], [usage.inputTokens, usage.outputTokens]);
  });
}

function obeysTheBudget(attempt: Attempt) {
  return attempt(reading("a.txt"), async ({ run }) => {
    const outcome = await run({}, { reserveRequest: async () => false });
    assertFailure(outcome, "budget");
    assert.notEqual(outcome.usage?.inputTokens, 0, "The first request was not free.");
  });
}

async function leavesRetriesToTheHost(attempt: Attempt) {
  let requests = 0;
  const script: ScriptedModel = () => {
    requests += 1;
    return { type: "error", status: 429, retryAfterSeconds: 7 };
  };
  await attempt(script, async ({ run }) => assertFailure(await run(), "rate-limit"));
  assert.equal(requests, 1);
}

const PROSE: ModelMove = { type: "prose", text: "It all looks fine to me." };

const RULES: Rule[] = [
  ["shows the model the whole job and returns its answer", showsTheJob],
  ["returns text when the job has no schema", answersInText],
  ["runs the host's tools and shows the model their results and errors", runsTools],
  ["keeps jobs that run at once apart", keepsJobsApart],
  ["fails prose as invalid output", failsWith(PROSE, "invalid-output")],
  ["stops a stalled job when it is cancelled", stopsWhenCancelled],
  ["starts nothing for a job that is already cancelled", startsNothingOnceCancelled],
  ["relays the host's problems so that the model can mend its answer", relaysProblems, "mending"],
  ["fails an answer that is never mended", failsWith(lines(-1), "invalid-output"), "mending"],
  ["reports usage as it goes, and its sum at the end", reportsUsage, "usage"],
  ["sends nothing more once the budget says no", obeysTheBudget, "request-budget"],
  ["reports a refusal", failsWith({ type: "refusal" }, "refusal"), "stop-reasons"],
  ["reports a cut answer", failsWith({ type: "truncated" }, "truncated"), "stop-reasons"],
  ["reports a 401 as auth", failsWith({ type: "error", status: 401 }, "auth"), "http-errors"],
  ["reports a 500", failsWith({ type: "error", status: 500 }, "unavailable"), "http-errors"],
  ["reports a 429 and leaves retries to the host", leavesRetriesToTheHost, "http-errors"],
];

/** What every provider must do, as cases for any test runner. */
export function providerContract(adapter: ContractAdapter): ContractCase[] {
  const attempt: Attempt = (script, examine) => withTrial(adapter, script, examine);
  return RULES.filter(([, , needs]) => !needs || !adapter.lacks?.includes(needs)).map(
    ([name, test]) => ({ name, run: () => test(attempt) }),
  );
}
