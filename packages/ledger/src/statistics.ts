import { type CoverageUnit, sortedUnique, UNIT_STATUSES, type UnitStatus } from "@audit/contracts";

export interface CoverageStatistics {
  units: number;
  byStatus: Record<UnitStatus, number>;
  /** All but the `out_of_scope` and `not_applicable` units. */
  inScope: number;
  /** The `covered` and `candidate` units. A `blocked` one was not seen through. */
  reviewed: number;
  /** Sorted. Those of the reviewed units. */
  reviewedPaths: string[];
  /** Sorted. Those of the live units, without archived attempts. */
  fingerprints: string[];
}

export function coverageStatistics(units: readonly CoverageUnit[]): CoverageStatistics {
  const zeros = UNIT_STATUSES.map((status) => [status, 0]);
  const byStatus: Record<UnitStatus, number> = Object.fromEntries(zeros);
  for (const { status } of units) byStatus[status]++;
  const reviewed = units.filter(({ status }) => status === "covered" || status === "candidate");
  return {
    units: units.length,
    byStatus,
    inScope: units.length - byStatus.out_of_scope - byStatus.not_applicable,
    reviewed: reviewed.length,
    reviewedPaths: sortedUnique(reviewed.flatMap((unit) => unit.reviewed_paths)),
    fingerprints: sortedUnique(units.flatMap((unit) => unit.result_fingerprints)),
  };
}
