import type { Provider, Tool } from "@audit/contracts";

/** What the provider's model has been shown so far. */
export interface ModelView {
  instructions: string;
  /** The job's context and prompt. */
  prompt: string;
  toolResults: { name: string; text: string }[];
  /** The problems relayed to it about its earlier answers. */
  followUps: string[];
}

export type ModelMove =
  | { type: "answer"; value: unknown }
  | { type: "prose"; text: string }
  | { type: "tool-calls"; calls: { name: string; input: unknown }[] }
  | { type: "refusal" }
  | { type: "truncated" }
  /** Nothing more, ever. */
  | { type: "stall" }
  | { type: "error"; status: number; retryAfterSeconds?: number };

/** Called each time that the model must act. */
export type ScriptedModel = (view: ModelView) => ModelMove;

/** What a provider may be unable to do, by its nature. */
export type ContractFeature =
  /** Reporting tokens. */
  | "usage"
  /** Relaying the host's problems within one attempt. */
  | "mending"
  /** Asking `JobHost.reserveRequest`. */
  | "request-budget"
  /** Telling a refusal or a cut answer from any other failure. */
  | "stop-reasons"
  /** Telling one HTTP error from another. */
  | "http-errors";

export interface ProviderUnderTest {
  provider: Provider;
  /** The `model` of every job. */
  model?: string;
  /** Called after the case, and after `provider.close`. */
  stop?(): void | Promise<void>;
}

export interface ContractAdapter {
  /** Starts a fresh provider whose model acts as scripted. `tools` are those the host will lend. */
  start(
    model: ScriptedModel,
    tools: readonly Tool[],
  ): ProviderUnderTest | Promise<ProviderUnderTest>;
  /** The cases that need these are left out. */
  lacks?: readonly ContractFeature[];
}
