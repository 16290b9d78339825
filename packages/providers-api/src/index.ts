export { apiProvider } from "./api-provider.js";
export { type ApiOptions, apiReadiness, requireCredentials } from "./endpoint.js";
