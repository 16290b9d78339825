import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { type AuditResult, groupDigits, plural, terminalText } from "@audit/contracts";
import { freePath } from "../free-path.js";
import { newFirst, type Outline, outlineOf, tallyText } from "../outline/outline.js";
import { isEstimate, someOf } from "../outline/wording.js";
import { MASTER_REPORT, REPORT_FILES } from "../report-files.js";
import { findingLines, labelled, line, type Paint, painter } from "./style.js";

export interface SummaryOptions {
  /** Where the reports are. */
  folder: string;
  color?: boolean;
  /** With one, new findings are marked and come first. */
  baseline?: AuditResult;
}

const SHOWN_FINDINGS = 10;
const SHOWN_REASONS = 5;

/** The closing summary of a run, for a terminal or a CI log. It has no final newline. */
export function formatSummary(result: AuditResult, options: SummaryOptions): string {
  const outline = outlineOf({ result, baseline: options.baseline });
  const paint = painter(options.color);
  const tally = outline.open.length > 0 ? ` (${tallyText(outline.severities)})` : "";
  const blocks = [
    outline.warnings.map((warning) => paint("yellow", warning)),
    [`${line(outline.title)}: ${paint("bold", outline.headline)}${tally}`],
    worstFindings(outline, paint),
    unreviewedLines(outline, paint),
    closingLines(result, outline, options.folder).map(([label, text]) =>
      labelled(label, text, paint),
    ),
  ];
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function worstFindings(outline: Outline, paint: Paint): string[] {
  const { open, fresh } = outline;
  const lines = newFirst(outline)
    .slice(0, SHOWN_FINDINGS)
    .flatMap((finding) => findingLines(finding, paint, fresh?.has(finding.fingerprint)));
  return [...lines, ...remainder(open.length - SHOWN_FINDINGS, paint)];
}

function unreviewedLines({ unreviewed, resume }: Outline, paint: Paint): string[] {
  if (unreviewed.length === 0) return [];
  const reasons = unreviewed
    .slice(0, SHOWN_REASONS)
    .flatMap(({ reason, subjects }) => [
      labelled(`${groupDigits(subjects.length)} ×`, line(reason), paint, "yellow"),
      labelled("", paint("dim", line(someOf(subjects, 3))), paint),
    ]);
  return [
    paint("bold", "Not reviewed"),
    ...reasons,
    ...remainder(unreviewed.length - SHOWN_REASONS, paint),
    ...resume.map((command) => labelled("Resume", terminalText(command), paint)),
  ];
}

function remainder(count: number, paint: Paint): string[] {
  if (count <= 0) return [];
  return [labelled("", paint("dim", `… and ${groupDigits(count)} more in the report`), paint)];
}

function closingLines(result: AuditResult, outline: Outline, folder: string): [string, string][] {
  const { suppressed, rejected, open } = outline;
  const setAside = [
    suppressed.length > 0 && `${groupDigits(suppressed.length)} suppressed`,
    rejected.length > 0 && `${plural(rejected.length, "claim")} rejected by verifiers`,
  ];
  const hasEstimates = open.some(isEstimate);
  const master = join(folder, MASTER_REPORT);
  const lines: [string, string | undefined | false | null][] = [
    ["Severity", hasEstimates && "An estimate unless the finding is confirmed"],
    ["Set aside", setAside.filter(Boolean).join("; ")],
    ["Coverage", outline.coverage],
    ["Spend", result.reviewer && outline.cost],
    ...[...outline.notes, ...keptFileNotes(folder)].map((note): [string, string] => [
      "Note",
      line(note, 600),
    ]),
    ["Report", terminalText(freePath(join(folder, REPORT_FILES.page)))],
    ["Master", existsSync(master) && terminalText(master)],
  ];
  return lines.flatMap(([label, text]) => (text ? [[label, text]] : []));
}

function keptFileNotes(folder: string): string[] {
  return Object.values(REPORT_FILES).flatMap((name) => {
    const ours = basename(freePath(join(folder, name)));
    return ours === name ? [] : `${name} is not by audit, and was kept. See ${ours}.`;
  });
}
