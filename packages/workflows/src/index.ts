export type { AuditPlan } from "./audit/audit-plan.js";
export type { AuditOutcome, AuditRun, StartOptions } from "./audit/audit-run.js";
export { createFleetFolder, memberFolder, readTargetList } from "./audit/fleet.js";
export {
  type PreparedAudit,
  type PrepareOptions,
  type ProviderTraits,
  prepareAudit,
  type ResumeChanges,
  readAuditRequest,
  reopenAudit,
  runAudit,
} from "./audit/prepared-audit.js";
export type { AuditRequest, AuditRequestInput } from "./audit/request.js";
export { trustRun } from "./audit/run-store.js";
export { isScriptRun, openScriptRun, reopenScriptRun, type ScriptRun } from "./audit/script-run.js";
export * from "./config/index.js";
export type { FeaturesInput, FeaturesOutput } from "./features/index.js";
export { checkFix, type FixCheck, type FixVerdict } from "./fix/check-fix.js";
export { handOffFix } from "./fix/hand-off.js";
export type { SwarmOutput } from "./swarm/index.js";
