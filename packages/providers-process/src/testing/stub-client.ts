import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Job, JobHost } from "@audit/contracts";
import { withTrial } from "@audit/providers-fake/contract";
import { onTestFinished } from "vitest";
import { type Client, type ClientEvent, type ClientOptions, clientProvider } from "../index.js";

const PRELUDE = `
const emit = (event) => console.log(JSON.stringify(event));
const finish = (text) => [{ type: "text", text }, { type: "finished" }].forEach(emit);
const post = (name, input, secret = process.env.SECRET) => fetch(process.env.URL, {
  method: "POST",
  headers: {
    authorization: "Bearer " + secret,
    accept: "application/json, text/event-stream",
    "content-type": "application/json",
  },
  body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: input } }),
});
const call = async (name, input) => (await post(name, input)).text();
const step = (name, input) => (emit({ type: "request" }), call(name, input));
`;

/** A client that is a Node script, which prints our own events. */
export function stubClient(script: string): Client {
  return {
    name: "stub",
    title: "Stub",
    command: process.execPath,
    vendor: "stub",
    installCommand: "install stub",
    loginCommand: "stub login",
    caveats: [],
    worksSilently: false,
    endsTurnOnRequest: false,
    needsVariable: (name) => name === "STUB_KEY",
    isLoggedIn: async () => true,
    prepare:
      () =>
      ({ toolServer }) => ({
        args: ["--input-type=module", "--eval", PRELUDE + script],
        environment: { URL: toolServer.url, SECRET: toolServer.secret },
        translate: (event: ClientEvent) => [event],
      }),
  };
}

export function runStub(
  script: string,
  given: { job?: Partial<Job>; host?: Partial<JobHost>; options?: ClientOptions } = {},
) {
  const provider = clientProvider(stubClient(script), given.options ?? {});
  return withTrial(
    { start: () => ({ provider }) },
    () => ({ type: "stall" }),
    async ({ run, toolInputs }) => ({ outcome: await run(given.job, given.host), toolInputs }),
  );
}

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "audit-stub-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
