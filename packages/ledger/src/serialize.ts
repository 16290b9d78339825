import { type CoverageUnit, compareText, type FindingRecord } from "@audit/contracts";
import { RECORD_LAYOUT, UNIT_LAYOUT } from "./generated/shapes.js";
import { isObject } from "./values.js";

/** The text of `coverage-ledger.json`: units by ID, known fields in order, then unknown ones. */
export function serializeLedger(units: readonly CoverageUnit[]): string {
  const sorted = units.toSorted((first, second) =>
    compareText(first.coverage_id, second.coverage_id),
  );
  return toJsonText(arrange(sorted, UNIT_LAYOUT));
}

/** The text of `findings.json`: records by fingerprint, fields in order. */
export function serializeFindings(records: readonly FindingRecord[]): string {
  const sorted = records.toSorted((first, second) =>
    compareText(first.fingerprint, second.fingerprint),
  );
  return toJsonText(arrange(sorted, RECORD_LAYOUT));
}

export function toJsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

interface Layout {
  [field: string]: Layout | null;
}

function arrange(value: unknown, layout: Layout | null): unknown {
  if (layout === null) return value;
  if (Array.isArray(value)) return value.map((item) => arrange(item, layout));
  if (!isObject(value)) return value;
  const known = Object.entries(layout).map(([field, inner]) => [
    field,
    arrange(value[field], inner),
  ]);
  const unknown = Object.keys(value).filter((field) => !Object.hasOwn(layout, field));
  return Object.fromEntries([...known, ...unknown.sort().map((field) => [field, value[field]])]);
}
