import {
  type ConfirmedRecord,
  type Finding,
  type FindingRecord,
  type RecordTraceStep,
  SEVERITIES,
  traceStepSchema,
} from "@audit/contracts";
import { digest } from "@audit/contracts/node";
import { fromInterchangePath } from "@audit/ledger";
import { z } from "zod";

const ORIGIN = "an imported run";

const text = z.string();

/** What reports use of a confirmed record in the older findings form. */
export const olderConfirmationSchema = z.object({
  title: text,
  description: text,
  root_cause: text,
  trace: z.array(traceStepSchema.extend({ line: z.int() })),
  conditions: z.array(z.object({ description: text })),
  execution: z.object({
    attacker_perspective: text,
    payloads: z.array(text),
    instructions: z.array(text),
    expected_result: text,
  }),
  remediation: z.object({
    strategy: text,
    code_changes: z.array(z.object({ file_name: text, fixed_code: text })).optional(),
  }),
  severity: z.object({ overall_severity: z.enum(SEVERITIES), impact: z.object({ reason: text }) }),
});
type OlderConfirmation = z.infer<typeof olderConfirmationSchema>;

export function findingOfRecord(record: FindingRecord): Finding {
  const { fingerprint, title, description, trace, evidence } = record;
  const cited = evidence.map(
    (each) => `Evidence at ${each.file}:${each.line}: ${each.description}`,
  );
  const base = {
    fingerprint,
    title,
    description: [description, ...cited].join("\n\n"),
    ...placement(trace),
  };
  if (record.verdict === "confirmed") {
    const { instructions, payloads, observed_result } = record.execution;
    const command = [...instructions, ...payloads].join("\n");
    const reproduction = { command, output: observed_result };
    return { ...base, ...assessment(record), status: "confirmed", reproduction };
  }

  const unrated = {
    ...base,
    severity: "medium",
    unrated: true,
    rootCause: record.claimed_root_cause,
  } as const;
  if (record.verdict === "rejected") {
    const verdict = {
      agent: ORIGIN,
      role: "verifier",
      decision: "rejected",
      reason: record.reason,
    };
    return { ...unrated, status: "rejected", verdicts: [verdict] };
  }
  const { local, deployment } = record.validation_plan;
  const plans = [local, deployment && `For the deployment's owner to check: ${deployment}`];
  return {
    ...unrated,
    status: "needs_validation",
    blockers: record.blockers,
    validationPlan: plans.filter(Boolean).join("\n\n"),
  };
}

/** The older form's `confirmed` only predicts a result, so it cannot stay confirmed. */
export function findingOfOlderRecord(record: OlderConfirmation): Finding {
  const { title, description, trace, execution } = record;
  const place = placement(trace);
  const plan = [
    ...execution.instructions,
    ...execution.payloads,
    `Expected: ${execution.expected_result}`,
  ];
  return {
    fingerprint: `older-${digest(JSON.stringify([place.file, trace.at(-1)?.scope, title])).slice(0, 16)}`,
    title,
    description,
    ...place,
    ...assessment(record),
    status: "needs_validation",
    blockers: [
      "It is recorded in the older findings form, which predicts a result and observes none.",
    ],
    validationPlan: plan.join("\n"),
  };
}

function placement(steps: RecordTraceStep[]) {
  const trace = steps.map(({ kind, file, line, scope, description }) => ({
    kind,
    file: fromInterchangePath(file),
    line: Math.max(line, 1),
    scope,
    description,
  }));
  const sink = trace.at(-1);
  const { file = null, line = null } = sink ?? {};
  return { file, line, trace, cwe: null, origin: ORIGIN, verdicts: [] };
}

function assessment({
  root_cause,
  conditions,
  remediation,
  severity,
  execution,
}: OlderConfirmation | ConfirmedRecord) {
  const changes = (remediation.code_changes ?? []).map(
    ({ file_name, fixed_code }) => `In ${file_name}:\n\n${fixed_code.replace(/^/gm, "    ")}`,
  );
  return {
    severity: severity.overall_severity,
    impact: severity.impact.reason,
    rootCause: root_cause,
    attacker: execution.attacker_perspective,
    conditions: conditions.map(({ description }) => description),
    fix: [remediation.strategy, ...changes].join("\n\n"),
  };
}
