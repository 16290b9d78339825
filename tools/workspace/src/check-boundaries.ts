import { findViolations } from "./boundaries/violations.js";
import { ROOT } from "./workspace.js";

const violations = findViolations(ROOT);
if (violations.length > 0) {
  console.error(violations.join("\n"));
  console.error("The allowed imports are in tools/workspace/src/boundaries/arrows.ts.");
  process.exitCode = 1;
}
