import type { Evidence } from "./evidence.js";
import type { SwarmFinding } from "./findings.js";
import { type SwarmRecord, UNREVIEWED_MARK } from "./record.js";
import type { Report, Section } from "./reports.js";
import type { Session } from "./session.js";
import { isRefuted } from "./verdict.js";
import { CITATION, idsIn } from "./wording.js";

/** What the swarm knows, for its writers. Reviewers get the quotes too, which they must judge. */
export function dossierOf({ record, scout }: Session, reader: "writer" | "reviewer"): string {
  const cite = (evidence: Evidence[]) =>
    reader === "reviewer"
      ? describeEvidence(evidence)
      : evidence.map(({ source }) => source).join("; ");
  const investigations = record.topics.flatMap(({ investigation }) => investigation ?? []);
  const topics = record.topics.map(
    ({ name, gap = "", investigation }) =>
      `${name}: ${gap} ${investigation?.summary ?? "NOT INVESTIGATED."}`,
  );
  const findings = record.findings.map((finding) => {
    if (isRefuted(finding)) return headlineOf(finding);
    const { claim, impact, recommended_action, owner, disclosed, evidence } = finding;
    const action = `Action (${owner}): ${recommended_action}`;
    return `${headlineOf(finding)}. ${claim} Impact: ${impact} ${action}${disclosed ? " Already disclosed." : ""} (${cite(evidence)})`;
  });
  const facts = record.facts.map(
    ({ id, label, statement, evidence }) => `${id} ${label}: ${statement} (${cite(evidence)})`,
  );
  const documentClaims = investigations
    .flatMap(({ documentClaims }) => documentClaims)
    .map(({ grade, source, quote, reason }) => `${grade}: "${quote}" (${source}) ${reason}`);
  return [
    `# Dossier\n\n${scout.history}`,
    listed("Investigators' summaries, written before verification", topics),
    listed("Findings", findings),
    listed("Facts", facts),
    listed("Statements in documents", documentClaims),
    listed("UNVERIFIABLE-HERE", [
      ...scout.unverifiable,
      ...investigations.flatMap(({ unverifiable }) => unverifiable),
    ]),
  ].join("\n\n");
}

export function headlineOf({ id, status, severity, title }: SwarmFinding): string {
  return `${id} ${status}, ${severity}: ${title}`;
}

export function describeEvidence(evidence: readonly Evidence[]): string {
  return evidence.map(({ source, quote }) => `${source} ${JSON.stringify(quote)}`).join("; ");
}

/** One item a line, so that none can pass for a heading or for another item. */
export function listed(heading: string, items: readonly string[]): string {
  const lines = items.map((item) => `- ${item.replace(/\s+/g, " ")}`);
  return `## ${heading}\n${lines.join("\n") || "None."}`;
}

export function reportsText({ reports }: SwarmRecord): string {
  return reports.map(reportText).join("\n\n");
}

export function reportText({ name, sections, isStale }: Report): string {
  const heading = `# Report: ${name}${isStale ? ` (${UNREVIEWED_MARK})` : ""}`;
  return [heading, ...(sections?.map(sectionText) ?? ["It was not produced."])].join("\n\n");
}

function sectionText({ heading, paragraphs, bullets, table }: Section): string {
  const rows = table ? [table.columns, ...table.rows].map((cells) => cells.join(" | ")) : [];
  const lines = [...paragraphs, ...bullets.map((item) => `- ${item}`), ...rows];
  // Indented and on one line each, so that a writer's words cannot pass for the host's headings.
  return [`## ${heading}`, ...lines.map((line) => `  ${line}`)]
    .map((line) => line.replace(/[\r\n]+/g, " "))
    .join("\n");
}

/** A writer may cite only what the dossier holds. */
export function citationProblems({ findings, facts }: SwarmRecord, written: unknown): string[] {
  const known = new Set([...findings, ...facts].map(({ id }) => id));
  const cited = new Set(JSON.stringify(written).match(CITATION)?.flatMap(idsIn));
  return [...cited]
    .filter((id) => !known.has(id))
    .map((id) => `There is no ${id}. Cite only findings and facts that you were given.`);
}
