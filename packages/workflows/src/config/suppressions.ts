import type { Finding, Suppression } from "@audit/contracts";

/**
 * Marks the findings that a suppression names; none is removed. `today` is `YYYY-MM-DD`. A
 * suppression lapses after its last day, and a note says so.
 */
export function applySuppressions(
  findings: readonly Finding[],
  suppressions: readonly Suppression[],
  today: string,
): { findings: Finding[]; notes: string[] } {
  const hasLapsed = ({ until }: Suppression) => Boolean(until && until < today);
  // Those in force come last, so that they win over a lapsed one for the same finding.
  const byFingerprint = new Map(
    [...suppressions.filter(hasLapsed), ...suppressions.filter((each) => !hasLapsed(each))].map(
      (each) => [each.fingerprint.trim(), each],
    ),
  );
  const notes: string[] = [];
  const marked = findings.map(({ suppression: _earlier, ...finding }): Finding => {
    const match = byFingerprint.get(finding.fingerprint);
    if (!match || finding.status === "rejected") return finding;
    const { kind, reason, until } = match;
    if (!hasLapsed(match))
      return { ...finding, suppression: { kind, reason, ...(until && { until }) } };
    notes.push(`The suppression of ${finding.fingerprint} ended on ${until}, so it is open again.`);
    return finding;
  });
  return { findings: marked, notes: notes.sort() };
}
