import { expect, it } from "vitest";
import { validateFindings } from "../index.js";
import { changed, confirmed, faults, needsValidation } from "../testing/fixtures.js";

const records = [confirmed("a"), needsValidation("b")];
const faultsOf = (pointer: string, value: unknown) =>
  faults(validateFindings(changed(records, pointer, value)).errors);

it.each([
  ["/0/title", " padded\n"],
  ["/0/trace", confirmed().trace.slice(1)],
  ["/0/conditions", []],
  ["/0/execution/instructions", ["Again.", "Again."]],
  ["/0/remediation/code_changes", Array(2).fill({ file_name: "a", fixed_code: "" })],
  ["/0/severity/likelihood/score", "low"],
  ["/1/fingerprint", "b".repeat(5000)],
])("accepts a change to %s", (pointer, value) => {
  expect(faultsOf(pointer, value)).toEqual([]);
});

it.each([
  ["/0", null, "wrong-type /0"],
  ["/0/verdict", undefined, "missing-field /0"],
  ["/0/verdict", "likely", "invalid-value /0/verdict"],
  ["/0/title", "\u200b", "invalid-value /0/title"],
  ["/0/blockers", ["Of another verdict."], "unknown-field /0/blockers"],
  ["/0/trace/0/line", 0, "invalid-value /0/trace/0/line"],
  ["/0/trace/0/kind", "sink", "trace-order /0/trace/0/kind"],
  ["/0/trace/1/kind", "propagation", "trace-order /0/trace/1/kind"],
  [
    "/0/evidence/1",
    { description: "No guard.", line: 2, file: "api.ts" },
    "duplicate-item /0/evidence/1",
  ],
  ["/0/severity/overall_severity", "high", "severity-above-impact /0/severity/overall_severity"],
  ["/1/validation_plan", {}, "empty /1/validation_plan"],
  ["/1/fingerprint", "a", "duplicate-fingerprint /1/fingerprint"],
  ["/1/fingerprint", "Z", "unsorted /1"],
])("refuses case %#, a change to %s", (pointer, value, fault) => {
  expect(faultsOf(pointer, value)).toEqual([fault]);
});

it("finds a repeat in a long array, whatever its key order", () => {
  const evidence = Array.from({ length: 20 }, (_, index) => ({
    file: "a",
    line: index + 1,
    description: "d",
  }));
  evidence.push({ description: "d", line: 3, file: "a" });
  expect(faultsOf("/0/evidence", evidence)).toEqual(["duplicate-item /0/evidence/20"]);
});

it("bounds the weight of a distinct item, and of all of them", () => {
  const heaviest = (letter: string) => letter.repeat(1024 * 1024 - '""'.length - 7);
  const five = [..."abcde"].map(heaviest);
  expect(faultsOf("/1/blockers", five)).toEqual([]);
  expect(faultsOf("/1/blockers", [`${heaviest("a")}a`])).toEqual(["limit /1/blockers/0"]);
  expect(faultsOf("/1/blockers", [...five, "f"])).toEqual(["limit /1/blockers"]);
});

it("names the older form once", () => {
  const older = Array(30).fill({ verdict: "rejected", reason: "Guarded." });
  expect(faults(validateFindings(older).errors)).toEqual(["older-form /0"]);
});
