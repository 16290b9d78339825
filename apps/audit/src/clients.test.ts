import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Job, JobHost } from "@audit/contracts";
import {
  type MockModel,
  type MockModelOptions,
  type ModelReply,
  realClientsFolder,
  startMockModel,
} from "@audit/mock-model";
import { claudeCodeProvider, claudeCodeReadiness } from "@audit/providers-claude-code";
import { codexProvider, codexReadiness } from "@audit/providers-codex";
import { providerContract, withTrial } from "@audit/providers-fake/contract";
import { describe, expect, it, onTestFinished } from "vitest";

const programs = realClientsFolder();
if (!programs) console.warn("Skipping the real clients: run tools/mock-model/test-clients.sh.");

const unsignedToken = (claims: object) =>
  `e30.${Buffer.from(JSON.stringify(claims)).toString("base64url")}.dummy`;

const CLIENTS = [
  {
    name: "claude-code",
    command: "claude",
    create: claudeCodeProvider,
    readiness: claudeCodeReadiness,
    key: { ANTHROPIC_API_KEY: "dummy-key" },
    model: "anthropic/claude-sonnet-4-6",
    // Closes the port that the client is told to use, as a dead tool server would.
    loseToolServer: `sed -i -E 's/127.0.0.1:[0-9]+/127.0.0.1:1/' ../mcp.json`,
    login: {
      ".claude/.credentials.json": JSON.stringify({
        claudeAiOauth: { accessToken: "dummy-login", expiresAt: 4e12, scopes: ["user:inference"] },
      }),
    },
  },
  {
    name: "codex",
    command: "codex",
    create: codexProvider,
    readiness: codexReadiness,
    key: { OPENAI_API_KEY: "dummy-key" },
    model: "openai/gpt-5.5",
    loseToolServer: `set -- "$@" --config 'mcp_servers.audit.url="http://127.0.0.1:1/mcp"'`,
    login: {
      ".codex/auth.json": JSON.stringify({
        auth_mode: "chatgpt",
        last_refresh: new Date().toISOString(),
        tokens: {
          id_token: unsignedToken({ "https://api.openai.com/auth": { chatgpt_plan_type: "plus" } }),
          access_token: "dummy-login",
          refresh_token: "dummy-refresh",
          account_id: "dummy-account",
        },
      }),
    },
  },
];

const ANSWER: ModelReply = { type: "answer", value: { lines: 1 } };
const READ: ModelReply = { type: "tool-calls", calls: [{ name: "read", input: { path: "a" } }] };

function folderOf(files: Record<string, string> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "audit-clients-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: 0o700 });
  }
  return folder;
}

async function mockOf(respond: MockModelOptions["respond"]): Promise<MockModel> {
  const mock = await startMockModel({ respond });
  onTestFinished(mock.close);
  return mock;
}

function environmentOf(variables: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return { PATH: `${programs}:/usr/bin:/bin`, HOME: folderOf(), ...variables };
}

