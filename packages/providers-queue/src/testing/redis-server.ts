import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export const NO_REDIS = spawnSync("redis-server", ["--version"]).status !== 0;
if (NO_REDIS) console.warn("redis-server is not installed, so the queue's tests are skipped.");

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** A Redis on loopback for one test. It keeps nothing across a restart unless told to. */
export async function startRedis(settings: (port: number) => string[] = () => []) {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), "audit-redis-"));
  const flags = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", "--dir", folder];
  let server: ChildProcess;
  const start = () =>
    new Promise<void>((resolve, reject) => {
      let output = "";
      server = spawn("redis-server", [...flags, ...settings(port)]);
      server.on("exit", () => reject(new Error(output)));
      server.stdout?.on("data", (chunk) => {
        output += chunk;
        if (/ready to accept connections/i.test(output)) resolve();
      });
    });
  const kill = async () => {
    if (server.kill("SIGKILL")) await once(server, "exit");
  };
  await start();
  onTestFinished(async () => {
    await kill();
    rmSync(folder, { recursive: true, force: true });
  });
  return { url: `redis://127.0.0.1:${port}`, port, start, kill };
}
