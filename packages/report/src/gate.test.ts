import { expect, it } from "vitest";
import { exitCodeOf } from "./index.js";
import { finding, gap, result } from "./testing/results.js";

const suppression = { kind: "accepted", reason: "Known" } as const;
const runWith = (overrides: Parameters<typeof finding>[0]) =>
  result({ findings: [finding(overrides)] });

it("fails only at or above the given severity", () => {
  expect(exitCodeOf(result())).toBe(0);
  expect(exitCodeOf(result(), { failOn: "critical" })).toBe(0);
  expect(exitCodeOf(result(), { failOn: "high" })).toBe(1);
});

it("counts unverified and unrated findings, but not rejected or suppressed ones", () => {
  expect(exitCodeOf(runWith({ status: "unverified" }), { failOn: "low" })).toBe(1);
  expect(exitCodeOf(runWith({ unrated: true }), { failOn: "critical" })).toBe(1);
  expect(exitCodeOf(runWith({ status: "rejected" }), { failOn: "low" })).toBe(0);
  expect(exitCodeOf(runWith({ suppression }), { failOn: "low" })).toBe(0);
});

it("puts an incomplete run before its findings", () => {
  expect(exitCodeOf(result({ unreviewed: [gap()] }), { failOn: "low" })).toBe(3);
  expect(exitCodeOf(result({ state: "failed", findings: [] }))).toBe(3);
});

it("excuses what was open in the baseline", () => {
  expect(exitCodeOf(runWith({ line: 40 }), { failOn: "low", baseline: result() })).toBe(0);
});

it.each(
  Object.entries({
    absent: { fingerprint: "other" },
    rejected: { status: "rejected" },
    suppressed: { suppression },
    milder: { severity: "medium" },
  } as const),
)("counts as new what was %s in the baseline", (_, earlier) => {
  expect(exitCodeOf(result(), { failOn: "high", baseline: runWith(earlier) })).toBe(1);
});
