export type { ApiOptions } from "./api-options.js";
export { apiProvider } from "./api-provider.js";
export { apiReadiness, requireCredentials } from "./credentials.js";
