import { NO_USAGE, type Provider, type ProviderFailure, UsageError } from "@audit/contracts";
import { type ApiOptions, type Endpoint, resolveEndpoint } from "./endpoint.js";

/** Calls the API of the vendor that each job's model names, as `VENDOR/NAME`. */
export function apiProvider(options: ApiOptions = {}): Provider {
  return {
    name: "api",
    async run(job, host) {
      let endpoint: Endpoint;
      try {
        endpoint = resolveEndpoint(job.model ?? "", options);
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        const reason: ProviderFailure = error.code.endsWith("-key") ? "auth" : "unknown-model";
        return { status: "failed", reason, message: error.message, usage: NO_USAGE };
      }
      const [{ Agent }, { vendor }] = await Promise.all([import("./agent.js"), endpoint.load()]);
      return new Agent(job, host, endpoint, vendor).run();
    },
  };
}
