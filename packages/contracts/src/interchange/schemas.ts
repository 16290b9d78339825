// Shapes only. The rules that relate one field to another are in @audit/ledger.
import { z } from "zod";
import { SEVERITIES } from "../severity.js";
import { CONDITION_KINDS, type FindingRecord } from "./findings.js";
import { CLOSED_STATUSES, type CoverageUnit, PRIOR_STATUSES, UNIT_STATUSES } from "./ledger.js";
import type { RunMetadata } from "./run-metadata.js";
import { VALUE_TYPES, type ValueTypeName, valueTest } from "./values.js";

const value = (name: ValueTypeName) =>
  z.stringFormat(name, valueTest(name), `must be ${VALUE_TYPES[name].description}`);
const unique = <Item extends z.ZodType>(item: Item, least = 0) =>
  (least ? z.array(item).min(least) : z.array(item)).meta({ uniqueItems: true });

const prose = value("prose");
const text = value("text");
const ref = value("ref");
const path = value("path");
const agentId = value("agentId");
// Not `z.int()`, which stops at 2^53 where the formats do not.
const ordinal = z.number().min(1).refine(Number.isInteger).meta({ type: "integer" });

const assignment = {
  wave: ordinal,
  status: z.enum(UNIT_STATUSES),
  agent_id: agentId.nullable(),
  reviewed_paths: unique(path),
  local_checks: z.array(
    z.looseObject({
      agent_id: agentId,
      reviewed_paths: unique(path, 1),
      invariant: text,
      method: z.enum(["source", "local"]),
      result: text,
      artifact: path.nullable(),
    }),
  ),
  result_fingerprints: unique(value("ledgerFingerprint")),
  unresolved: unique(text),
};

export const coverageUnitSchema: z.ZodType<CoverageUnit> = z.looseObject({
  coverage_id: z.string(),
  canonical_refs: z.strictObject({
    surface: ref,
    boundary: ref,
    subsystem: ref,
    attack_class: ref,
    lifecycle: ref.optional(),
  }),
  surface: text,
  boundary: text,
  subsystem: text,
  attack_class: text,
  lifecycle: text.optional(),
  starting_paths: unique(path, 1),
  ordinary_attack_class_block: text.nullable(),
  selected_companion_blocks: unique(text),
  excluded_blocks: z.array(z.looseObject({ block: text, reason: text })),
  prior_status: z.enum(PRIOR_STATUSES),
  attempts: z.array(
    z.looseObject({
      ...assignment,
      status: z.enum(CLOSED_STATUSES),
      agent_id: agentId,
      reassignment_reason: text,
    }),
  ),
  ...assignment,
});

const record = <Verdict extends string>(verdict: Verdict) => ({
  verdict: z.literal(verdict),
  fingerprint: value("fingerprint"),
  title: prose,
  description: prose,
  trace: unique(
    z.strictObject({
      kind: z.enum(["entrypoint", "propagation", "sink"]),
      file: path,
      line: ordinal,
      scope: prose,
      description: prose,
    }),
    1,
  ),
  evidence: unique(z.strictObject({ file: path, line: ordinal, description: prose }), 1),
});
const level = z.enum(SEVERITIES);
const rating = z.strictObject({ score: level, reason: prose });

export const findingRecordSchema: z.ZodType<FindingRecord> = z.discriminatedUnion("verdict", [
  z.strictObject({
    ...record("confirmed"),
    root_cause: prose,
    intended_behavior: prose,
    conditions: unique(z.strictObject({ kind: z.enum(CONDITION_KINDS), description: prose })),
    execution: z.strictObject({
      attacker_perspective: prose,
      payloads: unique(z.string(), 1),
      instructions: z.array(prose).min(1),
      observed_result: prose,
    }),
    remediation: z.strictObject({
      strategy: prose,
      code_changes: z.array(z.strictObject({ file_name: path, fixed_code: z.string() })).optional(),
    }),
    severity: z.strictObject({ likelihood: rating, impact: rating, overall_severity: level }),
    confidence: z.strictObject({ score: z.enum(["low", "medium", "high"]), reason: prose }),
  }),
  z.strictObject({
    ...record("needs_validation"),
    claimed_root_cause: prose,
    blockers: unique(prose, 1),
    validation_plan: z
      .strictObject({ local: prose.optional(), deployment: prose.optional() })
      .meta({ minProperties: 1 }),
  }),
  z.strictObject({ ...record("rejected"), claimed_root_cause: prose, reason: prose }),
]);

export const runMetadataSchema: z.ZodType<RunMetadata> = z.looseObject({
  run_id: prose,
  repo: prose,
  target: prose,
  source_ref: z.union([z.string(), z.looseObject({ commit: z.string().nullable().optional() })]),
  profile: z.enum(["quick", "standard", "deep"]),
  scope_paths: z.array(z.string()),
  budget: z.number().min(0).nullable(),
  execution_policy: z.literal("sandboxed-source-and-local-only"),
  run_status: z.enum(["in_progress", "complete", "incomplete"]),
  incomplete_reason: z.string().nullable().optional(),
});
