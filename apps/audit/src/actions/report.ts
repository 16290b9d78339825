import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { RUN_FILES, shellWord, UsageError } from "@audit/contracts";
import { keptBaseline, readRun, writeReports } from "@audit/report";
import { maskSecrets } from "@audit/source";
import { baselineOf, sandboxFor } from "../conduct.js";
import { showOutcome } from "../present.js";

interface ReportFlags {
  out?: string;
  baseline?: string;
  json?: boolean;
}

export async function report(folder: string, flags: ReportFlags): Promise<void> {
  const has = (name: string) => existsSync(join(folder, name));
  if (has(RUN_FILES.journal) && !has(RUN_FILES.result)) await replay(folder);
  const baseline = (await baselineOf(flags)) ?? (await keptBaseline(folder));
  const { result } = await readRun(folder, { mask: maskSecrets });
  await writeReports(folder, {
    out: flags.out,
    baseline,
    mask: maskSecrets,
  });
  showOutcome({ folder: resolve(flags.out ?? folder), result, baseline }, flags.json);
}

/** A killed run has only its journal. */
async function replay(folder: string): Promise<void> {
  const { readRunStatus } = await import("@audit/orchestrator");
  if ((await readRunStatus(folder)).liveness === "live") {
    throw new UsageError(
      "RUN_LIVE",
      `This run is still going, and writes its reports when it stops. See: audit status ${shellWord(folder)}`,
    );
  }
  const { isScriptRun, readAuditRequest, reopenAudit, reopenScriptRun } = await import(
    "@audit/workflows"
  );
  const run = isScriptRun(folder)
    ? reopenScriptRun(folder)
    : await reopenAudit(folder, { sandbox: await sandboxFor(readAuditRequest(folder)) });
  await run.replay();
}
