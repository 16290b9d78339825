export * from "./client.js";
export { type HandoffOptions, handoffProvider } from "./handoff-provider.js";
