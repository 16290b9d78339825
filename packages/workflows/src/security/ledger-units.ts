import {
  type CoverageUnit,
  type Finding,
  groupBy,
  type PriorStatus,
  sortedUnique,
  type UnitCheck,
} from "@audit/contracts";
import { digest } from "@audit/contracts/node";
import {
  assignUnit,
  closeUnit,
  deferUnit,
  planUnit,
  reopenUnit,
  toInterchangePath,
  toRef,
  toText,
} from "@audit/ledger";
import { type AttackClass, nearestClass } from "./playbook.js";
import type { Subject } from "./subject.js";
import type { Closure, Unit } from "./unit.js";

const QUICK_SUBSYSTEM = "profile/quick/all-in-scope-subsystems";
const OUTSIDE_INPUT = "untrusted input";
/** A unit may list 1,000 paths, its verifiers' among them. `result.json` names every file. */
const MAX_PATHS = 300;

interface Place {
  surface: string;
  boundary: string;
  subsystem: string;
  attackClass: AttackClass;
  lifecycle?: string;
  paths: readonly string[];
  wave?: number;
  priorStatus?: PriorStatus;
}

/** The findings that a candidate's fingerprint led to: itself, and any replacement. */
export type FindingsOf = (fingerprint: string) => readonly Finding[];

export function ledgerUnitOf(
  subject: Subject,
  unit: Unit,
  findingsOf: FindingsOf,
  priorStatus: PriorStatus,
): CoverageUnit {
  const { slice, attackClass, focus, lifecycle } = unit;
  // Two questions may share a name, and a split file asks one question of each part.
  const suffix = focus && digest(JSON.stringify([slice.pack.id, focus.name])).slice(0, 6);
  let entry = plan(subject, {
    surface: focus ? `${focus.file}#${focus.name} (${suffix})` : slice.pack.id,
    boundary: focus?.boundary.trim() || OUTSIDE_INPUT,
    subsystem: slice.pack.subsystem,
    attackClass,
    lifecycle,
    paths: slice.paths,
    wave: unit.firstWave,
    priorStatus,
  });
  const close = (closure: Closure) => {
    const own = check(closure.agent, slice.paths, attackClass.rule, closure.note);
    const findings = closure.fingerprints.flatMap(findingsOf);
    return closeWith(entry, closure.agent, [own], findings, closure.blocked ? [closure.note] : []);
  };
  for (const attempt of unit.attempts) {
    entry = reopenUnit(close(attempt), "The hunter was blocked.", attempt.wave + 1);
  }
  return unit.closure
    ? close(unit.closure)
    : deferUnit(entry, toText(unit.deferral ?? "not_reached"));
}

/** A lead, an imported alert or an earlier finding has no hunter's unit, so it gets its own. */
export function ledgerUnitOfFindings(
  subject: Subject,
  findings: readonly Finding[],
): CoverageUnit[] {
  const [first] = findings;
  if (!first?.file) return [];
  const paths = first.trace.map(({ file }) => file);
  const planned = plan(subject, {
    surface: `${first.file}#${first.fingerprint}`,
    boundary: OUTSIDE_INPUT,
    subsystem: subject.sliceAt(first.file, first.line ?? 1)?.pack.subsystem ?? ".",
    attackClass: nearestClass(subject.playbook, "Wildcard"),
    paths,
  });
  const raised = check(
    "host",
    paths,
    "The cited lines exist in the snapshot.",
    `Raised by ${first.origin}: ${first.title}`,
  );
  return [closeWith(planned, first.verdicts[0]?.agent ?? "host", [raised], findings, [])];
}

/** One unit for each top-level folder that holds lines outside the scope. */
export function outOfScopeUnits(subject: Subject): CoverageUnit[] {
  const inScope = groupBy(subject.scope, ({ path }) => path);
  const outside = [...subject.snapshot.files.values()].filter(({ path, lineCount }) => {
    const lines = (inScope.get(path) ?? []).reduce(
      (sum, { start, end }) => sum + end - start + 1,
      0,
    );
    return lines < lineCount;
  });
  const folderOf = (path: string) => (path.includes("/") ? path.slice(0, path.indexOf("/")) : ".");
  return [
    ...groupBy(
      outside.map(({ path }) => path),
      folderOf,
    ),
  ].map(([folder, paths]) => {
    const attackClass = nearestClass(subject.playbook, "Wildcard");
    const place = {
      surface: `${folder}#out-of-scope`,
      boundary: OUTSIDE_INPUT,
      subsystem: folder,
      attackClass,
      paths,
    };
    return deferUnit(
      plan(subject, place),
      "Outside the scope or the diff that was asked for.",
      "out_of_scope",
    );
  });
}

function plan({ profile }: Subject, place: Place): CoverageUnit {
  const { attackClass, lifecycle } = place;
  const block = toRef(attackClass.block);
  const isOrdinary = attackClass.signals.length === 0;
  return planUnit({
    canonical_refs: {
      surface: toRef(place.surface),
      boundary: toRef(place.boundary),
      subsystem: profile === "quick" ? QUICK_SUBSYSTEM : toRef(place.subsystem),
      attack_class: block,
      ...(lifecycle && { lifecycle }),
    },
    attack_class: toText(attackClass.name),
    ordinary_attack_class_block: isOrdinary ? block : null,
    selected_companion_blocks: isOrdinary ? [] : [block],
    starting_paths: interchangePaths(place.paths),
    prior_status: place.priorStatus ?? "none",
    wave: place.wave ?? 1,
  });
}

function closeWith(
  planned: CoverageUnit,
  owner: string,
  checks: UnitCheck[],
  findings: readonly Finding[],
  blockers: string[],
): CoverageUnit {
  const unverified = findings
    .filter(({ status }) => status === "unverified")
    .flatMap((one) => one.blockers ?? []);
  return closeUnit(assignUnit(planned, owner), {
    checks: [...checks, ...findings.flatMap(verdictChecks)].slice(0, 1_000),
    fingerprints: findings.map(({ fingerprint }) => fingerprint),
    unresolved: [...blockers, ...unverified].map(toText),
  });
}

function verdictChecks({ fingerprint, trace, verdicts, reproduction }: Finding): UnitCheck[] {
  return verdicts.map(({ agent, decision, reason }) => {
    const paths = trace.slice(-1).map(({ file }) => file);
    const read = check(agent, paths, `${fingerprint} can be disproved.`, `${decision}: ${reason}`);
    const artifact = reproduction?.artifact;
    return artifact?.startsWith(`agents/${agent}/`) ? { ...read, method: "local", artifact } : read;
  });
}

function check(
  agent: string,
  paths: readonly string[],
  invariant: string,
  result: string,
): UnitCheck {
  return {
    agent_id: agent,
    reviewed_paths: interchangePaths(paths),
    invariant: toText(invariant),
    method: "source",
    result: toText(result),
    artifact: null,
  };
}

function interchangePaths(paths: readonly string[]): string[] {
  return sortedUnique(paths).slice(0, MAX_PATHS).map(toInterchangePath);
}
