import type { CoverageUnit } from "@audit/contracts";
import { unitShape } from "../generated/shapes.js";
import { type DocumentFormat, validateDocument } from "./document.js";
import { LIMITS, UPSTREAM_LIMITS } from "./limits.js";
import { locationOf, quoteAll, type Report, type Validation } from "./problems.js";
import { missingFields, reportShape } from "./shape.js";
import { checkUnitRules } from "./unit-rules.js";

export const LEDGER_FORMAT: DocumentFormat = {
  noun: "coverage units",
  wrappers: ["units", "coverage_units", "coverage_ledger", "ledger", "modules"],
  sortKey: "coverage_id",
  maxMembers: LIMITS.width,
  upstream: { entries: UPSTREAM_LIMITS.units, values: UPSTREAM_LIMITS.ledgerValues },
  entryChecker: unitChecker,
};

/** Checks a parsed `coverage-ledger.json`. Never throws, whatever JSON it is given. */
export function validateLedger(value: unknown): Validation {
  return validateDocument(value, LEDGER_FORMAT);
}

export function hasUnitShape(value: unknown): value is CoverageUnit {
  return unitShape(value);
}

/** A unit that lacks this many fields is a sketch, and its other faults are beside the point. */
const MISSING_IN_PARTIAL_UNIT = 3;

function unitChecker(entries: readonly unknown[], report: Report) {
  const earlierWithId = new Map<string, string>();
  const earlierWithLabels = new Map<string, string>();

  function checkDistinct(unit: CoverageUnit, at: string): void {
    const labels = labelsOf(unit);
    const sameId = earlierWithId.get(unit.coverage_id);
    const sameLabels = earlierWithLabels.get(labels);
    if (sameId !== undefined) {
      if (labelsOf(entries[Number(sameId.slice(1))] as CoverageUnit) === labels) {
        report(at, "duplicate-id", `repeats the unit at ${locationOf(sameId)}: keep one of them`);
      } else {
        report(
          at,
          "id-collision",
          `has the ID of ${locationOf(sameId)} but other labels: give the two different "canonical_refs"`,
        );
      }
      return;
    }
    if (sameLabels === undefined) earlierWithLabels.set(labels, at);
    else
      report(
        at,
        "duplicate-labels",
        `has all the labels of ${locationOf(sameLabels)} but another ID: label the two differently`,
      );
    earlierWithId.set(unit.coverage_id, at);
  }

  return (entry: unknown, at: string) => {
    if (hasUnitShape(entry)) {
      checkUnitRules(entry, at, report);
      checkDistinct(entry, at);
      return;
    }
    const missing = missingFields(unitShape);
    if (missing.length < MISSING_IN_PARTIAL_UNIT) reportShape(unitShape, entry, at, report);
    else
      report(at, "partial-units", `is only part of a unit: add the missing ${quoteAll(missing)}`);
  };
}

/** A label may hold any separator, so the lengths keep them apart. */
function labelsOf({ surface, boundary, subsystem, attack_class, lifecycle = "" }: CoverageUnit) {
  const lengths = `${surface.length},${boundary.length},${subsystem.length},${attack_class.length}`;
  return `${lengths},${surface}${boundary}${subsystem}${attack_class}${lifecycle}`;
}
