import type { WorkflowContext } from "@audit/orchestrator";
import type { Reproductions } from "./reproductions.js";
import type { Subject } from "./subject.js";

/** What every agent after recon is called with. */
export interface Session {
  context: WorkflowContext;
  subject: Subject;
  /** The architecture. It is no part of any call's key, so a new one repeats no work. */
  background: string | undefined;
  /** Present when the user asked for a sandbox. */
  reproductions?: Reproductions;
}

/** Most output tokens of one request, thinking included: a hunter's, and any other role's. */
export const LONG_ANSWER_TOKENS = 32_000;
export const SHORT_ANSWER_TOKENS = 12_000;
