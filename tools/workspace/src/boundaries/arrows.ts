import type { Project } from "../workspace.js";

/** What each library may import, besides the contracts. */
const ARROWS: Record<string, string[]> = {
  "packages/workflows": ["orchestrator", "ledger", "source", "leads"],
  "packages/leads": ["source"],
  "packages/report": ["ledger"],
  "packages/providers-claude-code": ["providers-process"],
  "packages/providers-codex": ["providers-process"],
};

const FOR_TESTS = ["packages/providers-fake", "tools/mock-model"];

/** The queue only carries jobs, so its run of the contract suite needs a real provider behind it. */
const TEST_ARROWS: Record<string, string[]> = {
  "packages/providers-queue": ["providers-api"],
};

export function mayDependOn(from: Project, to: Project, use: "product" | "test"): boolean {
  if (from.folder.startsWith("tools/")) return true;
  if (use === "test" && FOR_TESTS.includes(to.folder)) return true;
  if (!from.folder.startsWith("packages/")) return to.folder.startsWith("packages/");
  const forTests = use === "test" ? (TEST_ARROWS[from.folder] ?? []) : [];
  const names = ["contracts", ...(ARROWS[from.folder] ?? []), ...forTests];
  return names.some((name) => to.folder === `packages/${name}`);
}
