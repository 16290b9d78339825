import type { Finding, TraceStep } from "@audit/contracts";
import { blocks, code, codeBlock, list, table, text } from "@audit/contracts/markdown";
import type { Outline } from "../outline/outline.js";
import {
  type Passage,
  passagesOf,
  placeOf,
  STATUS_LABELS,
  STEP_LABELS,
  severityLabel,
  suppressionText,
} from "../outline/wording.js";
import { prose } from "./markdown.js";

export function findingsTable(findings: readonly Finding[], { fresh }: Outline): string {
  return table(
    ["Severity", "Finding", "Where", "How sure"],
    findings.map((finding) => [
      severityLabel(finding),
      `${fresh?.has(finding.fingerprint) ? "**New:** " : ""}${text(finding.title)}`,
      place(finding),
      STATUS_LABELS[finding.status],
    ]),
  );
}

export function suppressedTable(findings: readonly Finding[]): string {
  return table(
    ["Severity", "Finding", "Where", "Why"],
    findings.map((finding) => [
      severityLabel(finding),
      text(finding.title),
      place(finding),
      text(suppressionText(finding) ?? ""),
    ]),
  );
}

/** What is wrong and what to change. */
export function shortWriteUp(finding: Finding): string {
  const { fix, impact } = finding;
  return blocks(
    ...opening(finding),
    ...passagesOf({ status: finding.status, fix, impact }).map(passage),
  );
}

/** All that is known, for whoever fixes or checks it. */
export function fullWriteUp(finding: Finding): string {
  const { reproduction, trace, verdicts } = finding;
  return blocks(
    ...opening(finding),
    ...passagesOf(finding).map(passage),
    trace.length > 0 && blocks("#### Trace", ...trace.map(traceStep)),
    reproduction &&
      blocks(
        "#### Reproduction",
        codeBlock(reproduction.command),
        "Observed:",
        codeBlock(reproduction.output),
        reproduction.marker && `A fix must make ${code(reproduction.marker)} disappear.`,
        reproduction.artifact && `Evidence: ${code(reproduction.artifact)}`,
      ),
    verdicts.length > 0 && blocks("#### Verdicts", list(verdicts.map(verdict))),
  );
}

function opening(finding: Finding): string[] {
  const suppression = suppressionText(finding);
  const facts = [
    `**${severityLabel(finding)}**`,
    STATUS_LABELS[finding.status],
    place(finding),
    finding.cwe && text(finding.cwe),
    code(finding.fingerprint),
  ];
  return [
    `### ${text(finding.title)}`,
    facts.filter(Boolean).join(" · "),
    suppression ? `**Suppressed.** ${text(suppression)}` : "",
    prose(finding.description),
  ];
}

function place(finding: Finding): string {
  return finding.file === null ? placeOf(finding) : code(placeOf(finding));
}

function passage({ label, paragraphs }: Passage): string {
  if (paragraphs.length > 1) return blocks(`**${label}.**`, list(paragraphs.map(text)));
  const body = prose(paragraphs.join(""));
  return `**${label}.**${body.includes("\n") ? "\n\n" : " "}${body}`;
}

function traceStep(step: TraceStep, index: number): string {
  const scope = step.scope && ` in ${code(step.scope)}`;
  const heading = `**${index + 1}. ${STEP_LABELS[step.kind]}** at ${code(placeOf(step))}${scope}`;
  return blocks(`${heading}: ${text(step.description)}`, excerpt(step));
}

function excerpt({ excerpt, line }: TraceStep): string {
  if (!excerpt) return "";
  const width = String(excerpt.firstLine + excerpt.lines.length).length;
  const lines = excerpt.lines.map((source, offset) => {
    const number = excerpt.firstLine + offset;
    return `${number === line ? ">" : " "} ${String(number).padStart(width)}  ${source}`.trimEnd();
  });
  return codeBlock(lines.join("\n"));
}

function verdict({ agent, role, decision, reason }: Finding["verdicts"][number]): string {
  return `${code(agent)} (${text(role)}), ${code(decision)}: ${text(reason)}`;
}
