import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { clientProvider, clientReadiness } from "./index.js";
import { runStub, stubClient, temporaryFolder } from "./testing/stub-client.js";

const TEXT_JOB = {
  job: { schema: undefined },
  host: { check: async () => ({ accepted: true as const }) },
};

async function reportOf(script: string, environment?: NodeJS.ProcessEnv) {
  const { outcome } = await runStub(script, { ...TEXT_JOB, options: { environment } });
  return JSON.parse(String(outcome.status === "completed" && outcome.output));
}

function isRunning(pid: number): boolean {
  const processes = execFileSync("ps", ["-A", "-o", "pid=,stat="], { encoding: "utf8" });
  return new RegExp(`^\\s*${pid} +[^Z ]`, "m").test(processes);
}

const START_CHILD = `
const { spawn } = await import("node:child_process");
const child = spawn("/bin/sh", ["-c", "trap '' TERM; exec /bin/sleep 60"], { stdio: "ignore" });
child.unref();`;

it("starts the client in an empty folder, which it then removes", async () => {
  const { cwd, files } = await reportOf(`
    const files = (await import("node:fs")).readdirSync(".");
    finish(JSON.stringify({ cwd: process.cwd(), files }));`);

  expect([files, existsSync(cwd)]).toEqual([[], false]);
});

it("passes on only the variables that the client needs", async () => {
  const given = {
    STUB_KEY: "k",
    HOME: "/h",
    GITHUB_TOKEN: "t",
    NODE_OPTIONS: "-r x",
    PATH: ".:/bin",
  };

  const seen = await reportOf("finish(JSON.stringify(process.env))", given);

  expect(Object.keys(given).filter((name) => name in seen)).toEqual(["STUB_KEY", "HOME", "PATH"]);
  expect(seen.PATH).toMatch(/^\/bin:/);
});

it("serves no tool without the job's secret", async () => {
  const script = `finish(String((await post("read", { path: "a" }, "0".repeat(64))).status))`;

  const { outcome, toolInputs } = await runStub(script, TEXT_JOB);

  expect([outcome, toolInputs]).toMatchObject([{ output: "403" }, []]);
});

it("stops what the client leaves running", async () => {
  const pid = await reportOf(`${START_CHILD} finish(String(child.pid));`);

  await vi.waitFor(() => expect(isRunning(pid)).toBe(false), 10_000);
});

it("stops a cancelled client that ignores SIGTERM", async () => {
  const controller = new AbortController();
  const script = `process.on("SIGTERM", () => {}); emit({ type: "output" }); setInterval(() => {}, 99);`;

  const { outcome } = await runStub(script, {
    host: { signal: controller.signal, progress: () => controller.abort() },
  });

  expect(outcome).toMatchObject({ reason: "cancelled", usage: undefined });
});

it("takes no exit code for an answer, and hides the key in the client's words", async () => {
  const { outcome } = await runStub(`console.error("Error: bad " + process.env.STUB_KEY)`, {
    options: { environment: { STUB_KEY: "dummy-key" } },
  });

  expect(outcome).toMatchObject({
    reason: "unavailable",
    message: expect.stringContaining("Error: bad [secret]"),
  });
});

it("keeps an accepted answer though the client then fails", async () => {
  const { outcome } = await runStub(`await step("submit_answer", { lines: 2 }); process.exit(1)`);

  expect(outcome).toMatchObject({ status: "completed", output: { lines: 2 } });
});

it("checks JSON that comes as text", async () => {
  const { outcome } = await runStub(`finish('Here: {"lines": -1}')`);

  expect(outcome).toMatchObject({ reason: "invalid-output", rejectedOutput: { lines: -1 } });
});

it("turns down an answer given before the results of its own step's calls", async () => {
  const { outcome } = await runStub(`
    await step("read", { path: "a" });
    await call("submit_answer", { lines: 1 });
    await step("submit_answer", { lines: 2 });`);

  expect(outcome).toMatchObject({ output: { lines: 2 } });
});

it("reserves once for a step with several calls", async () => {
  const reserveRequest = vi.fn(async () => true);

  await runStub(`await step("read", { path: "a" }); await call("read", { path: "b" });`, {
    host: { reserveRequest },
  });

  expect(reserveRequest).toHaveBeenCalledTimes(1);
});

it("refuses a missing client, and says how to get it", async () => {
  const options = { command: "absent-client", environment: { PATH: "/bin" } };

  expect(() => clientProvider(stubClient(""), options)).toThrow(/install stub/);
  expect(await clientReadiness(stubClient(""), options)).toMatchObject({ usable: false });
});

it("does not take the client from a project whose programs npx put on PATH", () => {
  const project = realpathSync(temporaryFolder());
  const PATH = join(project, "node_modules", ".bin");
  mkdirSync(PATH, { recursive: true });
  writeFileSync(join(PATH, "stub"), "", { mode: 0o700 });
  const cwd = vi.spyOn(process, "cwd").mockReturnValue(project);
  onTestFinished(() => cwd.mockRestore());
  const create = (environment: NodeJS.ProcessEnv) => () =>
    clientProvider(stubClient(""), { command: "stub", environment });

  expect(create({ PATH, npm_execpath: "npm" })).toThrow(/not found/);
  expect(create({ PATH })).not.toThrow();
});
