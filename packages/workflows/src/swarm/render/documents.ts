import { type Block, blocks, list, section, table } from "@audit/contracts/markdown";
import { byUrgency, type SwarmFinding } from "../findings.js";
import type { Fact } from "../investigation.js";
import { type SwarmRecord, type Topic, UNREVIEWED_MARK } from "../record.js";
import { REPORT_TITLES, type Report, writtenReports } from "../reports.js";
import type { Session } from "../session.js";
import { isRefuted } from "../verdict.js";
import { citing, evidenceText, inline, literal } from "./prose.js";

export const MASTER_FILE = "MASTER.md";

export function reportFile({ name }: Report): string {
  return `reports/${name}.md`;
}

/** Every file but the master, by its path in the run folder. */
export function productFiles(record: SwarmRecord): Record<string, string> {
  return Object.fromEntries([
    ...record.checkpoints.map(({ name, text }) => [`checkpoints/${name}.md`, text]),
    ...writtenReports(record).map((report) => [
      reportFile(report),
      page(reportAt("#", record, report)),
    ]),
    ...record.topics
      .filter(({ investigation }) => investigation)
      .map((topic) => [`lenses/${topic.name}.md`, detailOf(record, topic)]),
  ]);
}

export function page(...parts: Block[]): string {
  return `${blocks(...parts)}\n`;
}

/** `level` is the Markdown of the title's heading. */
export function reportAt(level: "#" | "##", record: SwarmRecord, report: Report): string {
  const title = `${level} ${REPORT_TITLES[report.name]}`;
  if (!report.sections) return blocks(title, "This report was not produced.");
  const words = citing(record);
  const sections = report.sections.map(({ heading, paragraphs, bullets, table: cells }) =>
    blocks(
      `${level}# ${inline(heading)}`,
      ...paragraphs.map(words),
      list(bullets.map(words)),
      cells &&
        table(
          cells.columns.map(words),
          cells.rows.map((row) => row.map(words)),
        ),
    ),
  );
  const cause = report.isStale
    ? "Its revision failed, so it predates the critic's points and the newest findings."
    : "No reviewer has checked this text.";
  return blocks(title, !report.reviewer && `**${UNREVIEWED_MARK}.** ${cause}`, ...sections);
}

export function checkpointOf({ record, snapshot }: Session, name: string): string {
  return page(
    `# Checkpoint ${name} of ${inline(snapshot.name)}`,
    ...record.reports.map((report) => reportAt("##", record, report)),
    section("Findings", findingsTable(standingFindings(record)) || "None."),
  );
}

export function standingFindings({ findings }: SwarmRecord): SwarmFinding[] {
  return findings.filter((finding) => !isRefuted(finding)).sort(byUrgency);
}

export function findingsTable(findings: readonly SwarmFinding[]): string {
  return table(
    ["Id", "Severity", "Status", "Finding"],
    findings.map(({ id, severity, status, title }) => [id, severity, status, inline(title)]),
  );
}

export function findingInFull(finding: SwarmFinding): string {
  const { id, severity, status, disclosed, lenses, owner, votes } = finding;
  const standing = [status, severity, `${disclosed ? "already" : "not"} disclosed`];
  return blocks(
    `### ${id}. ${inline(finding.title)}`,
    inline(finding.claim),
    list([
      `**Standing:** ${standing.join(", ")}; from ${inline(lenses.join(", "))}`,
      `**Impact:** ${inline(finding.impact)}`,
      `**Action (${owner}):** ${inline(finding.recommended_action)}`,
      `**Evidence:** ${evidenceText(finding.evidence)}`,
      ...votes.map(({ angle, verdict, reasoning }) => {
        const voter = angle === "judge" ? "Judge" : `Refuter (${angle})`;
        return `**${voter}, ${verdict.replaceAll("_", " ")}:** ${inline(reasoning)}`;
      }),
    ]),
  );
}

export function factsTable(facts: readonly Fact[]): string {
  return table(
    ["Id", "Label", "Fact", "Evidence"],
    facts.map(({ id, label, statement, evidence, doubt, downgraded }) => [
      id,
      doubt ? `${label} (${downgraded ? "downgraded: " : ""}${doubt})` : label,
      inline(statement),
      evidenceText(evidence),
    ]),
  );
}

function detailOf(record: SwarmRecord, { name, gap, reviewer, investigation }: Topic): string {
  const { summary = "", documentClaims = [], unverifiable = [] } = investigation ?? {};
  const findings = record.findings.filter(({ lenses }) => lenses.includes(name));
  return page(
    `# ${gap ? "Gap" : "Lens"}: ${inline(name)}`,
    !reviewer && `**${UNREVIEWED_MARK}.** No reviewer has checked its facts.`,
    gap && `**Question:** ${inline(gap)}`,
    section("Summary, written before verification", inline(summary)),
    section("Findings", ...findings.map(findingInFull)),
    section("Facts", factsTable(record.facts.filter(({ topic }) => topic === name))),
    section(
      "Statements in documents",
      table(
        ["Grade", "Statement", "Where", "Why"],
        documentClaims.map(({ grade, quote, source, reason }) => [
          grade,
          inline(quote),
          literal(source),
          inline(reason),
        ]),
      ),
    ),
    section("UNVERIFIABLE-HERE", list(unverifiable.map(inline))),
  );
}
