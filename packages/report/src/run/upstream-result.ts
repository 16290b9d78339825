import { basename, resolve } from "node:path";
import {
  type AuditResult,
  plural,
  RUN_FILES,
  resultSchema,
  type Unreviewed,
} from "@audit/contracts";
import type { RunFolder } from "@audit/ledger";
import { z } from "zod";
import {
  findingOfOlderRecord,
  findingOfRecord,
  olderConfirmationSchema,
} from "./upstream-findings.js";

const commitIn = (text: string) => text.match(/\b[\da-f]{7,64}\b/)?.[0] ?? null;
const agentCount = z.int().min(0);

/** Other tools write their metadata in many ways. What is not understood is left unsaid. */
const metadataSchema = z.object({
  repo: z.string().optional().catch(undefined),
  source_ref: z
    .union([
      z.string().transform((text) => ({
        commit: commitIn(text),
        dirty: /(?<!not )dirty(?!\W*false)/i.test(text),
      })),
      z.object({ commit: z.string().nullable(), dirty: z.boolean().catch(false) }),
    ])
    .catch({ commit: null, dirty: false }),
  profile: resultSchema.shape.profile.catch(null),
  scope_paths: z.array(z.string()).catch([]),
  run_status: z.string().catch("complete"),
  incomplete_reason: z.string().optional().catch(undefined),
  agents_spent: z
    .union([
      agentCount,
      z
        .record(z.string(), agentCount)
        .transform(
          (byRole) => byRole.total ?? Object.values(byRole).reduce((sum, count) => sum + count, 0),
        ),
    ])
    .catch(0),
});

/** A result for a folder that has only the interchange files. It claims no more than they show. */
export function upstreamResult(folder: string, run: RunFolder): AuditResult {
  const metadata = metadataSchema.parse(run.metadata ?? {});
  const claims = run.olderFindings.filter(({ verdict }) => verdict === "confirmed");
  const older = claims.flatMap((record) => olderConfirmationSchema.safeParse(record).data ?? []);
  const skipped = { ...run.skipped, findings: run.skipped.findings + claims.length - older.length };
  const unreviewed = gapsOf({ ...run, skipped });
  if (metadata.run_status !== "complete") {
    const reason = metadata.incomplete_reason ?? `its status is ${metadata.run_status}`;
    unreviewed.push(gap("coordinator", "the rest of the run", reason));
  }
  return {
    formatVersion: 1,
    workflow: "security",
    state: unreviewed.length > 0 ? "needs-review" : "verified",
    target: {
      name: metadata.repo ?? basename(resolve(folder)),
      revision: metadata.source_ref.commit ?? "",
      ...metadata.source_ref,
      repositoryPrefix: "",
    },
    profile: metadata.profile,
    scope: metadata.scope_paths.filter((path) => !/^(\.|\.\/|\*\*)$/.test(path)),
    diff: null,
    reviewer: { provider: "not recorded", models: [] },
    sandboxed: run.findings.some(({ verdict }) => verdict === "confirmed"),
    findings: [...run.findings.map(findingOfRecord), ...older.map(findingOfOlderRecord)],
    unreviewed,
    coverage: { linesInScope: 0, linesReviewed: 0, files: [], excluded: [] },
    usage: {
      agents: metadata.agents_spent,
      inputTokens: 0,
      cachedInputTokens: 0,
      outputTokens: 0,
      costUsd: null,
      reusedAgents: 0,
      estimatedAgents: 0,
      byPhase: {},
    },
    planned: null,
    notes: notesOf(run),
    hardening: [],
  };
}

function gap(role: string, subject: string, reason: string): Unreviewed {
  return { role, subject, reason, resume: "" };
}

function gapsOf({ units, findings, skipped }: RunFolder): Unreviewed[] {
  const judged = new Set(findings.map(({ fingerprint }) => fingerprint));
  const candidates = new Set(units.flatMap((unit) => unit.result_fingerprints));
  return [
    ...units
      .filter(({ status }) => ["planned", "in_progress", "blocked", "deferred"].includes(status))
      .map(({ surface, attack_class, status, unresolved }) =>
        gap("hunter", `${surface}: ${attack_class}`, [status, ...unresolved.toSorted()].join("; ")),
      ),
    ...[...candidates]
      .filter((fingerprint) => !judged.has(fingerprint))
      .map((fingerprint) => gap("verifier", fingerprint, "the candidate has no verdict")),
    ...(["findings", "ledger"] as const)
      .filter((kind) => skipped[kind] > 0)
      .map((kind) =>
        gap(
          "report",
          RUN_FILES[kind],
          `${plural(skipped[kind], "entry", "entries")} could not be read; audit validate says why`,
        ),
      ),
  ];
}

function notesOf({ olderFindings, problems }: RunFolder): string[] {
  const imported = "This run was made by another tool. Its claims were not checked again.";
  if (olderFindings.length > 0) {
    return [
      imported,
      "Its findings are in the older form, whose confirmations observed no result.",
    ];
  }
  const faults = `Its files have ${plural(problems.length, "format error")}; audit validate lists them.`;
  return problems.length > 0 ? [imported, faults] : [imported];
}
