import { type AuditResult, compareText } from "@audit/contracts";
import { isComplete } from "../gate.js";
import { outlineOf } from "./outline.js";
import { SEVERITY_NAMES, tokensOf } from "./wording.js";

export interface FleetRun {
  target: string;
  /** The run folder. Give it relative to the index page for links that survive a move. */
  folder: string;
  result?: AuditResult;
  /** Why the run has no result. */
  error?: string;
}

export type FleetRow = ReturnType<typeof rowOf>;
export type FleetSummary = ReturnType<typeof summariseFleet>;

export function summariseFleet(runs: readonly FleetRun[]) {
  const rows = runs.map(rowOf).sort(compareRows);
  return { formatVersion: 1, totals: totalsOf(rows), runs: rows };
}

function rowOf({ target, folder, result, error }: FleetRun) {
  const severities = result ? outlineOf({ result }).severities : [];
  return {
    target,
    folder,
    state: result?.state ?? null,
    complete: result !== undefined && error === undefined && isComplete(result),
    reviewedByModel: Boolean(result?.reviewer),
    error: error ?? null,
    findings: bySeverity((name) => severities.find((tally) => tally.name === name)?.count ?? 0),
    unreviewed: result?.unreviewed.length ?? 0,
    linesInScope: result?.coverage.linesInScope ?? 0,
    linesReviewed: result?.coverage.linesReviewed ?? 0,
    agents: result?.usage.agents ?? 0,
    tokens: result ? tokensOf(result.usage) : 0,
    costUsd: result?.usage.agents ? result.usage.costUsd : 0,
  };
}

function bySeverity(count: (name: string) => number): Record<string, number> {
  return Object.fromEntries(SEVERITY_NAMES.map((name) => [name, count(name)]));
}

/** A run with no result comes first: nothing is known about its target. */
function compareRows(first: FleetRow, second: FleetRow): number {
  const gaps = SEVERITY_NAMES.map(
    (name) => (second.findings[name] ?? 0) - (first.findings[name] ?? 0),
  );
  return (
    Number(second.state === null) - Number(first.state === null) ||
    gaps.find(Boolean) ||
    compareText(first.target, second.target) ||
    compareText(first.folder, second.folder)
  );
}

function totalsOf(rows: FleetRow[]) {
  const sum = (amount: (row: FleetRow) => number) =>
    rows.reduce((total, row) => total + amount(row), 0);
  return {
    runs: rows.length,
    incomplete: sum((row) => Number(!row.complete)),
    withoutModel: sum((row) => Number(row.state !== null && !row.reviewedByModel)),
    findings: bySeverity((name) => sum((row) => row.findings[name] ?? 0)),
    unreviewed: sum((row) => row.unreviewed),
    linesInScope: sum((row) => row.linesInScope),
    linesReviewed: sum((row) => row.linesReviewed),
    agents: sum((row) => row.agents),
    tokens: sum((row) => row.tokens),
    costUsd: rows.some(({ costUsd }) => costUsd === null) ? null : sum((row) => row.costUsd ?? 0),
  };
}
