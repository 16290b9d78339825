import { fork } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  chownSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { SandboxCommand, SandboxResult } from "@audit/contracts";
import { build } from "esbuild";
import type { SandboxOptions } from "../index.js";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Conda's Node loads libraries from beside its bin folder, so its copy keeps conda's layout. */
function copyNode(bin: string): void {
  mkdirSync(bin, { recursive: true });
  copyFileSync(process.execPath, join(bin, "node"));
  chmodSync(join(bin, "node"), 0o755);
  if (!existsSync(join(process.execPath, "../../conda-meta"))) return;
  mkdirSync(join(bin, "../conda-meta"));
  mkdirSync(join(bin, "../lib/node_modules/npm"), { recursive: true });
  const { sharedObjects } = process.report.getReport() as { sharedObjects: string[] };
  for (const path of sharedObjects.filter((loaded) => loaded.includes("/bin/../lib/"))) {
    copyFileSync(path, join(bin, "../lib", basename(path)));
  }
}

/** A process that holds a sandbox, run by `uid` with a Node kept in a private home, as nvm does. */
export async function startHost(uid: number, options: SandboxOptions) {
  const home = mkdtempSync(join(tmpdir(), "audit-home-"));
  const bin = join(home, ".nvm/versions/node/bin");
  copyNode(bin);
  chownSync(home, uid, -1);
  await build({
    entryPoints: [here("host.ts")],
    outfile: join(home, "host.mjs"),
    alias: { "@audit/contracts": here("../../../contracts/src/index.ts") },
    bundle: true,
    format: "esm",
    platform: "node",
  });
  const child = fork(join(home, "host.mjs"), [JSON.stringify(options)], {
    execPath: join(bin, "node"),
    execArgv: [],
    cwd: home,
    env: { HOME: home, TMPDIR: home, HOST_ONLY: "dummy" },
    uid,
  });
  const exited = once(child, "exit");
  const reply = async () => (await Promise.race([once(child, "message"), exited]))[0];
  if ((await reply()) !== "ready")
    throw new Error("The sandbox did not open; see the error above.");
  return {
    home,
    run(command: SandboxCommand): Promise<SandboxResult> {
      child.send(command);
      return reply();
    },
    async stop() {
      child.kill("SIGKILL");
      await exited;
      rmSync(home, { recursive: true, force: true });
    },
  };
}
