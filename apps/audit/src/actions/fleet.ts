import { join, relative, resolve } from "node:path";
import { isOpen, messageOf, plural, UsageError } from "@audit/contracts";
import { writeFileAtomic } from "@audit/contracts/node";
import { createPool } from "@audit/orchestrator";
import { type FleetRun, renderFleetIndex } from "@audit/report";
import { createFleetFolder, memberFolder, prepareAudit, readTargetList } from "@audit/workflows";
import PQueue from "p-queue";
import { conduct, sandboxFor } from "../conduct.js";
import type { AuditFlags } from "../flags.js";
import { untilInterrupted } from "../interrupt.js";
import { EXIT, inertLines, print, printJson, warn } from "../output.js";
import { confirm, formatCaps } from "../plan-text.js";
import { chooseProvider } from "../providers.js";
import { settingsOf } from "../settings.js";
import { targetOf } from "./run.js";

/** Each open run holds its snapshot and index in memory. */
const OPEN_RUNS = 16;

export async function fleet(paths: string[], flags: AuditFlags): Promise<void> {
  const listed = flags.repos ? readTargetList(flags.repos) : [];
  const targets = [...new Set([...paths.map((path) => resolve(targetOf(path))), ...listed])];
  const { settings, suppressions } = await settingsOf(flags);
  if (settings.baseline)
    throw new UsageError("USAGE", "--baseline belongs to one target. Audit each on its own.");
  const provider = await chooseProvider(settings, flags.queue);
  const sandbox = await sandboxFor(settings);
  const caps = formatCaps(settings.budget ?? {}) || "twice its plan, for each";
  if (provider) await confirm(`${plural(targets.length, "target")}. Cap: ${caps}.`, flags);

  const home = createFleetFolder(targets, flags.out);
  const pool = createPool(settings);
  const queue = new PQueue({ concurrency: provider ? OPEN_RUNS : 1 });
  const auditOne = async (
    target: string,
    signal: AbortSignal,
  ): Promise<FleetRun & { exitCode: number }> => {
    const folder = memberFolder(home, target);
    try {
      if (signal.aborted) throw new Error("Interrupted before it started.");
      const audit = await prepareAudit({ ...settings, target }, { sandbox, suppressions });
      const run = await audit.open({ out: folder, provider });
      if (provider) warn(`${target}: started in ${folder}`);
      const { result, refusal, exitCode } = await conduct(run, provider, { signal, pool });
      const open = plural(result.findings.filter(isOpen).length, provider ? "finding" : "lead");
      warn(`${target}: ${refusal ?? `${open}, ${result.unreviewed.length} unreviewed`}`);
      return { target, folder, result, exitCode };
    } catch (error) {
      warn(`${target}: not audited: ${messageOf(error)}`);
      return { target, folder, error: messageOf(error), exitCode: EXIT.refused };
    }
  };
  const runs = await untilInterrupted((signal) =>
    queue.addAll(targets.map((target) => () => auditOne(target, signal))),
  );

  const { html, json } = renderFleetIndex(
    runs.map((run) => ({ ...run, folder: relative(home, run.folder) })),
  );
  writeFileAtomic(join(home, "index.html"), html);
  writeFileAtomic(join(home, "summary.json"), json);
  if (flags.json) printJson(JSON.parse(json));
  else print(inertLines(`${plural(targets.length, "target")}. Index: ${join(home, "index.html")}`));
  process.exitCode = exitCodeOfAll(runs.map(({ exitCode }) => exitCode));
}

/** One refused target leaves the fleet incomplete. Only when all are was nothing started. */
function exitCodeOfAll(codes: number[]): number {
  if (codes.every((code) => code === EXIT.refused)) return EXIT.refused;
  return codes.reduce(
    (worst, code) => Math.max(worst, code === EXIT.refused ? EXIT.incomplete : code),
    0,
  );
}
