/** `run-metadata.json`. It may carry further fields. */
export interface RunMetadata {
  run_id: string;
  repo: string;
  /** The root of the repository. */
  target: string;
  /** A commit, a sentence, or an object such as `{ commit, dirty }`. */
  source_ref: string | { commit?: string | null; [field: string]: unknown };
  profile: "quick" | "standard" | "deep";
  scope_paths: string[];
  /** The most agents allowed. */
  budget: number | null;
  execution_policy: "sandboxed-source-and-local-only";
  run_status: "in_progress" | "complete" | "incomplete";
  /** Required when the run is incomplete. */
  incomplete_reason?: string | null;
  [field: string]: unknown;
}
