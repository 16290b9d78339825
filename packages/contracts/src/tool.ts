import type { JsonSchema } from "./job.js";

/** Lines count from 1, and both ends are included. */
export interface LineRange {
  path: string;
  start: number;
  end: number;
}

export interface ToolResult {
  /** At most 30 KB, which every client passes on whole. */
  text: string;
  isError?: boolean;
  /** The source lines that `text` shows. */
  seen?: LineRange[];
}

export interface ToolDefinition {
  name: string;
  description: string;
  /** Object-rooted draft-7 schema. */
  inputSchema: JsonSchema;
}

export interface Tool extends ToolDefinition {
  /** Checks its own input. Bad input is an error result that the model can act on, not a throw. */
  run(input: unknown, signal?: AbortSignal): Promise<ToolResult>;
}

/** What the host saw an agent do. Replaying `input` and comparing `digest` detects a change. */
export interface ToolCallRecord {
  tool: string;
  input: unknown;
  /** `digest` of the result's text. */
  digest: string;
  isError?: boolean;
  seen?: LineRange[];
}
