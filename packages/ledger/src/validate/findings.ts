import {
  type FindingRecord,
  groupDigits,
  type RecordTraceStep,
  severityRank,
} from "@audit/contracts";
import { recordShape } from "../generated/shapes.js";
import { isObject, type JsonObject } from "../values.js";
import { type DocumentFormat, validateDocument } from "./document.js";
import { UPSTREAM_LIMITS } from "./limits.js";
import { locationOf, type Report, type Validation } from "./problems.js";
import { reportShape } from "./shape.js";

export const FINDINGS_FORMAT: DocumentFormat = {
  noun: "findings",
  wrappers: ["findings"],
  sortKey: "fingerprint",
  maxMembers: Number.POSITIVE_INFINITY,
  upstream: { entries: UPSTREAM_LIMITS.findings, values: Number.POSITIVE_INFINITY },
  entryChecker: recordChecker,
};

/** Checks a parsed `findings.json`. Never throws, whatever JSON it is given. */
export function validateFindings(value: unknown): Validation {
  return validateDocument(value, FINDINGS_FORMAT);
}

export function hasRecordShape(value: unknown): value is FindingRecord {
  return recordShape(value);
}

/**
 * A record in the form used until September 2026. Nothing but its verdict is checked, and its
 * `confirmed` rests on a prediction, not on an observed result.
 */
export interface OlderRecord extends JsonObject {
  verdict: "confirmed" | "rejected";
}

export function isOlderRecord(value: unknown): value is OlderRecord {
  if (!isObject(value) || "fingerprint" in value || "evidence" in value) return false;
  return value.verdict === "confirmed" || value.verdict === "rejected";
}

const OLDER_FORM =
  'is in the older findings form, used until September 2026: add "fingerprint" and "evidence", and record it as "needs_validation" unless "execution.observed_result" can replace "expected_result"';

function recordChecker(report: Report) {
  const earlier = new Map<string, string>();
  return (entry: unknown, at: string) => {
    if (!hasRecordShape(entry)) {
      if (isOlderRecord(entry)) report(at, "older-form", OLDER_FORM);
      else reportShape(recordShape, entry, at, report);
      return;
    }
    const same = earlier.get(entry.fingerprint);
    if (same === undefined) earlier.set(entry.fingerprint, at);
    else
      report(
        `${at}/fingerprint`,
        "duplicate-fingerprint",
        `is also that of ${locationOf(same)}: keep one record for each root cause`,
      );
    checkRecordRules(entry, at, report);
  };
}

function checkRecordRules(record: FindingRecord, at: string, report: Report): void {
  checkTrace(record.trace, `${at}/trace`, report);
  checkWeight(record.trace, `${at}/trace`, report);
  checkWeight(record.evidence, `${at}/evidence`, report);
  if (record.verdict === "needs_validation") checkWeight(record.blockers, `${at}/blockers`, report);
  if (record.verdict !== "confirmed") return;

  checkWeight(record.conditions, `${at}/conditions`, report);
  checkWeight(record.execution.payloads, `${at}/execution/payloads`, report);
  const { overall_severity, impact } = record.severity;
  if (severityRank(overall_severity) > severityRank(impact.score)) {
    report(
      `${at}/severity/overall_severity`,
      "severity-above-impact",
      `must be no higher than the impact, "${impact.score}"`,
    );
  }
}

function checkTrace(trace: readonly RecordTraceStep[], at: string, report: Report): void {
  trace.forEach(({ kind }, index) => {
    const isFirst = index === 0;
    const isLast = index === trace.length - 1;
    const fits = kind === "propagation" ? !isFirst && !isLast : kind === "sink" ? isLast : isFirst;
    if (fits) return;
    report(
      `${at}/${index}/kind`,
      "trace-order",
      `cannot be "${kind}" here: a trace opens with "entrypoint", closes with "sink" and has "propagation" between (a single step may be either end)`,
    );
  });
}

const MAX_ITEM_WEIGHT = 1024 * 1024;
const MAX_ARRAY_WEIGHT = 5 * MAX_ITEM_WEIGHT;
const WEIGHT_OF_A_VALUE = 7;
/** JSON spends at most 6 bytes on a code unit, and less than this on an item's keys and numbers. */
const MOST_OVERHEAD = 200;

/** The format bounds the arrays whose items must be distinct. */
function checkWeight(items: readonly (string | object)[], at: string, report: Report): void {
  let mostWeight = 0;
  for (const item of items) mostWeight += MOST_OVERHEAD + 6 * textLength(item);
  if (mostWeight <= MAX_ITEM_WEIGHT) return;

  const tooHeavy = (limit: number) => `is larger than ${groupDigits(limit)} bytes: shorten it`;
  let total = 0;
  items.forEach((item, index) => {
    const values = typeof item === "string" ? 1 : 1 + Object.keys(item).length;
    const weight = Buffer.byteLength(JSON.stringify(item)) + WEIGHT_OF_A_VALUE * values;
    if (weight > MAX_ITEM_WEIGHT) report(`${at}/${index}`, "limit", tooHeavy(MAX_ITEM_WEIGHT));
    total += weight;
  });
  if (total > MAX_ARRAY_WEIGHT) report(at, "limit", tooHeavy(MAX_ARRAY_WEIGHT));
}

function textLength(item: unknown): number {
  if (typeof item === "string") return item.length;
  let length = 0;
  if (isObject(item)) for (const key in item) length += textLength(item[key]);
  return length;
}