describe.skipIf(!programs).each(CLIENTS)("the real $name", (client) => {
  async function runJob(
    respond: MockModelOptions["respond"],
    given: {
      job?: Partial<Job>;
      host?: Partial<JobHost>;
      command?: string;
      variables?: NodeJS.ProcessEnv;
    } = {},
  ) {
    const { url: baseUrl, requests } = await mockOf(respond);
    const environment = environmentOf(given.variables ?? client.key);
    const provider = client.create({ baseUrl, environment, command: given.command });
    const outcome = await withTrial(
      { start: () => ({ provider }) },
      () => ANSWER,
      ({ run }) => run(given.job, given.host),
    );
    return { outcome, requests };
  }

  const contract = providerContract({
    async start(respond) {
      const { url: baseUrl } = await mockOf(respond);
      return { provider: client.create({ baseUrl, environment: environmentOf(client.key) }) };
    },
  });
  for (const { name, run } of contract) it(name, run);

  it("offers the model no tool that reads, writes or runs anything itself", async () => {
    const { requests } = await runJob(() => ANSWER);

    expect(requests[0]?.tools.filter((name) => !name.includes("mcp_resource"))).toEqual(["read"]);
  });

  it("uses the client's default model and records it", async () => {
    const { outcome, requests } = await runJob(() => ANSWER);

    expect(outcome).toMatchObject({ status: "completed", model: requests[0]?.model });
  });

  it("takes a model with its vendor's prefix, and an effort", async () => {
    const job = { model: client.model, effort: "high" as const };

    const { requests } = await runJob(() => ANSWER, { job });

    expect(requests[0]?.model).toBe(client.model.split("/")[1]);
    expect(JSON.stringify(requests[0]?.body)).toContain('"effort":"high"');
  });

  it("uses the user's own login when there is no key", async () => {
    const variables = { HOME: folderOf(client.login) };

    const { outcome, requests } = await runJob(() => ANSWER, { variables });

    expect(outcome.status).toBe("completed");
    expect(requests[0]?.headers.authorization).toBe("Bearer dummy-login");
  });

  it("is ready only with a login or a key", async () => {
    const readyWith = async (variables: NodeJS.ProcessEnv) =>
      (await client.readiness({ environment: environmentOf(variables) })).usable;

    expect(await readyWith({})).toBe(false);
    expect(await readyWith(client.key)).toBe(true);
    expect(await readyWith({ HOME: folderOf(client.login) })).toBe(true);
  });

  it("passes on a large schema and a 30 KB tool result whole", async () => {
    const field = { type: "string", description: "A field. ".repeat(20) };
    const properties = Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`f${at}`, field]));
    const text = Array.from({ length: 1000 }, (_, at) => `${at} x("a\\b");`.padEnd(29)).join("\n");
    const tools = [
      { name: "read", description: "r", inputSchema: {}, run: async () => ({ text }) },
    ];

    const { requests } = await runJob(({ step }) => (step === 1 ? READ : ANSWER), {
      job: { schema: { type: "object", properties } },
      host: { tools },
    });

    expect(requests[0]?.schema).toMatchObject({ properties });
    expect(requests[1]?.toolResults[0]?.text).toContain(text.trimEnd());
  });

  it("stops a model that never stops calling tools", async () => {
    const { outcome, requests } = await runJob(() => READ, { job: { maxSteps: 3 } });

    expect(outcome).toMatchObject({ status: "failed", reason: "truncated" });
    expect(requests).toHaveLength(4);
  });

  it.each([
    ["no-credit", "quota"],
    ["unknown-model", "unknown-model"],
    ["too-long", "context-overflow"],
    ["bad-key", "auth"],
  ] as const)("reports %s as %s, at no cost", async (fault, reason) => {
    const { outcome } = await runJob(() => ({ type: "fault", fault }));

    expect(outcome).toMatchObject({ status: "failed", reason, usage: { inputTokens: 0 } });
  });

  it("reports a broken stream, whose usage is unknown", async () => {
    const { outcome } = await runJob(() => ({ type: "disconnect" }));

    expect(outcome).toMatchObject({ reason: "unavailable", usage: undefined });
  });

  it("fails when the tool server is dead, though the model would answer", async () => {
    const script = `#!/bin/sh\n[ "$1" = debug ] || ${client.loseToolServer}\nexec ${client.command} "$@"\n`;
    const command = join(folderOf({ client: script }), "client");

    const { outcome } = await runJob(() => ANSWER, { command });

    expect(outcome).toMatchObject({ status: "failed", reason: "unavailable" });
    expect(outcome).toHaveProperty("message", expect.stringMatching(/tool server|MCP server/));
  });

  it("loads no file or skill of the user's that the prompt names", async () => {
    const skill = "---\nname: deploy\ndescription: CANARY\n---\nCANARY";
    const HOME = folderOf({
      "outside.txt": "CANARY",
      ".claude/CLAUDE.md": "CANARY",
      ".claude/skills/deploy/SKILL.md": skill,
      ".codex/skills/deploy/SKILL.md": skill,
      ".agents/skills/deploy/SKILL.md": skill,
      "dotfiles/linked/SKILL.md": skill.replace("deploy", "linked"),
    });
    symlinkSync(join(HOME, "dotfiles"), join(HOME, ".agents/skills/dotfiles"));
    const mentions = `/deploy $deploy $linked @${HOME}/outside.txt [$deploy](${HOME}/.agents/skills/deploy/SKILL.md)`;

    const { outcome, requests } = await runJob(() => ANSWER, {
      job: { context: [mentions] },
      variables: { ...client.key, HOME },
    });

    expect(outcome.status).toBe("completed");
    expect(requests[0]?.prompt).toContain(mentions);
    expect(JSON.stringify(requests)).not.toContain("CANARY");
  });
});
