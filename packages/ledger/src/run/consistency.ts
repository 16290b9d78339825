// The checks that compare a run's files with each other, with its artifacts and with the source.
import {
  type CoverageUnit,
  type FindingRecord,
  plural,
  type UnitAssignment,
} from "@audit/contracts";
import { metadataShape } from "../generated/shapes.js";
import { quote, type Report } from "../validate/problems.js";
import { reportShape } from "../validate/shape.js";
import { isObject, VALUE_TESTS } from "../values.js";
import type { FileTree } from "./file-tree.js";

export function checkMetadata(metadata: unknown, report: Report): void {
  if (!metadataShape(metadata)) reportShape(metadataShape, metadata, "", report);
  if (!isObject(metadata)) return;
  const reason = metadata.incomplete_reason;
  const hasReason = typeof reason === "string" && VALUE_TESTS.prose(reason);
  if (metadata.run_status === "incomplete" && !hasReason) {
    report("/run_status", "status-mismatch", 'is "incomplete": say why in "incomplete_reason"');
  } else if (metadata.run_status === "complete" && hasReason) {
    report(
      "/run_status",
      "status-mismatch",
      'is "complete" although the run has an "incomplete_reason": correct one or the other',
    );
  }
}

/** A unit's archived attempts and live state, each with its pointer. */
function assignmentsOf(unit: CoverageUnit, index: number): [UnitAssignment, string][] {
  const archived = unit.attempts.map((attempt, position): [UnitAssignment, string] => [
    attempt,
    `/${index}/attempts/${position}`,
  ]);
  return [...archived, [unit, `/${index}`]];
}

export function checkArtifacts(
  units: readonly CoverageUnit[],
  run: FileTree,
  report: Report,
): void {
  for (const [state, at] of units.flatMap(assignmentsOf)) {
    state.local_checks.forEach(({ artifact }, index) => {
      if (artifact === null || run.hasFile(artifact)) return;
      report(
        `${at}/local_checks/${index}/artifact`,
        "missing-artifact",
        `${quote(artifact)} is not a file in the run folder: restore it`,
      );
    });
  }
}

export function checkNothingOpen(units: readonly CoverageUnit[], report: Report): void {
  units.forEach(({ status }, index) => {
    if (status !== "planned" && status !== "in_progress") return;
    report(
      `/${index}/status`,
      "unfinished-unit",
      `is "${status}" in a run that has ended: close the unit, or defer it with a reason`,
    );
  });
}

export function checkCandidatesJudged(
  units: readonly CoverageUnit[],
  records: readonly FindingRecord[],
  report: Report,
): void {
  const judged = new Set(records.map(({ fingerprint }) => fingerprint));
  units.forEach((unit, unitIndex) => {
    unit.result_fingerprints.forEach((fingerprint, index) => {
      if (judged.has(fingerprint)) return;
      report(
        `/${unitIndex}/result_fingerprints/${index}`,
        "unverified-candidate",
        `${quote(fingerprint)} has no verdict in findings.json: verify it, or mark the run "incomplete"`,
      );
    });
  });
}

export function checkFindingsBacked(
  records: readonly FindingRecord[],
  units: readonly CoverageUnit[],
  run: FileTree,
  report: Report,
): void {
  const linked = new Set<string>();
  const proven = new Set<string>();
  for (const [state] of units.flatMap(assignmentsOf)) {
    const wasRun = state.local_checks.some(
      ({ artifact }) => artifact !== null && run.hasFile(artifact),
    );
    for (const fingerprint of state.result_fingerprints) {
      linked.add(fingerprint);
      if (wasRun) proven.add(fingerprint);
    }
  }
  records.forEach(({ fingerprint, verdict }, index) => {
    if (!linked.has(fingerprint)) {
      report(
        `/${index}/fingerprint`,
        "unlinked-finding",
        `${quote(fingerprint)} is in no unit of the ledger: add it to the "result_fingerprints" of the unit that found it`,
      );
    } else if (verdict === "confirmed" && !proven.has(fingerprint)) {
      report(
        `/${index}/verdict`,
        "unproven-confirmation",
        'is "confirmed", but its unit has no "local" check whose artifact exists: add that check, or record it as "needs_validation"',
      );
    }
  });
}

function absentFromSource(path: string): string {
  return `${quote(path)} is not in the source: correct the path, or name the revision that was audited`;
}

export function checkUnitPaths(
  units: readonly CoverageUnit[],
  source: FileTree,
  report: Report,
): void {
  const checkAll = (paths: readonly string[], at: string) =>
    paths.forEach((path, index) => {
      if (!source.has(path))
        report(`${at}/${index}`, "missing-source-file", absentFromSource(path));
    });
  units.forEach((unit, index) => {
    checkAll(unit.starting_paths, `/${index}/starting_paths`);
    for (const [state, at] of assignmentsOf(unit, index)) {
      checkAll(state.reviewed_paths, `${at}/reviewed_paths`);
    }
  });
}

/** A remediation may name a file that does not exist yet, so only citations are checked. */
export function checkCitations(
  records: readonly FindingRecord[],
  source: FileTree,
  report: Report,
): void {
  records.forEach((record, recordIndex) => {
    for (const list of ["trace", "evidence"] as const) {
      record[list].forEach(({ file, line }, index) => {
        const at = `/${recordIndex}/${list}/${index}`;
        const lines = source.lineCount(file);
        if (lines === undefined) {
          const message = source.has(file)
            ? `${quote(file)} cannot be read as a source file: cite one that can`
            : absentFromSource(file);
          report(`${at}/file`, "missing-source-file", message);
        } else if (line > lines) {
          report(
            `${at}/line`,
            "missing-source-line",
            `is ${line}, but ${quote(file)} has ${plural(lines, "line")}: correct it`,
          );
        }
      });
    }
  });
}
