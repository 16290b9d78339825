import type { Readiness } from "@audit/contracts";
import type { ApiOptions } from "./api-options.js";
import { findKey, resolveEndpoint, VENDORS } from "./endpoint.js";

/** Refuses, with no request, models that could not be called. */
export function requireCredentials(models: readonly string[], options: ApiOptions = {}): void {
  for (const model of models) resolveEndpoint(model, { ...options, models });
}

/** One row for each vendor. It looks for keys and tries none. */
export function apiReadiness(environment = process.env): Readiness[] {
  return Object.entries(VENDORS).map(([name, facts]) => {
    const { key, keyVariable } = findKey(facts, environment);
    const use = `--model ${name}/NAME`;
    if (!facts.origin) {
      const detail = `Use ${use} --base-url URL, with ${keyVariable} if the server wants a key.`;
      return { name, usable: true, detail };
    }
    const detail = key
      ? `${keyVariable} is set. Use ${use}.`
      : `Set ${keyVariable}, then use ${use}.`;
    return { name, usable: key !== undefined, detail };
  });
}
