import { existsSync } from "node:fs";
import { join } from "node:path";
import type { AuditResult } from "@audit/contracts";
import { writeFileAtomic } from "@audit/contracts/node";
import { type ReadOptions, readResult, readRun } from "./read-run.js";

const BASELINE_FILE = "baseline-result.json";

/**
 * The baseline that a run began with. It is copied from the run in `source` the first time, so that
 * a resume and later reports agree with the first gate, whatever becomes of that folder.
 */
export async function keptBaseline(
  folder: string,
  source?: string,
  options: Pick<ReadOptions, "mask"> = {},
): Promise<AuditResult | undefined> {
  const file = join(folder, BASELINE_FILE);
  if (existsSync(file)) return readResult(file);
  if (source === undefined) return undefined;
  const { result } = await readRun(source, options);
  writeFileAtomic(file, `${JSON.stringify(result)}\n`);
  return result;
}
