import { UsageError } from "@audit/contracts";
import { compareRuns, formatComparison, readRun } from "@audit/report";
import { maskSecrets } from "@audit/source";
import { print, printJson, wantsColor } from "../output.js";

export async function compare(folders: string[], { json }: { json?: boolean }): Promise<void> {
  const runs = await Promise.all(folders.map((folder) => readRun(folder, { mask: maskSecrets })));
  const [after, before, ...older] = runs.map(({ result }) => result).reverse();
  if (!after || !before)
    throw new UsageError("USAGE", "Give two run folders: the earlier, then the later.");
  const comparison = compareRuns(before, after, older);
  if (json) printJson(comparison);
  else print(formatComparison(comparison, { color: wantsColor(process.stdout) }));
}
