import { fakeFailure, fakeProvider } from "@audit/providers-fake";
import { describe, expect, it } from "vitest";
import { loadScript, type RunOptions, runScript } from "../index.js";
import { fileWith } from "../testing/harness.js";

const provider = () =>
  fakeProvider((job) => {
    if (job.label === "bad") return fakeFailure("refusal");
    return job.schema ? { size: job.prompt.length } : job.prompt.toUpperCase();
  });
const run = (source: string, options: Partial<RunOptions> = {}, name = "flow.js") =>
  runScript(
    fileWith(name, source),
    { words: ["one", "bad"] },
    { provider: provider(), ...options },
  );

describe("a script body", () => {
  it("has the globals, top-level await and a return, and cannot hide a failed child", async () => {
    const result = await run(`
      phase("Measure");
      log("starting");
      const schema = { type: "object", properties: { size: { type: "number" } }, required: ["size"] };
      const sizes = await pipeline(args.words, (word) => agent(word, { schema, effort: "low" }));
      return { sizes: sizes.filter(Boolean), text: await agent("loud") };`);

    expect(result.value).toEqual({ sizes: [{ size: 3 }], text: "LOUD" });
    expect(result.unreviewed).toMatchObject([{ role: "agent", subject: "bad" }]);
    expect(Object.keys(result.usage.byPhase)).toEqual(["Measure"]);
  });

  it("may open with its meta, saved with a byte-order mark and CRLF", async () => {
    const source =
      '\ufeffexport const meta = { name: "a}", description: "b", phases: [{ title: "c" }] };\r\nreturn meta.name;';

    expect((await loadScript(fileWith("flow.js", source))).meta.phases).toEqual([{ title: "c" }]);
    expect((await run(source)).value).toBe("a}");
  });

  it("may come as a request with default arguments", async () => {
    const request = {
      meta: { name: "a", description: "b" },
      script: "return args",
      args: { depth: 1 },
    };

    expect((await run(JSON.stringify(request), {}, "flow.json")).value).toEqual({
      depth: 1,
      words: ["one", "bad"],
    });
  });

  it.each([
    ["SCRIPT_PARSE", /flow\.js:2 does not parse/, "log('a');\nconst = 1;"],
    ["META_INVALID", /description.*owner/, "export const meta = { name: 'a', owner: 'b' };"],
    ["SCRIPT_UNREADABLE", /empty/, " \n"],
  ])("is refused before starting with %s", async (code, message, source) => {
    await expect(run(source)).rejects.toMatchObject({
      name: "UsageError",
      code,
      message: expect.stringMatching(message),
    });
  });

  it.each([
    ["INVALID_ARGUMENT", "agent('')"],
    ["INVALID_ARGUMENT", "parallel([1])"],
    ["UNSUPPORTED_OPTION", "agent('a', { isolation: 'worktree' })"],
    ["UNSUPPORTED_SCHEMA", "agent('a', { schema: { type: 'array' } })"],
    ["UNSUPPORTED_SCHEMA", "agent('a', { schema: { type: 'object', required: 3 } })"],
    [
      "UNSUPPORTED_SCHEMA",
      "agent('a', { schema: { type: 'object', properties: { a: { pattern: 'x' } } } })",
    ],
    ["AGENT_START", "agent('a', { provider: 'other' })"],
    ["ITEM_CAP", "parallel(Array(4097).fill(() => 1))"],
    ["RESULT_UNSERIALIZABLE", "new Map()"],
  ])("ends with %s from %s, through both combinators", async (code, expression) => {
    const result = await run(`return parallel([() => pipeline([1], () => ${expression})]);`);

    expect(result).toMatchObject({
      value: null,
      stopReason: "error",
      error: { code },
      agentsStarted: 0,
    });
    expect(result.unreviewed).toHaveLength(1);
  });

  it("runs 1,000 agents and lists the rest, until the cap is raised", async () => {
    const source = "return (await pipeline(Array(1002).fill('go'), (word) => agent(word))).length";

    const capped = await run(source, { resumeCommand: "again" });

    expect(capped).toMatchObject({ error: { code: "AGENT_CAP" }, agentsCompleted: 1_000 });
    expect(capped.unreviewed).toMatchObject(Array(2).fill({ resume: "again --max-agents 2000" }));
    expect((await run(source, { budget: { maxAgents: 1_002 } })).value).toBe(1_002);
  });

  it("can call no hook once cancelled", async () => {
    const result = await run("log('late')", { signal: AbortSignal.abort() });

    expect(result).toMatchObject({ stopReason: "cancelled", error: { code: "CANCELLED" } });
  });
});
