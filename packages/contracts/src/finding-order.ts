import type { Finding } from "./finding.js";
import { severityRank } from "./severity.js";
import { compareText } from "./text.js";

const STATUS_ORDER = ["confirmed", "needs_validation", "unverified", "rejected"];

/** Neither rejected nor suppressed: what people must act on, and what `--fail-on` counts. */
export function isOpen(finding: Finding): boolean {
  return finding.status !== "rejected" && !finding.suppression;
}

/** Open ones first, then worst, then surest. A total order, so that lists have stable bytes. */
export function compareFindings(first: Finding, second: Finding): number {
  return (
    Number(isOpen(second)) - Number(isOpen(first)) ||
    severityRank(second.severity) - severityRank(first.severity) ||
    STATUS_ORDER.indexOf(first.status) - STATUS_ORDER.indexOf(second.status) ||
    compareText(first.file ?? "", second.file ?? "") ||
    (first.line ?? 0) - (second.line ?? 0) ||
    compareText(first.fingerprint, second.fingerprint)
  );
}
