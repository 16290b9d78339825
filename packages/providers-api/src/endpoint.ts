import { type Readiness, UsageError } from "@audit/contracts";
import type { Vendor } from "./vendors/vendor.js";

export interface ApiOptions {
  /** Replaces the vendor's address. `compatible` models need it. */
  baseUrl?: string;
  /**
   * The models that the run will use. If one is `compatible`, `baseUrl` is that server's alone,
   * and the other vendors keep their own addresses.
   */
  models?: readonly string[];
  /** Where keys are read. Default `process.env`. */
  environment?: NodeJS.ProcessEnv;
}

interface VendorFacts {
  keyVariables: [string, ...string[]];
  urlVariable?: string;
  /** Absent where the user must give the address; such servers may need no key. */
  origin?: string;
  apiPath: string;
  load(): Promise<{ vendor: Vendor }>;
}

const VENDORS: Record<string, VendorFacts> = {
  anthropic: {
    keyVariables: ["ANTHROPIC_API_KEY"],
    urlVariable: "ANTHROPIC_BASE_URL",
    origin: "https://api.anthropic.com",
    apiPath: "/v1",
    load: () => import("./vendors/anthropic.js"),
  },
  openai: {
    keyVariables: ["OPENAI_API_KEY"],
    urlVariable: "OPENAI_BASE_URL",
    origin: "https://api.openai.com",
    apiPath: "/v1",
    load: () => import("./vendors/openai.js"),
  },
  google: {
    keyVariables: ["GEMINI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY", "GOOGLE_API_KEY"],
    origin: "https://generativelanguage.googleapis.com",
    apiPath: "/v1beta",
    load: () => import("./vendors/google.js"),
  },
  compatible: {
    keyVariables: ["AUDIT_COMPATIBLE_API_KEY"],
    apiPath: "/v1",
    load: () => import("./vendors/compatible.js"),
  },
};

/** Where one model's requests go. */
export interface Endpoint extends Pick<VendorFacts, "load"> {
  /** Without its vendor. */
  model: string;
  baseUrl: string;
  key?: string;
  keyVariable: string;
}

function findKey({ keyVariables }: VendorFacts, environment: NodeJS.ProcessEnv) {
  const keyVariable = keyVariables.find((name) => environment[name]?.trim()) ?? keyVariables[0];
  return { keyVariable, key: environment[keyVariable]?.trim() || undefined };
}

function apiUrl(address: string, vendor: string, { apiPath }: VendorFacts): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw new UsageError(
      "bad-base-url",
      "The base URL must look like http://localhost:11434/v1: http or https, with no password and no query.",
    );
  }
  const path = url.pathname.replace(/(\/chat\/completions|\/responses|\/messages)?\/*$/, "");
  // Anthropic's own clients take an address without the version, even when it has a path.
  const lacksVersion = vendor === "anthropic" ? !path.endsWith(apiPath) : path === "";
  return url.origin + path + (lacksVersion ? apiPath : "");
}

export function resolveEndpoint(qualifiedModel: string, options: ApiOptions): Endpoint {
  const { environment = process.env, models = [] } = options;
  const [, vendor = "", model = ""] = /^([^/]+)\/(\S+)$/.exec(qualifiedModel) ?? [];
  const facts = Object.hasOwn(VENDORS, vendor) ? VENDORS[vendor] : undefined;
  if (!facts) {
    throw new UsageError(
      "unknown-vendor",
      `"${qualifiedModel}" is not a model that can be called. Write VENDOR/NAME, where VENDOR is one of ${Object.keys(VENDORS).join(", ")}.`,
    );
  }
  const keepsOwnAddress = facts.origin && models.some((name) => name.startsWith("compatible/"));
  const given = keepsOwnAddress ? undefined : options.baseUrl;
  const address = given ?? ((facts.urlVariable && environment[facts.urlVariable]) || facts.origin);
  if (address === undefined) {
    throw new UsageError(
      "missing-base-url",
      `${qualifiedModel} needs its server's address. Add --base-url, such as http://localhost:11434/v1.`,
    );
  }
  const { key, keyVariable } = findKey(facts, environment);
  if (!key && facts.origin) {
    throw new UsageError("missing-key", `${qualifiedModel} needs an API key. Set ${keyVariable}.`);
  }
  if (key && /[^ -~]/.test(key)) {
    throw new UsageError(
      "bad-key",
      `${keyVariable} holds a character that no key has. Copy the key again.`,
    );
  }
  return { model, baseUrl: apiUrl(address, vendor, facts), key, keyVariable, load: facts.load };
}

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
