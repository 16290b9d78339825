import {
  type AuditResult,
  compareFindings,
  type Finding,
  groupDigits,
  isOpen,
  plural,
  sortedUnique,
} from "@audit/contracts";
import { isComplete, newFindings } from "../gate.js";
import type { ReportInput } from "../run/run-record.js";
import { type ReasonGroup, resumeCommands, unreviewedGroups } from "./groups.js";
import { costText, coverageText, runFacts } from "./run-facts.js";
import { SEVERITY_NAMES, STATUS_LABELS, severityName, statusMeaning } from "./wording.js";

/** What every format says, worded and ordered once. The order of a result's lists has no effect. */
export interface Outline {
  title: string;
  /** What must be read before anything else: no model, or an unfinished run. */
  warnings: string[];
  headline: string;
  /** Worst first. */
  open: Finding[];
  suppressed: Finding[];
  rejected: Finding[];
  /** With a baseline, the fingerprints of the open findings that it does not excuse. */
  fresh?: Set<string>;
  severities: Tally[];
  certainty: (Tally & { meaning: string })[];
  unreviewed: ReasonGroup[];
  resume: string[];
  coverage: string | undefined;
  cost: string;
  facts: [label: string, value: string][];
  notes: string[];
  hardening: string[];
}

export interface Tally {
  name: string;
  count: number;
}

export function outlineOf({ result, baseline }: ReportInput): Outline {
  const findings = result.findings.toSorted(compareFindings);
  const open = findings.filter(isOpen);
  const fresh = baseline && new Set(newFindings(result, baseline).map((each) => each.fingerprint));
  return {
    title: titleOf(result),
    warnings: warningsOf(result),
    headline: headlineOf(result, open) + (fresh ? `, ${groupDigits(fresh.size)} new` : ""),
    open,
    suppressed: findings.filter((finding) => finding.suppression && finding.status !== "rejected"),
    rejected: findings.filter(({ status }) => status === "rejected"),
    fresh,
    severities: severityTallies(open),
    certainty: certaintyOf(open, result.workflow),
    unreviewed: unreviewedGroups(result),
    resume: resumeCommands(result),
    coverage: coverageText(result),
    cost: costText(result),
    facts: runFacts(result),
    notes: sortedUnique(result.notes),
    hardening: sortedUnique(result.hardening),
  };
}

export function tallyText(tallies: readonly Tally[]): string {
  return tallies.map(({ name, count }) => `${groupDigits(count)} ${name}`).join(", ");
}

/** For short lists, which must not lose what fails the gate among what the baseline excuses. */
export function newFirst({ open, fresh }: Outline): Finding[] {
  const rank = (finding: Finding) => (fresh?.has(finding.fingerprint) ? 0 : 1);
  return open.toSorted((first, second) => rank(first) - rank(second));
}

const AUDIT_NAMES = new Map([
  ["security", "Security audit"],
  ["features", "Feature audit"],
  ["swarm", "Swarm audit"],
]);

function titleOf({ workflow, target }: AuditResult): string {
  return target
    ? `${AUDIT_NAMES.get(workflow) ?? workflow} of ${target.name}`
    : `Workflow ${workflow}`;
}

function warningsOf(result: AuditResult): string[] {
  const warnings: string[] = [];
  if (result.target && !result.reviewer) {
    warnings.push(
      "No model reviewed this code. Only static analysis ran, and it misses whole classes of flaws.",
    );
  }
  if (!isComplete(result)) {
    const { length } = result.unreviewed;
    const cause = length
      ? `${plural(length, "item")} went unreviewed`
      : `its state is ${result.state}`;
    warnings.push(`This run is incomplete: ${cause}. Missing findings do not mean clean code.`);
  }
  return warnings;
}

function headlineOf(result: AuditResult, open: Finding[]): string {
  const leads = open.filter(({ status }) => status === "unverified").length;
  const verified = open.length - leads;
  const parts = [
    verified > 0 && `${plural(verified, "finding")} to fix`,
    leads > 0 && `${plural(leads, "unverified lead")} to check`,
  ].filter(Boolean);
  if (parts.length > 0) return parts.join(", ");
  if (!result.target) return isComplete(result) ? "Finished" : "Not finished";
  if (!result.reviewer) return "No open leads";
  return isComplete(result) ? "No open findings" : "No open findings in the part that was reviewed";
}

function severityTallies(findings: Finding[]): Tally[] {
  return SEVERITY_NAMES.map((name) => ({
    name,
    count: findings.filter((each) => severityName(each) === name).length,
  })).filter(({ count }) => count > 0);
}

function certaintyOf(findings: Finding[], workflow: string): Outline["certainty"] {
  return (["confirmed", "needs_validation", "unverified"] as const)
    .map((status) => ({
      name: STATUS_LABELS[status].toLowerCase(),
      count: findings.filter((finding) => finding.status === status).length,
      meaning: statusMeaning(status, workflow),
    }))
    .filter(({ count }) => count > 0);
}
