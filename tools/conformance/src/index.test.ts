import { expect, it } from "vitest";
import { disagreement } from "./index.js";

it("speaks only when our verdict differs from the recorded one", () => {
  const recorded = { kind: "ledger", change: "emptied", valid: true, document: [] } as const;
  expect(disagreement(recorded)).toBeUndefined();
  expect(disagreement({ ...recorded, valid: false })).toMatch(/we accept it/);
  expect(disagreement({ ...recorded, document: {} })).toMatch(/we refuse it/);
});
