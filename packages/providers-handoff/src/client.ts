export { inertText } from "./inert-text.js";
export { type Phrasebook, shellPhrasebook } from "./phrasebook.js";
export type { BriefPart, JobFailure, Submission, WholeJob } from "./protocol.js";
export { parseToolInput, readInput } from "./read-input.js";
export { describeSubmission, describeTaken, REFUSED, RELEASED } from "./replies.js";
export {
  failJob,
  type NothingTaken,
  readBrief,
  releaseJob,
  runJobTool,
  submitJob,
  type TakeOptions,
  takeBrief,
  takeJob,
} from "./worker-calls.js";
