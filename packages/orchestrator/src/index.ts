export type * from "./agent-options.js";
export type * from "./run-options.js";
export type * from "./workflow-context.js";
