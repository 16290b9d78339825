import fc from "fast-check";
import { expect, it } from "vitest";
import {
  addCheck,
  assignUnit,
  closeUnit,
  coverageId,
  reopenUnit,
  validateLedger,
} from "../index.js";
import { candidate, changed, check, faults, localCheck, planned } from "../testing/fixtures.js";

const faultsOf = (value: unknown) => faults(validateLedger(value).errors);
const many = (count: number) =>
  Array.from({ length: count }, (_, index) => planned(`s${1e6 + index}`));

function reassigned() {
  const first = addCheck(candidate(), localCheck("verifier-1"));
  const unit = assignUnit(reopenUnit(first, "Look again."), "hunter-2");
  return [closeUnit(unit, { checks: [check("hunter-2")] })];
}

it("derives an ID that escapes all but unreserved bytes", () => {
  const refs = {
    surface: "café!*'~()",
    boundary: "a::b",
    subsystem: "50%",
    attack_class: "x_y-z.",
    lifecycle: "re try",
  };
  expect(coverageId(refs)).toBe("caf%C3%A9%21%2A%27~%28%29::a%3A%3Ab::50%25::x_y-z.::re%20try");
});

it.each([
  ["/0/x_notes", { any: ["thing"] }],
  ["/0/wave", 1e21],
  ["/0/surface", "two\nlines 😀"],
  ["/0/surface", "x".repeat(4096)],
  ["/0/local_checks/0/agent_id", "verifier-1"],
  ...["app/[id]/(shop)/a b.ts", "a/~x", "com0", "a.ts#12", "a*?", "config/.env", "e\u0301"].map(
    (path) => ["/0/starting_paths/0", path],
  ),
] as [string, unknown][])("accepts case %#, a change to %s", (pointer, value) => {
  expect(faultsOf(changed(reassigned(), pointer, value))).toEqual([]);
});

it.each([
  ".",
  "src/",
  "./a",
  "/a",
  "~a",
  "a//b",
  "a./b",
  "a /b",
  "src/aux.c",
  "CON/x",
  "lpt²",
  "cloc\u212a$",
  "a:b",
  "a\\b",
  "a\ufe0f",
  "\ud800",
  "",
])("refuses the path %j", (path) => {
  expect(faultsOf(changed([planned()], "/0/starting_paths/0", path))).toEqual([
    "invalid-value /0/starting_paths/0",
  ]);
});

it.each([
  ["/0/wave", undefined, "missing-field /0"],
  ["/0/wave", 1.5, "wrong-type /0/wave"],
  ["/0/wave", 1, "wave-order /0/wave"],
  ["/0/surface", " padded", "invalid-value /0/surface"],
  ["/0/surface", "😀".repeat(2049), "invalid-value /0/surface"],
  ["/0/canonical_refs/surface", "e\u0301", "invalid-value /0/canonical_refs/surface"],
  ["/0/canonical_refs/extra", "x", "unknown-field /0/canonical_refs/extra"],
  ["/0/coverage_id", "other", "wrong-id /0/coverage_id"],
  ["/0/lifecycle", "retry", "lifecycle-mismatch /0"],
  ["/0/agent_id", "nul", "invalid-value /0/agent_id"],
  ["/0/agent_id", null, "status-mismatch /0/agent_id"],
  ["/0/agent_id", "hunter-1", "agent-reused /0/agent_id"],
  ["/0/status", "candidate", "status-mismatch /0/result_fingerprints"],
  ["/0/status", "blocked", "status-mismatch /0/unresolved"],
  ["/0/status", "in_progress", "status-mismatch /0/local_checks"],
  ["/0/starting_paths", [], "empty /0/starting_paths"],
  ["/0/starting_paths", ["__proto__", "__proto__"], "duplicate-item /0/starting_paths/1"],
  ["/0/reviewed_paths", ["api.ts", "b.ts"], "path-union /0/reviewed_paths"],
  ["/0/attempts/0/reviewed_paths", [], "path-union /0/attempts/0/reviewed_paths"],
  [
    "/0/excluded_blocks",
    Array(2).fill({ block: "b", reason: "r" }),
    "block-conflict /0/excluded_blocks/1/block",
  ],
  ["/0/local_checks/0/method", "local", "artifact-location /0/local_checks/0/artifact"],
  ["/0/local_checks/0/agent_id", "hunter-1", "agent-reused /0/local_checks/0/agent_id"],
  ["/0/local_checks/0", localCheck("verifier-1"), "artifact-reused /0/local_checks/0/artifact"],
  ["/0/x", Array(1001).fill(0), "limit /0/x"],
  ["/0/x", { ...Array(1001).fill(0) }, "limit /0/x"],
])("refuses case %#, a change to %s", (pointer, value, fault) => {
  expect(faultsOf(changed(reassigned(), pointer, value))).toEqual([fault]);
});

it("tells a repeat from a collision and from shared labels", () => {
  const [first, second] = [planned("a"), planned("b")];
  expect(faultsOf([first, first])).toEqual(["duplicate-id /1"]);
  expect(faultsOf([first, { ...first, surface: "b" }])).toEqual(["id-collision /1"]);
  expect(faultsOf([first, { ...second, surface: "a" }])).toEqual(["duplicate-labels /1"]);
});

it("allows 64 nested containers and no more", () => {
  const nested = (depth: number) => [
    { ...planned(), x: JSON.parse("[".repeat(depth) + "]".repeat(depth)) },
  ];
  expect(validateLedger(nested(62)).valid).toBe(true);
  expect(validateLedger(nested(63)).errors).toMatchObject([{ code: "limit" }]);
});

it.each([
  ["a wrapper", { units: many(50) }, "wrapper"],
  ["unsorted units", many(50).reverse(), "unsorted /1"],
  [
    "partial units",
    many(50).map(({ coverage_id }) => ({ coverage_id, status: "done" })),
    "partial-units /0",
  ],
  [
    "an invented status",
    many(50).map((unit) => ({ ...unit, status: "partial" })),
    "invalid-value /0/status",
  ],
])("names %s once", (_cause, ledger, fault) => {
  expect(faultsOf(ledger)).toEqual([fault]);
});

it("stops at 100 errors", () => {
  const ledger = many(150).map((unit, index) => ({ ...unit, status: `s${index}` }));
  expect(validateLedger(ledger).errors).toHaveLength(100);
});

it("accepts more units than the older validators, with a note", () => {
  expect(validateLedger(many(10_001))).toMatchObject({
    valid: true,
    notes: [expect.stringContaining("10,000")],
  });
});

it("answers for any JSON in any field, without control codes", () => {
  const [unit] = reassigned();
  const pointers = Object.keys(unit ?? {}).map((field) => `/0/${field}`);
  const junk = fc.jsonValue({ stringUnit: "binary" });
  const property = fc.property(fc.constantFrom(...pointers), junk, (pointer, value) => {
    const { valid, errors } = validateLedger(changed([unit], pointer, value));
    expect(valid).toBe(errors.length === 0);
    for (const { message } of errors) expect(message).not.toMatch(/[\p{Cc}\p{Cf}\p{Cs}]/u);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
