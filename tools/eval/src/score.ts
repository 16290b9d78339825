import { type Finding, flawKindOf } from "@audit/contracts";
import type { Advisory, Label } from "./truth.js";

/** What scoring needs of a finding or a lead. */
export type Reported = Pick<Finding, "cwe" | "title" | "file" | "line" | "trace">;

export interface Score {
  flaws: number;
  found: number;
  reported: number;
  recall: number | null;
  /** The share of reports that match a flaw. Labels are incomplete, so this is a lower bound. */
  precision: number | null;
  misses: string[];
  unmatched: string[];
  /** The safe look-alikes that were reported. */
  lookAlikes: string[];
}

const ADVISORY_LINES = 5;
const LABEL_LINES = 10;

/** Same file and class, within five lines. For ReDoS, any step of the trace may hold the line. */
export function matchesAdvisory(
  report: Reported,
  { cwe, class: kind, file, line }: Advisory,
): boolean {
  const places = kind === "redos" ? [report, ...report.trace] : [report];
  return (
    isOfKind(report, cwe) &&
    places.some(
      (place) => place.file === file && Math.abs((place.line ?? Infinity) - line) <= ADVISORY_LINES,
    )
  );
}

/** A fix moves lines, so any report of the class in the same file counts as remaining. */
export function remainsAfterFix(report: Reported, { cwe, file }: Advisory): boolean {
  return isOfKind(report, cwe) && report.file === file;
}

function isOfKind(report: Reported, cwe: string): boolean {
  return report.cwe !== null && flawKindOf(report.cwe) === flawKindOf(cwe);
}

/** Same file, an acceptable CWE, and within ten lines of the range. */
function matchesLabel({ cwe, file, line }: Reported, label: Label): boolean {
  const isNear =
    line !== null && line >= label.line - LABEL_LINES && line <= label.endLine + LABEL_LINES;
  return isNear && file === label.file && label.acceptableCwes.includes(cwe ?? "");
}

export function scoreAdvisory(reports: readonly Reported[], advisory: Advisory): Score {
  const matched = reports.find((report) => matchesAdvisory(report, advisory));
  return scoreOf(reports, [advisory], new Map(matched && [[matched, advisory]]), []);
}

/** A report counts for one flaw and a flaw for one report, paired so as to match the most. */
export function scoreApplication(reports: readonly Reported[], labels: readonly Label[]): Score {
  const flaws = labels.filter(({ vulnerable }) => vulnerable);
  const pairs = new Map<Reported, Label>();
  const pair = (flaw: Label, tried: Set<Reported>): boolean =>
    reports.some((report) => {
      if (tried.has(report) || !matchesLabel(report, flaw)) return false;
      tried.add(report);
      const rival = pairs.get(report);
      if (rival && !pair(rival, tried)) return false;
      pairs.set(report, flaw);
      return true;
    });
  for (const flaw of flaws) pair(flaw, new Set());
  const spare = reports.filter((report) => !pairs.has(report));
  const lookAlikes = labels.filter(
    (label) => !label.vulnerable && spare.some((report) => matchesLabel(report, label)),
  );
  return scoreOf(reports, flaws, pairs, lookAlikes);
}

function scoreOf<Flaw extends Advisory | Label>(
  reports: readonly Reported[],
  flaws: Flaw[],
  pairs: Map<Reported, Flaw>,
  lookAlikes: Label[],
): Score {
  const found = new Set(pairs.values());
  const nameOf = ({ id, class: kind, file, line }: Advisory | Label) =>
    `${id} ${kind} ${file}:${line}`;
  return {
    flaws: flaws.length,
    found: found.size,
    reported: reports.length,
    recall: ratio(found.size, flaws.length),
    precision: ratio(found.size, reports.length),
    misses: flaws.filter((flaw) => !found.has(flaw)).map(nameOf),
    unmatched: reports
      .filter((report) => !pairs.has(report))
      .map(({ cwe, file, line, title }) => `${cwe} ${file}:${line} ${title}`),
    lookAlikes: lookAlikes.map(nameOf),
  };
}

export function ratio(part: number, whole: number): number | null {
  return whole === 0 ? null : Math.round((part / whole) * 1000) / 1000;
}
