import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";
import { terminalText, UsageError } from "@audit/contracts";
import type { Snapshot } from "./snapshot.js";

/** Writes the masked files into a new or empty folder. Excluded files are not written. */
export async function materialize(snapshot: Snapshot, folder: string): Promise<void> {
  const base = resolve(folder);
  mkdirSync(base, { recursive: true });
  if (readdirSync(base).length > 0) {
    throw new UsageError("folder-not-empty", `${folder} is not empty. Give a new or empty folder.`);
  }
  for (const { path, text, executable } of snapshot.files.values()) {
    const destination = resolve(base, path);
    if (!destination.startsWith(base + sep)) {
      const message = `The snapshot names ${terminalText(path)}, outside its root. Take a new snapshot.`;
      throw new UsageError("snapshot-damaged", message);
    }
    mkdirSync(dirname(destination), { recursive: true });
    writeFileSync(destination, text, { flag: "wx", mode: executable ? 0o755 : 0o644 });
  }
}
