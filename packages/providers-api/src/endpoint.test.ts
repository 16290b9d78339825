import { startMockModel } from "@audit/mock-model";
import { expect, it, onTestFinished, vi } from "vitest";
import { apiReadiness, requireCredentials } from "./index.js";
import { ANSWER, KEYS, listen, MODELS, runJob, runOnMock } from "./testing/run-job.js";

it.each([
  ["anthropic/claude", { environment: {} }, "Set ANTHROPIC_API_KEY"],
  ["openai/gpt", { environment: { OPENAI_API_KEY: " " } }, "Set OPENAI_API_KEY"],
  ["openai/gpt", { environment: { OPENAI_API_KEY: "“key”" } }, "Copy the key again"],
  ["gpt-5", {}, "VENDOR/NAME"],
  ["openai/", {}, "VENDOR/NAME"],
  ["constructor/x", {}, "VENDOR/NAME"],
  ["compatible/qwen", {}, "--base-url"],
  ["compatible/qwen", { baseUrl: "localhost:11434" }, "http or https"],
])("refuses %s with %j", (model, options, advice) => {
  expect(() => requireCredentials([model], options)).toThrow(
    expect.objectContaining({ name: "UsageError", message: expect.stringContaining(advice) }),
  );
});

it("fails a job whose key is missing as a value", async () => {
  const { outcome } = await runJob({ environment: {} }, { model: "openai/gpt" });

  expect(outcome).toMatchObject({ status: "failed", reason: "auth" });
});

it.each(MODELS)("sends %s no other vendor's key", async (model) => {
  const { requests } = await runOnMock(() => ANSWER, { model });

  const sent = JSON.stringify(requests).match(/dummy-\w+/g) ?? [];
  expect(sent).toEqual(model.startsWith("compatible") ? [] : [`dummy-${model.split("/")[0]}`]);
});

it("keeps the base URL for the compatible server in a mixed run", async () => {
  const local = await startMockModel({ respond: () => ANSWER });
  const vendor = await startMockModel({ respond: () => ANSWER });
  onTestFinished(async () => void (await Promise.all([local.close(), vendor.close()])));
  const models = ["compatible/qwen", "openai/gpt"];
  const environment = { ...KEYS, OPENAI_BASE_URL: vendor.url };

  for (const model of models) await runJob({ baseUrl: local.url, models, environment }, { model });

  expect([local, vendor].map(({ requests }) => requests.map(({ model }) => model))).toEqual([
    ["qwen"],
    ["gpt"],
  ]);
});

it("follows no redirect", async () => {
  const paths: unknown[] = [];
  const { url } = await listen((request, response) => {
    paths.push(request.url);
    response.writeHead(307, { location: "/elsewhere" }).end();
  });

  const { outcome } = await runJob({ baseUrl: url }, { model: "anthropic/claude" });

  expect([outcome.status, paths]).toEqual(["failed", ["/v1/messages"]]);
});

it.each([
  ["compatible/m", "", "/v1/chat/completions"],
  ["compatible/m", "/api/v1/", "/api/v1/chat/completions"],
  ["compatible/m", "/v1/chat/completions", "/v1/chat/completions"],
  ["anthropic/m", "/gateway", "/gateway/v1/messages"],
])("finds the endpoint of %s from a base URL that ends in %j", async (model, path, expected) => {
  const { url } = await listen((request, response) => response.writeHead(400).end(request.url));

  const { outcome } = await runJob({ baseUrl: url + path }, { model });

  expect(outcome).toHaveProperty("message", expect.stringContaining(`400: ${expected}.`));
});

it("tunnels TLS through HTTPS_PROXY, which never sees the key", async () => {
  const { server, url } = await listen(() => {});
  const seen: string[] = [];
  server.on("connect", (request, socket) => {
    seen.push(`${request.url} ${request.rawHeaders}`);
    socket.end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
  });
  for (const name of ["https_proxy", "npm_config_https_proxy"]) vi.stubEnv(name, url);
  for (const name of ["no_proxy", "NO_PROXY", "npm_config_no_proxy"]) vi.stubEnv(name, "");
  onTestFinished(() => void vi.unstubAllEnvs());

  await runJob({ baseUrl: url.replace("http", "https") }, { model: "openai/gpt" });

  expect(seen).toEqual([expect.stringContaining(new URL(url).host)]);
  expect(seen[0]).not.toContain("dummy");
});

it("reports which vendors have a key, and never the key", () => {
  const rows = apiReadiness({ GOOGLE_API_KEY: "dummy" });

  expect(rows.filter(({ usable }) => usable).map(({ name }) => name)).toEqual([
    "google",
    "compatible",
  ]);
  expect(JSON.stringify(rows)).not.toContain("dummy");
});
