import { type AuditResult, compareFindings, type Finding } from "@audit/contracts";

/** Every finding of two runs, once each. Suppressed findings are compared like any other. */
export interface Comparison {
  new: Finding[];
  /** Found in an older run, fixed in `before`, and back in `after`. */
  reopened: Finding[];
  persisting: Finding[];
  /** Gone from changed source that was reviewed again, or gone with its file. */
  fixed: Finding[];
  /** Disproved in `after`, which is not the same as fixed. */
  rejected: Finding[];
  /** Absent from `after`, which shows nothing: its place was not reviewed again, or is unchanged. */
  unknown: Finding[];
}

/** `older` are runs from before `before`, newest first. They tell reopened from new. */
export function compareRuns(
  before: AuditResult,
  after: AuditResult,
  older: readonly AuditResult[] = [],
): Comparison {
  const comparison: Comparison = {
    new: [],
    reopened: [],
    persisting: [],
    fixed: [],
    rejected: [],
    unknown: [],
  };
  const earlier = standingFindings(before);
  const history = older.map((run) => ({
    findings: standingFindings(run),
    wasFixed: fixWitness(run, before),
  }));

  for (const finding of standingFindings(after).values()) {
    const past = history.find(({ findings }) => findings.has(finding.fingerprint));
    if (earlier.has(finding.fingerprint)) comparison.persisting.push(finding);
    else if (!past) comparison.new.push(finding);
    else comparison[past.wasFixed(finding) ? "reopened" : "persisting"].push(finding);
  }

  const statuses = new Map(after.findings.map(({ fingerprint, status }) => [fingerprint, status]));
  const isFixed = fixWitness(before, after);
  for (const finding of earlier.values()) {
    const status = statuses.get(finding.fingerprint);
    if (status === "rejected") comparison.rejected.push(finding);
    else if (!status) comparison[isFixed(finding) ? "fixed" : "unknown"].push(finding);
  }
  return comparison;
}

function standingFindings({ findings }: AuditResult): Map<string, Finding> {
  const standing = findings.filter(({ status }) => status !== "rejected").sort(compareFindings);
  return new Map(standing.map((finding) => [finding.fingerprint, finding]));
}

/** Whether `later`, by lacking a finding of `earlier`, is evidence that it was fixed. */
function fixWitness(earlier: AuditResult, later: AuditResult): (finding: Finding) => boolean {
  const comparable =
    earlier.workflow === later.workflow &&
    earlier.target?.repositoryPrefix === later.target?.repositoryPrefix &&
    earlier.target?.revision !== later.target?.revision;
  const inScope = new Map(later.coverage.files.map((file) => [file.path, file]));

  return ({ file, fingerprint, origin, status }) => {
    if (!comparable || file === null) return false;
    const coverage = inScope.get(file);
    if (!coverage) return earlier.target?.name === later.target?.name && isDeleted(file, later);
    // A diff puts only parts of a file in scope, and the result does not say which.
    if (later.diff !== null) return false;
    const leftOpen = later.unreviewed.some(
      ({ subject }) => subject.includes(file) || subject.includes(fingerprint),
    );
    if (leftOpen) return false;
    // A model may pass over a static lead that is still there, and static analysis sees only its own.
    const isStaticLead = origin === "static" && status === "unverified";
    return later.reviewer
      ? !isStaticLead && coverage.linesReviewed >= coverage.lines
      : isStaticLead;
  };
}

/** Where coverage is recorded, every file of the target is either in scope or excluded. */
function isDeleted(file: string, { coverage }: AuditResult): boolean {
  const covers = (path: string) => (path.endsWith("/") ? file.startsWith(path) : file === path);
  return coverage.files.length > 0 && !coverage.excluded.some(({ path }) => covers(path));
}
