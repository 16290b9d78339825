// Each function leaves its argument alone and returns a valid unit, or throws.
import {
  CLOSED_STATUSES,
  type ClosedStatus,
  type CoverageUnit,
  sortedUnique,
  type UnitAssignment,
  type UnitCheck,
  type UnitStatus,
} from "@audit/contracts";
import { coverageId } from "./coverage-id.js";
import { validateLedger } from "./validate/ledger.js";
import { locationOf, type Problem } from "./validate/problems.js";

export class IllegalTransitionError extends Error {
  override readonly name = "IllegalTransitionError";

  constructor(
    message: string,
    /** The rules that the resulting unit would have broken, with pointers into that unit. */
    readonly errors: readonly Problem[] = [],
  ) {
    super(message);
  }
}

export type UnitPlan = Pick<CoverageUnit, "canonical_refs" | "starting_paths"> &
  Partial<Omit<CoverageUnit, keyof UnitAssignment | "coverage_id" | "attempts">> & {
    wave?: number;
  };

/** A `planned` unit. Its labels default to its refs. */
export function planUnit(plan: UnitPlan): CoverageUnit {
  return verified("plan", {
    coverage_id: coverageId(plan.canonical_refs),
    ...plan.canonical_refs,
    ordinary_attack_class_block: null,
    selected_companion_blocks: [],
    excluded_blocks: [],
    prior_status: "none",
    attempts: [],
    wave: 1,
    ...plan,
    starting_paths: sortedUnique(plan.starting_paths),
    ...unassigned(),
  });
}

/** `planned` or `deferred` to `in_progress`. */
export function assignUnit(unit: CoverageUnit, agentId: string): CoverageUnit {
  requireStatus("assign", unit, ["planned", "deferred"]);
  return verified("assign", { ...unit, ...unassigned(), status: "in_progress", agent_id: agentId });
}

export interface UnitOutcome {
  checks: readonly UnitCheck[];
  fingerprints?: readonly string[];
  unresolved?: readonly string[];
}

/** `in_progress` to `candidate` if it has fingerprints, `blocked` if unresolved, else `covered`. */
export function closeUnit(unit: CoverageUnit, outcome: UnitOutcome): CoverageUnit {
  requireStatus("close", unit, ["in_progress"]);
  const { checks, fingerprints = [], unresolved = [] } = outcome;
  const withoutFindings = unresolved.length > 0 ? "blocked" : "covered";
  return verified("close", {
    ...unit,
    ...evidenceOf(checks),
    status: fingerprints.length > 0 ? "candidate" : withoutFindings,
    result_fingerprints: sortedUnique(fingerprints),
    unresolved: [...new Set(unresolved)],
  });
}

/** `in_progress` or `deferred` back to `planned`, with no attempt archived. */
export function releaseUnit(unit: CoverageUnit): CoverageUnit {
  requireStatus("release", unit, ["in_progress", "deferred"]);
  return verified("release", { ...unit, ...unassigned() });
}

/** Sets a `planned` or `in_progress` unit aside. */
export function deferUnit(
  unit: CoverageUnit,
  reason: string,
  status: "deferred" | "out_of_scope" | "not_applicable" = "deferred",
): CoverageUnit {
  requireStatus("defer", unit, ["planned", "in_progress"]);
  return verified("defer", { ...unit, ...unassigned(), status, unresolved: [reason] });
}

/** Archives a closed unit's work as an attempt, and plans the unit again in a later wave. */
export function reopenUnit(unit: CoverageUnit, reason: string, wave = unit.wave + 1): CoverageUnit {
  requireStatus("reopen", unit, CLOSED_STATUSES);
  const attempt = {
    wave: unit.wave,
    status: unit.status as ClosedStatus,
    agent_id: unit.agent_id as string,
    reviewed_paths: unit.reviewed_paths,
    local_checks: unit.local_checks,
    result_fingerprints: unit.result_fingerprints,
    unresolved: unit.unresolved,
    reassignment_reason: reason,
  };
  return verified("reopen", {
    ...unit,
    ...unassigned(),
    attempts: [...unit.attempts, attempt],
    wave,
  });
}

/** Adds a check, such as a verifier's, to a closed unit. The status stays. */
export function addCheck(unit: CoverageUnit, check: UnitCheck): CoverageUnit {
  requireStatus("add a check to", unit, CLOSED_STATUSES);
  return verified("add a check to", { ...unit, ...evidenceOf([...unit.local_checks, check]) });
}

function unassigned(): Omit<UnitAssignment, "wave"> {
  return {
    status: "planned",
    agent_id: null,
    ...evidenceOf([]),
    result_fingerprints: [],
    unresolved: [],
  };
}

function evidenceOf(checks: readonly UnitCheck[]) {
  return {
    reviewed_paths: sortedUnique(checks.flatMap((check) => check.reviewed_paths)),
    local_checks: [...checks],
  };
}

function requireStatus(action: string, unit: CoverageUnit, allowed: readonly UnitStatus[]): void {
  if (allowed.includes(unit.status)) return;
  throw new IllegalTransitionError(
    `Cannot ${action} a unit that is ${unit.status}: it must be ${allowed.join(" or ")}.`,
  );
}

function verified(action: string, unit: CoverageUnit): CoverageUnit {
  const errors = validateLedger([unit]).errors.map((error) => ({
    ...error,
    pointer: error.pointer.slice("/0".length),
  }));
  if (errors.length === 0) return unit;
  const reasons = errors.map(({ pointer, message }) => `${locationOf(pointer)}: ${message}`);
  throw new IllegalTransitionError(`Cannot ${action} this unit. ${reasons.join("; ")}.`, errors);
}
