export const UNIT_STATUSES = [
  "planned",
  "in_progress",
  "covered",
  "candidate",
  "blocked",
  "deferred",
  "out_of_scope",
  "not_applicable",
] as const;
export type UnitStatus = (typeof UNIT_STATUSES)[number];

/** The statuses in which a unit holds evidence, and so can be archived. */
export const CLOSED_STATUSES = ["covered", "candidate", "blocked"] as const;
export type ClosedStatus = (typeof CLOSED_STATUSES)[number];

export const PRIOR_STATUSES = [
  "none",
  "new",
  "prior_confirmed_same_source",
  "prior_confirmed_changed_source",
  "prior_covered_same_source",
  "prior_covered_changed_source",
  "prior_needs_validation",
  "prior_deferred",
  "prior_blocked",
  "prior_out_of_scope",
  "prior_rejected_claim_changed",
] as const;
export type PriorStatus = (typeof PRIOR_STATUSES)[number];

/** Names of things in the source, stable between runs. A unit's ID is derived from them. */
export interface CanonicalRefs {
  surface: string;
  boundary: string;
  subsystem: string;
  attack_class: string;
  lifecycle?: string;
}

export interface UnitCheck {
  agent_id: string;
  reviewed_paths: string[];
  invariant: string;
  method: "source" | "local";
  result: string;
  /** Null for a `source` check; below `agents/<agent_id>/artifacts/` for a `local` one. */
  artifact: string | null;
}

/** The fields that a unit shares with its archived attempts. */
export interface UnitAssignment {
  wave: number;
  status: UnitStatus;
  agent_id: string | null;
  /** The union of the checks' paths. */
  reviewed_paths: string[];
  /** Holds source checks too. */
  local_checks: UnitCheck[];
  result_fingerprints: string[];
  unresolved: string[];
}

export interface UnitAttempt extends UnitAssignment {
  status: ClosedStatus;
  agent_id: string;
  reassignment_reason: string;
}

/** One entry of `coverage-ledger.json`. It may carry further fields, which are kept. */
export interface CoverageUnit extends UnitAssignment {
  coverage_id: string;
  canonical_refs: CanonicalRefs;
  surface: string;
  boundary: string;
  subsystem: string;
  attack_class: string;
  /** Present exactly when `canonical_refs.lifecycle` is. */
  lifecycle?: string;
  starting_paths: string[];
  ordinary_attack_class_block: string | null;
  selected_companion_blocks: string[];
  excluded_blocks: { block: string; reason: string }[];
  prior_status: PriorStatus;
  attempts: UnitAttempt[];
}
