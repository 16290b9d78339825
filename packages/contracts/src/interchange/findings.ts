import type { Severity } from "../severity.js";

export const CONDITION_KINDS = [
  "authentication_level",
  "authorization_role",
  "user_interaction",
  "system_configuration",
  "network_routing",
  "environmental_dependency",
  "data_state",
  "timing_dependency",
  "third_party_dependency",
] as const;
export type ConditionKind = (typeof CONDITION_KINDS)[number];

export interface RecordEvidence {
  file: string;
  line: number;
  description: string;
}

export interface RecordTraceStep extends RecordEvidence {
  kind: "entrypoint" | "propagation" | "sink";
  scope: string;
}

interface RecordBase {
  fingerprint: string;
  title: string;
  description: string;
  trace: RecordTraceStep[];
  evidence: RecordEvidence[];
}

export interface ConfirmedRecord extends RecordBase {
  verdict: "confirmed";
  root_cause: string;
  intended_behavior: string;
  conditions: { kind: ConditionKind; description: string }[];
  execution: {
    attacker_perspective: string;
    payloads: string[];
    instructions: string[];
    observed_result: string;
  };
  remediation: { strategy: string; code_changes?: { file_name: string; fixed_code: string }[] };
  severity: {
    likelihood: { score: Severity; reason: string };
    impact: { score: Severity; reason: string };
    /** No higher than the impact. */
    overall_severity: Severity;
  };
  confidence: { score: "low" | "medium" | "high"; reason: string };
}

export interface NeedsValidationRecord extends RecordBase {
  verdict: "needs_validation";
  claimed_root_cause: string;
  blockers: string[];
  /** At least one of the two. */
  validation_plan: { local?: string; deployment?: string };
}

export interface RejectedRecord extends RecordBase {
  verdict: "rejected";
  claimed_root_cause: string;
  reason: string;
}

/** One entry of `findings.json`. No further field is allowed at any depth. */
export type FindingRecord = ConfirmedRecord | NeedsValidationRecord | RejectedRecord;
