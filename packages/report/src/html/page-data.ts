import { compareText, type Finding, isOpen } from "@audit/contracts";
import { exclusionGroups } from "../outline/groups.js";
import type { Outline } from "../outline/outline.js";
import {
  isEstimate,
  passagesOf,
  placeOf,
  STATUS_LABELS,
  STEP_LABELS,
  severityName,
  suppressionText,
} from "../outline/wording.js";
import type { ReportInput } from "../run/run-record.js";

/** What the page's script shows. Fields are named one by one, so that nothing else is shared. */
export function pageData(outline: Outline, { result, units = [] }: ReportInput) {
  const findings = [...outline.open, ...outline.suppressed, ...outline.rejected];
  return {
    findings: findings.map((finding) => findingData(finding, outline)),
    files: result.coverage.files
      .toSorted((first, second) => compareText(first.path, second.path))
      .map(({ path, lines, linesReviewed }) => [path, lines, linesReviewed]),
    excluded: exclusionGroups(result),
    units: units
      .toSorted((first, second) => compareText(first.coverage_id, second.coverage_id))
      .map((unit) => ({
        subsystem: unit.subsystem,
        surface: unit.surface,
        boundary: unit.boundary,
        attackClass: unit.attack_class,
        status: unit.status,
        fingerprints: unit.result_fingerprints,
        remarks: [...unit.local_checks.map((check) => check.result), ...unit.unresolved],
      })),
  };
}

function findingData(finding: Finding, { fresh }: Outline) {
  const { fingerprint, title, cwe, file, origin, description, reproduction } = finding;
  const isSuppressed = finding.status !== "rejected" && finding.suppression;
  return {
    fingerprint,
    title,
    cwe,
    file,
    origin,
    description,
    place: placeOf(finding),
    severity: severityName(finding),
    estimate: isEstimate(finding),
    status: isSuppressed ? "Suppressed" : STATUS_LABELS[finding.status],
    open: isOpen(finding),
    isNew: fresh?.has(fingerprint),
    suppression: suppressionText(finding),
    passages: passagesOf(finding),
    trace: finding.trace.map((step) => ({
      kind: step.kind,
      label: STEP_LABELS[step.kind],
      place: placeOf(step),
      line: step.line,
      scope: step.scope,
      description: step.description,
      firstLine: step.excerpt?.firstLine,
      lines: step.excerpt?.lines,
    })),
    verdicts: finding.verdicts.map(({ agent, role, decision, reason }) => ({
      agent,
      role,
      decision,
      reason,
    })),
    reproduction: reproduction && {
      command: reproduction.command,
      output: reproduction.output,
      artifact: reproduction.artifact,
    },
  };
}
