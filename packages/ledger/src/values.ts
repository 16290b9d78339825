import { type CanonicalRefs, valueTest } from "@audit/contracts";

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

/** `encodeURIComponent` leaves these five alone, and the format does not. */
const SUB_DELIMITERS = /[!'()*]/g;
const SUB_DELIMITER_ESCAPES: Record<string, string> = {
  "!": "%21",
  "'": "%27",
  "(": "%28",
  ")": "%29",
  "*": "%2A",
};

/** The ID of the unit with these refs. Throws a `URIError` for an unpaired surrogate. */
export function coverageId(refs: CanonicalRefs): string {
  const encode = encodeURIComponent;
  const id = `${encode(refs.surface)}::${encode(refs.boundary)}::${encode(refs.subsystem)}::${encode(refs.attack_class)}`;
  return (refs.lifecycle === undefined ? id : `${id}::${encode(refs.lifecycle)}`).replace(
    SUB_DELIMITERS,
    (delimiter) => SUB_DELIMITER_ESCAPES[delimiter] ?? delimiter,
  );
}
