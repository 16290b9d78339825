import { join } from "node:path";
import { changesSince, isIgnored, type Snapshot } from "@audit/source";

/** Every path that differs from the snapshot, but for what version control ignores. */
export async function editedPaths(snapshot: Snapshot): Promise<string[]> {
  const edited: string[] = [];
  for (const path of Object.values(await changesSince(snapshot)).flat()) {
    // Running the tests leaves caches behind. An audited file can never be excused this way.
    const isLitter =
      !snapshot.files.has(path) && (await isIgnored(snapshot, join(snapshot.root, path)));
    if (!isLitter) edited.push(path);
  }
  return edited.sort();
}
