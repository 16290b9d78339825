import fc from "fast-check";
import { expect, it } from "vitest";
import {
  addCheck,
  assignUnit,
  closeUnit,
  coverageStatistics,
  deferUnit,
  IllegalTransitionError,
  releaseUnit,
  reopenUnit,
  serializeFindings,
  serializeLedger,
  validateLedger,
} from "./index.js";
import { candidate, check, confirmed, needsValidation, planned } from "./testing/fixtures.js";

const assigned = assignUnit(planned(), "hunter-1");
const checks = [check("hunter-1")];

it("derives the closed status from the outcome", () => {
  expect(closeUnit(assigned, { checks }).status).toBe("covered");
  expect(closeUnit(assigned, { checks, unresolved: ["No build."] }).status).toBe("blocked");
  expect(closeUnit(assigned, { checks, fingerprints: ["f"], unresolved: ["Unpaid."] }).status).toBe(
    "candidate",
  );
});

it("widens the path union with a verifier's check", () => {
  const unit = addCheck(candidate(), check("verifier-1", { reviewed_paths: ["a.ts"] }));
  expect(unit).toMatchObject({
    status: "candidate",
    agent_id: "hunter-1",
    reviewed_paths: ["a.ts", "api.ts"],
  });
});

it("releases a unit without archiving it", () => {
  expect(releaseUnit(assigned)).toEqual(planned());
});

it("archives the work of a reopened unit, and leaves the original alone", () => {
  const unit = candidate();
  expect(reopenUnit(unit, "Look again.")).toMatchObject({
    status: "planned",
    wave: 2,
    local_checks: [],
    attempts: [
      { wave: 1, status: "candidate", local_checks: checks, reassignment_reason: "Look again." },
    ],
  });
  expect(unit).toEqual(candidate());
});

it.each([
  ["closing without evidence", () => closeUnit(assigned, { checks: [] })],
  ["closing an unassigned unit", () => closeUnit(planned(), { checks })],
  ["deferring away evidence", () => deferUnit(candidate(), "No budget.")],
  ["reusing a former owner", () => assignUnit(reopenUnit(candidate(), "Again."), "hunter-1")],
])("refuses %s", (_name, transition) => {
  expect(transition).toThrow(IllegalTransitionError);
});

it("stays valid along any legal path", () => {
  const property = fc.property(fc.array(fc.boolean(), { maxLength: 30 }), (choices) => {
    let unit = planned();
    choices.forEach((choice, step) => {
      const next = check(`agent-${step}`, { reviewed_paths: [`${step}.ts`] });
      if (unit.local_checks.length > 0)
        unit = choice ? addCheck(unit, next) : reopenUnit(unit, "Again.");
      else if (unit.agent_id)
        unit = choice ? closeUnit(unit, { checks: [next] }) : deferUnit(unit, "Later.");
      else unit = assignUnit(unit, next.agent_id);
      expect(validateLedger([unit]).errors).toEqual([]);
    });
  });
  fc.assert(property, { seed: 1 });
});

it("counts neither blocked nor out-of-scope units as reviewed", () => {
  const blocked = closeUnit(assigned, {
    checks: [check("hunter-1", { reviewed_paths: ["b.ts"] })],
    unresolved: ["No build."],
  });
  expect(
    coverageStatistics([candidate(), blocked, deferUnit(planned(), "Vendored.", "out_of_scope")]),
  ).toMatchObject({
    units: 3,
    inScope: 2,
    reviewed: 1,
    byStatus: { candidate: 1, blocked: 1, planned: 0 },
    reviewedPaths: ["api.ts"],
    fingerprints: ["no-owner"],
  });
});

it("writes the same bytes whatever the order of units and keys, and keeps unknown fields", () => {
  const extra = JSON.parse('{"x_b": {"z": 1, "a": [2]}, "__proto__": 1, "constructor": 2}');
  const units = [
    planned("a"),
    { ...candidate("b"), local_checks: [{ ...check("hunter-1"), ...extra }], ...extra },
  ];
  const shuffled = units
    .toReversed()
    .map((unit) => Object.fromEntries(Object.entries(unit).reverse()));
  expect(serializeLedger(shuffled as typeof units)).toBe(serializeLedger(units));
  expect(JSON.parse(serializeLedger(units))).toEqual(units);
});

it("writes findings in fingerprint order", () => {
  const records = [needsValidation("Z"), confirmed("a")];
  expect(JSON.parse(serializeFindings(records.toReversed()))).toEqual(records);
});
