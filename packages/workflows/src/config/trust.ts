import { existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { digest, stateDirectory, writeFileAtomic } from "@audit/contracts/node";

/** One file for each real location, so that decisions made at once cannot undo each other. */
function trustFile(folder: string): string {
  return join(stateDirectory(), "trusted", digest(folder));
}

export function isTrusted(folder: string): boolean {
  return existsSync(trustFile(folder));
}

export function trust(folder: string): void {
  const file = trustFile(folder);
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileAtomic(file, `${folder}\n`);
}
