// Mechanical repairs, made in place on a parsed document of any shape. None adds evidence.
import { type CanonicalRefs, compareText, sortedUnique } from "@audit/contracts";
import { coverageId } from "../coverage-id.js";
import { tidyPath } from "../tidy-path.js";
import { locationOf, quote, quoteAll } from "../validate/problems.js";
import { isObject, type JsonObject, VALUE_TESTS } from "../values.js";
import { type FileKind, FORMATS } from "./validate-file.js";

type Changed = (pointer: string, what: string) => void;

/** Returns a description of each change. */
export function mend(entries: unknown[], kind: FileKind): string[] {
  const changes: string[] = [];
  const changed: Changed = (pointer, what) => changes.push(`${locationOf(pointer)}: ${what}`);
  const mendEntry = kind === "ledger" ? mendUnit : mendRecord;
  for (const [entry, at] of objectsIn(entries, "")) mendEntry(entry, at, changed);
  sortEntries(entries, FORMATS[kind].sortKey, changed);
  return changes;
}

function objectsIn(list: unknown, at: string): [JsonObject, string][] {
  if (!Array.isArray(list)) return [];
  return list.flatMap((item, index) =>
    isObject(item) ? [[item, `${at}/${index}`] as [JsonObject, string]] : [],
  );
}

function isStrings(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

function mendUnit(unit: JsonObject, at: string, changed: Changed): void {
  const id = areRefs(unit.canonical_refs) && coverageId(unit.canonical_refs);
  if (id && unit.coverage_id !== id) {
    changed(
      `${at}/coverage_id`,
      `derived from the refs; it was ${quote(unit.coverage_id ?? null)}`,
    );
    unit.coverage_id = id;
  }
  mendPaths(unit, "starting_paths", at, changed);
  mendAssignment(unit, at, changed);
  for (const [attempt, attemptAt] of objectsIn(unit.attempts, `${at}/attempts`)) {
    mendAssignment(attempt, attemptAt, changed);
  }
}

function areRefs(refs: unknown): refs is CanonicalRefs {
  if (!isObject(refs)) return false;
  const parts = [refs.surface, refs.boundary, refs.subsystem, refs.attack_class];
  if ("lifecycle" in refs) parts.push(refs.lifecycle);
  return isStrings(parts) && parts.every(VALUE_TESTS.ref);
}

function mendAssignment(state: JsonObject, at: string, changed: Changed): void {
  for (const [check, checkAt] of objectsIn(state.local_checks, `${at}/local_checks`)) {
    mendPaths(check, "reviewed_paths", checkAt, changed);
    mendPaths(check, "artifact", checkAt, changed);
  }
  mendPaths(state, "reviewed_paths", at, changed);
  mendUnion(state, at, changed);
}

/** Only when every check has sound paths: otherwise the list may be the only record of them. */
function mendUnion(state: JsonObject, at: string, changed: Changed): void {
  const { local_checks: checks, reviewed_paths: listed = [] } = state;
  if (!Array.isArray(checks) || checks.length === 0 || !isStrings(listed)) return;
  const lists = checks.map((check) => (isObject(check) ? check.reviewed_paths : undefined));
  if (
    !lists.every(isStrings) ||
    !lists.every((paths) => paths.length > 0 && paths.every(VALUE_TESTS.path))
  )
    return;

  const union = new Set(lists.flat());
  const extra = listed.filter((path) => !union.has(path));
  if (extra.length === 0 && listed.length === union.size && new Set(listed).size === union.size)
    return;
  const dropped =
    extra.length > 0 ? `, without ${quoteAll(extra, extra.length)}, which no check names` : "";
  changed(`${at}/reviewed_paths`, `made the union of the checks' paths${dropped}`);
  state.reviewed_paths = sortedUnique(union);
}

function mendRecord(record: JsonObject, at: string, changed: Changed): void {
  for (const list of ["trace", "evidence"]) {
    for (const [citation, citationAt] of objectsIn(record[list], `${at}/${list}`)) {
      mendPaths(citation, "file", citationAt, changed);
    }
  }
  const edits = isObject(record.remediation) && record.remediation.code_changes;
  for (const [edit, editAt] of objectsIn(edits, `${at}/remediation/code_changes`)) {
    mendPaths(edit, "file_name", editAt, changed);
  }
}

/** The field holds one path or a set of them. */
function mendPaths(owner: JsonObject, field: string, at: string, changed: Changed): void {
  const value = owner[field];
  const paths = typeof value === "string" ? [value] : value;
  if (!isStrings(paths)) return;
  const untidy = paths.filter((path) => tidyPath(path) !== path);
  if (untidy.length === 0) return;
  changed(`${at}/${field}`, `respelled ${quoteAll(untidy)}`);
  owner[field] = typeof value === "string" ? tidyPath(value) : [...new Set(paths.map(tidyPath))];
}

function sortEntries(entries: unknown[], sortKey: string, changed: Changed): void {
  const keyOf = (entry: unknown) => (isObject(entry) ? entry[sortKey] : undefined);
  if (!isStrings(entries.map(keyOf))) return;
  const before = [...entries];
  entries.sort((first, second) => compareText(String(keyOf(first)), String(keyOf(second))));
  if (entries.some((entry, index) => entry !== before[index]))
    changed("", `sorted by "${sortKey}"`);
}
