export type {
  CanonicalRefs,
  ConfirmedRecord,
  CoverageUnit,
  FindingRecord,
  NeedsValidationRecord,
  PriorStatus,
  RejectedRecord,
  RunMetadata,
  UnitAttempt,
  UnitCheck,
  UnitStatus,
} from "@audit/contracts";
export { fromInterchangePath, toInterchangePath, toRef, toText } from "./coerce.js";
export { type CommandOptions, runValidateCommand } from "./command/run-validate-command.js";
export { coverageId } from "./coverage-id.js";
export { type FileFix, fixFile } from "./files/fix-file.js";
export {
  type FileKind,
  type FileOptions,
  type FileProblem,
  type FileValidation,
  validateFile,
} from "./files/validate-file.js";
export { type RunFolder, readRunFolder } from "./run/read-run-folder.js";
export { type RunOptions, type RunValidation, validateRun } from "./run/validate-run.js";
export { serializeFindings, serializeLedger } from "./serialize.js";
export { type CoverageStatistics, coverageStatistics } from "./statistics.js";
export * from "./transitions.js";
export { type OlderRecord, validateFindings } from "./validate/findings.js";
export { validateLedger } from "./validate/ledger.js";
export { LIMITS } from "./validate/limits.js";
export type { Problem, ProblemCode, Validation } from "./validate/problems.js";
