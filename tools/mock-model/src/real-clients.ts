import { networkInterfaces } from "node:os";
import { join } from "node:path";

/**
 * The folder that holds the real `claude` and `codex`, or nothing if they were not installed for
 * this run. They are never started where they could reach a network.
 */
export function realClientsFolder(): string | undefined {
  const prefix = process.env.AUDIT_TEST_CLIENTS;
  if (!prefix) return undefined;
  const addresses = Object.values(networkInterfaces()).flat();
  if (addresses.some((address) => !address?.internal)) {
    throw new Error("The real clients run only offline. Use tools/mock-model/test-clients.sh.");
  }
  return join(prefix, "node_modules", ".bin");
}
