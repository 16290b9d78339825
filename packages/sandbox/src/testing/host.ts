import { openSandbox } from "../index.js";

// Bundled and forked by `start-host.ts`, so that a sandbox can be opened as another user.
const sandbox = await openSandbox(JSON.parse(process.argv[2] ?? "{}"));
process.on("message", async (command: Parameters<typeof sandbox.run>[0]) => {
  process.send?.(await sandbox.run(command));
});
process.send?.("ready");
