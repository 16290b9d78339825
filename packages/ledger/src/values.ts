import { valueTest } from "@audit/contracts";

export const VALUE_TESTS = {
  prose: valueTest("prose"),
  text: valueTest("text"),
  ref: valueTest("ref"),
  agentId: valueTest("agentId"),
  fingerprint: valueTest("fingerprint"),
  ledgerFingerprint: valueTest("ledgerFingerprint"),
  path: valueTest("path"),
};

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Every UTF-8 byte as `%XX`. */
export function percentEscape(text: string): string {
  return Buffer.from(text).toString("hex").toUpperCase().replace(/../g, "%$&");
}
