export type { SandboxLimits } from "./limits.js";
export { openSandbox, type SandboxOptions, sandboxReadiness } from "./open-sandbox.js";
