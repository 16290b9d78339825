import type { CoverageUnit } from "@audit/contracts";
import { derivedIdTest } from "../coverage-id.js";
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

function unitChecker(report: Report) {
  const hasDerivedId = derivedIdTest();
  const checkDistinct = distinctnessChecker(report);
  return (entry: unknown, at: string) => {
    if (!hasUnitShape(entry)) return reportMisshapen(entry, at, report);
    if (!hasDerivedId(entry)) {
      report(
        `${at}/coverage_id`,
        "wrong-id",
        'is not the ID derived from "canonical_refs": percent-encode each ref and join them with "::" (--fix does this)',
      );
    }
    checkUnitRules(entry, at, report);
    checkDistinct(entry, at);
  };
}

function reportMisshapen(entry: unknown, at: string, report: Report): void {
  const missing = missingFields(unitShape);
  if (missing.length < MISSING_IN_PARTIAL_UNIT) reportShape(unitShape, entry, at, report);
  else report(at, "partial-units", `is only part of a unit: add the missing ${quoteAll(missing)}`);
}

/** Equal IDs are neighbours once the file is sorted, so an ID is compared with the last only. */
function distinctnessChecker(report: Report) {
  const earlier = new Map<string, { id: string; at: string }>();
  let previousId: string | undefined;
  return (unit: CoverageUnit, at: string) => {
    const id = unit.coverage_id;
    const labels = labelsOf(unit);
    const twin = earlier.get(labels);
    if (twin?.id === id) {
      report(at, "duplicate-id", `repeats the unit at ${locationOf(twin.at)}: keep one of them`);
    } else if (id === previousId) {
      report(
        at,
        "id-collision",
        'has the ID of the unit before it but other labels: give the two different "canonical_refs"',
      );
    } else if (twin) {
      report(
        at,
        "duplicate-labels",
        `has all the labels of ${locationOf(twin.at)} but another ID: label the two differently`,
      );
    }
    if (!twin) earlier.set(labels, { id, at });
    previousId = id;
  };
}

/** A label may hold any separator, so the lengths keep them apart. None is above 4,096. */
function labelsOf({ surface, boundary, subsystem, attack_class, lifecycle = "" }: CoverageUnit) {
  const lengths = String.fromCharCode(
    surface.length,
    boundary.length,
    subsystem.length,
    attack_class.length,
  );
  return lengths + surface + boundary + subsystem + attack_class + lifecycle;
}
