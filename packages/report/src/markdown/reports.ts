import { type CoverageUnit, type Finding, groupDigits, plural } from "@audit/contracts";
import { list, section, table, text } from "@audit/contracts/markdown";
import { exclusionGroups, sortedGroups } from "../outline/groups.js";
import { type Outline, outlineOf, tallyText } from "../outline/outline.js";
import { phaseSpend } from "../outline/run-facts.js";
import { STATUS_LABELS, statusMeaning } from "../outline/wording.js";
import { REPORT_FILES } from "../report-files.js";
import type { ReportInput } from "../run/run-record.js";
import { findingsTable, fullWriteUp, shortWriteUp, suppressedTable } from "./findings.js";
import { document, link } from "./markdown.js";
import { overview, reasonList, unreviewedSection } from "./overview.js";

const DETAIL = link(REPORT_FILES.detail, REPORT_FILES.detail);
const NEEDS_VALIDATION = link(REPORT_FILES.needsValidation, REPORT_FILES.needsValidation);
const SHOWN_EXCLUSIONS = 20;

/** `REPORT.md`. */
export function renderReport(input: ReportInput): string {
  const { result, units = [], masterReport } = input;
  const outline = outlineOf(input);
  const verified = outline.open.filter(({ status }) => status !== "unverified");
  const leads = outline.open.filter(({ status }) => status === "unverified");
  return document(
    `# ${text(outline.title)}`,
    overview(outline),
    outline.facts.map(([label, value]) => `${label}: ${text(value)}`).join(" · "),
    masterReport && `The full account is the ${link("master report", masterReport)}.`,
    section("What to fix", findingsTable(verified, outline)),
    unreviewedSection(outline.unreviewed, outline.resume, Number.POSITIVE_INFINITY),
    section("Notes", list(outline.notes.map(text))),
    verified.length > 0 &&
      section(
        "Write-ups",
        `Traces and verdicts are in ${DETAIL} for confirmed findings, and in ${NEEDS_VALIDATION} for the rest.`,
        ...verified.map(shortWriteUp),
      ),
    leads.length > 0 &&
      section(
        "Unverified leads",
        `No verifier has checked these. Their traces are in ${NEEDS_VALIDATION}.`,
        findingsTable(leads, outline),
      ),
    section("Suppressed", suppressedTable(outline.suppressed)),
    section("Hardening", list(outline.hardening.map(text))),
    section("Excluded", reasonList(exclusionGroups(result), SHOWN_EXCLUSIONS)),
    section("Ledger", ledgerCounts(units), rejectedCount(outline)),
    section(
      "Spend",
      table(
        ["Phase", "Agents", "Tokens", "Cost"],
        phaseSpend(result).map(([phase = "", ...figures]) => [text(phase), ...figures]),
      ),
    ),
  );
}

/** `FINDINGS-DETAIL.md`: every confirmed finding in full. */
export function renderFindingsDetail(input: ReportInput): string {
  const outline = outlineOf(input);
  return document(
    `# ${text(outline.title)}: confirmed findings`,
    writeUps("confirmed", outline, input) || "No finding was confirmed.",
    `Findings that are not confirmed are in ${NEEDS_VALIDATION}.`,
  );
}

/** `NEEDS-VALIDATION.md`: every finding and lead that is not confirmed, in full. */
export function renderNeedsValidation(input: ReportInput): string {
  const outline = outlineOf(input);
  const sections = [
    writeUps("needs_validation", outline, input),
    writeUps("unverified", outline, input),
  ];
  return document(
    `# ${text(outline.title)}: findings that need validation`,
    ...outline.warnings.map((warning) => `> **${warning}**`),
    sections.some(Boolean)
      ? "Check these on a local copy with dummy data, never on a live system."
      : "Nothing needs validation.",
    ...sections,
  );
}

function writeUps(status: Finding["status"], outline: Outline, { result }: ReportInput): string {
  const findings = [...outline.open, ...outline.suppressed].filter(
    (each) => each.status === status,
  );
  if (findings.length === 0) return "";
  return section(
    `${STATUS_LABELS[status]} (${groupDigits(findings.length)})`,
    `These were ${statusMeaning(status, result.workflow)}.`,
    ...findings.map(fullWriteUp),
  );
}

function ledgerCounts(units: readonly CoverageUnit[]): string {
  const tallies = sortedGroups(units, ({ status }) => status).map(([status, { length }]) => ({
    name: text(status),
    count: length,
  }));
  return units.length > 0 ? `${plural(units.length, "unit")}: ${tallyText(tallies)}.` : "";
}

function rejectedCount({ rejected }: Outline): string {
  return rejected.length > 0 ? `Verifiers rejected ${plural(rejected.length, "claim")}.` : "";
}
