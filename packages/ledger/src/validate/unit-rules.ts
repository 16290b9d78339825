// The rules that relate the fields of one unit, whose shape is already known to be right.
import type { CoverageUnit, UnitAssignment, UnitCheck, UnitStatus } from "@audit/contracts";
import { quote, quoteAll, type Report } from "./problems.js";
import { indexOfRepeat } from "./repeats.js";

export function checkUnitRules(unit: CoverageUnit, at: string, report: Report): void {
  if ((unit.lifecycle === undefined) !== (unit.canonical_refs.lifecycle === undefined)) {
    report(
      at,
      "lifecycle-mismatch",
      'give "lifecycle" both on the unit and in "canonical_refs", or in neither',
    );
  }
  if (unit.excluded_blocks.length > 0) checkBlocks(unit, at, report);
  checkAssignment(unit, at, report);
  if (unit.attempts.length > 0) checkHistory(unit, at, report);
}

function checkBlocks(unit: CoverageUnit, at: string, report: Report): void {
  const selected = unit.selected_companion_blocks;
  const repeat = indexOfRepeat(selected.concat(unit.excluded_blocks.map(({ block }) => block)));
  if (repeat < 0) return;
  report(
    `${at}/excluded_blocks/${repeat - selected.length}/block`,
    "block-conflict",
    "is already selected or excluded: name each block once",
  );
}

/** What a status must have (true) or lack (false). */
interface StatusRule {
  owner: boolean;
  evidence: boolean;
  fingerprints: boolean;
  unresolved: boolean | "either";
}

const SET_ASIDE = { owner: false, evidence: false, fingerprints: false, unresolved: true };
const STATUS_RULES: Record<UnitStatus, StatusRule> = {
  planned: { owner: false, evidence: false, fingerprints: false, unresolved: false },
  in_progress: { owner: true, evidence: false, fingerprints: false, unresolved: false },
  covered: { owner: true, evidence: true, fingerprints: false, unresolved: false },
  candidate: { owner: true, evidence: true, fingerprints: true, unresolved: "either" },
  blocked: { owner: true, evidence: true, fingerprints: false, unresolved: true },
  deferred: SET_ASIDE,
  out_of_scope: SET_ASIDE,
  not_applicable: SET_ASIDE,
};

function checkAssignment(state: UnitAssignment, at: string, report: Report): void {
  const { status, local_checks: checks } = state;
  const { owner, evidence, fingerprints, unresolved } = STATUS_RULES[status];
  if ((state.agent_id !== null) !== owner) {
    report(
      `${at}/agent_id`,
      "status-mismatch",
      demand(owner ? "name an agent" : "be null", status),
    );
  }
  checkFilled(state, "result_fingerprints", fingerprints, at, report);
  if (unresolved !== "either") checkFilled(state, "unresolved", unresolved, at, report);
  // Every check has a path, so the union rule carries the status rule over to the paths.
  if (checkFilled(state, "local_checks", evidence, at, report)) checkPathUnion(state, at, report);

  checks.forEach((check, index) => {
    const fault = artifactFault(check);
    if (fault) report(`${at}/local_checks/${index}/artifact`, "artifact-location", fault);
  });
}

function checkFilled(
  state: UnitAssignment,
  list: "local_checks" | "result_fingerprints" | "unresolved",
  isNeeded: boolean,
  at: string,
  report: Report,
): boolean {
  if (state[list].length > 0 === isNeeded) return true;
  const expected = isNeeded ? "have at least one item" : "be empty";
  report(`${at}/${list}`, "status-mismatch", demand(expected, state.status));
  return false;
}

function demand(expected: string, status: UnitStatus): string {
  return `must ${expected} when the status is "${status}": correct one or the other`;
}

function checkPathUnion(state: UnitAssignment, at: string, report: Report): void {
  const { reviewed_paths: listed, local_checks: checks } = state;
  // The usual case needs no set.
  if (checks.length > 0 && checks.every((check) => areSame(check.reviewed_paths, listed))) return;
  const checked = new Set<string>();
  for (const check of checks) for (const path of check.reviewed_paths) checked.add(path);
  if (listed.length === checked.size && listed.every((path) => checked.has(path))) return;

  const extra = listed.filter((path) => !checked.delete(path));
  const steps = [
    checked.size > 0 && `add ${quoteAll([...checked], 3)}`,
    extra.length > 0 && `remove ${quoteAll(extra, 3)}, which no check names`,
  ];
  report(
    `${at}/reviewed_paths`,
    "path-union",
    `must be the union of the checks' paths: ${steps.filter(Boolean).join("; ")}`,
  );
}

function areSame(first: readonly string[], second: readonly string[]): boolean {
  return first.length === second.length && first.every((path, index) => path === second[index]);
}

function artifactFault({ method, artifact, agent_id }: UnitCheck): string | undefined {
  if (method === "source")
    return artifact === null ? undefined : 'must be null in a "source" check';
  const folder = `agents/${agent_id}/artifacts/`;
  return artifact?.startsWith(folder)
    ? undefined
    : `must name a file below "${folder}" in a "local" check`;
}

/** Each reassignment is a fresh look: a later wave, another agent and its own artifacts. */
function checkHistory(unit: CoverageUnit, unitAt: string, report: Report): void {
  const formerOwners = new Set<string | null>();
  const archivedArtifacts = new Set<string | null>();
  const reused = "owned an earlier attempt of this unit: use a fresh agent";
  let wave = 0;

  [...unit.attempts, unit].forEach((state, position) => {
    const isArchived = position < unit.attempts.length;
    const at = isArchived ? `${unitAt}/attempts/${position}` : unitAt;
    if (isArchived) checkAssignment(state, at, report);
    if (state.wave <= wave) {
      report(
        `${at}/wave`,
        "wave-order",
        `must be above ${wave}, the wave of the attempt before it`,
      );
    }
    if (formerOwners.has(state.agent_id)) {
      report(`${at}/agent_id`, "agent-reused", `${quote(state.agent_id)} ${reused}`);
    }
    state.local_checks.forEach(({ agent_id, artifact }, index) => {
      if (formerOwners.has(agent_id)) {
        report(
          `${at}/local_checks/${index}/agent_id`,
          "agent-reused",
          `${quote(agent_id)} ${reused}`,
        );
      }
      if (archivedArtifacts.has(artifact)) {
        report(
          `${at}/local_checks/${index}/artifact`,
          "artifact-reused",
          `${quote(artifact)} belongs to an archived check: give each check its own file`,
        );
      }
      if (isArchived && artifact !== null) archivedArtifacts.add(artifact);
    });
    formerOwners.add(state.agent_id);
    wave = state.wave;
  });
}
