/** The run may dispatch no more. The work that this stopped is already listed. */
const STOP_CODES = ["AGENT_CAP", "BUDGET", "HALTED", "CANCELLED"] as const;

export type WorkflowErrorCode =
  | (typeof STOP_CODES)[number]
  | "INVALID_ARGUMENT"
  | "UNSUPPORTED_OPTION"
  | "UNSUPPORTED_SCHEMA"
  | "ITEM_CAP"
  | "AGENT_START"
  | "AGENT_RESULT"
  | "RESULT_UNSERIALIZABLE";

/** A fault of the workflow or of the run, as opposed to the failure of one child. */
export class WorkflowError extends Error {
  override readonly name = "WorkflowError";

  constructor(
    readonly code: WorkflowErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export function isStop(error: unknown): error is WorkflowError {
  return error instanceof WorkflowError && STOP_CODES.some((code) => code === error.code);
}

export function cancelledError(): WorkflowError {
  return new WorkflowError("CANCELLED", "The run was cancelled.");
}
