export interface SandboxCommand {
  /** A shell command, run with the source as its working directory. */
  command: string;
  /** The host folder to mount read-only as the source. */
  source: string;
  /** Host folders to mount read-only below the source, by relative path. */
  dependencies?: Record<string, string>;
  /** Files to put in the scratch folder first, by name. */
  files?: Record<string, string>;
  signal?: AbortSignal;
}

export interface SandboxResult {
  /** Null when the command was stopped. */
  exitCode: number | null;
  /** Standard output and error, interleaved and bounded. */
  output: string;
  stoppedBy?: "time" | "output" | "memory" | "cancelled";
}

/** Isolation that the host has tested. There is no way to run a command outside it. */
export interface Sandbox {
  /** Tells an agent where the source and scratch are, and what the limits are. */
  readonly description: string;
  run(command: SandboxCommand): Promise<SandboxResult>;
}
