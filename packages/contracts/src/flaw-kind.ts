/**
 * Families of CWEs that name the same flaw, the usual one first. Reviewers disagree on CWE-77
 * against CWE-78, so fingerprints and merges use the family.
 */
export const FLAW_KINDS = {
  "command-injection": [78, 77, 88],
  "code-injection": [94, 95, 96, 98, 470, 913],
  "sql-injection": [89, 564, 943],
  "template-injection": [1336, 917],
  "path-traversal": [22, 23, 35, 36, 59, 73],
  ssrf: [918],
  xss: [79, 80, 83, 116],
  "open-redirect": [601],
  "unsafe-deserialisation": [502],
  xxe: [611, 776],
  "prototype-pollution": [1321],
  redos: [1333],
  "resource-exhaustion": [400, 409, 674, 770, 789, 835],
  "hardcoded-secret": [798, 259, 321, 1392, 1393],
  "missing-guard": [862, 284, 285, 306, 425, 639, 863],
  "broken-authentication": [287, 290, 345, 347, 565, 784],
  "mass-assignment": [915],
  csrf: [352],
  "weak-cryptography": [327, 326, 328, 759, 760, 916],
  "weak-randomness": [330, 331, 337, 338, 340],
  "cleartext-secret": [312, 256, 257, 522],
  "data-exposure": [200, 201, 209, 213, 359, 497, 532],
  "memory-corruption": [787, 119, 120, 121, 122, 125, 415, 416],
  "race-condition": [362, 367],
} as const satisfies Record<string, readonly number[]>;

export type FlawKind = keyof typeof FLAW_KINDS;

const KIND_BY_CWE = new Map<string, string>(
  Object.entries(FLAW_KINDS).flatMap(([kind, ids]) => ids.map((id) => [`CWE-${id}`, kind])),
);

/** The family of a CWE such as `CWE-78`. One outside the table is its own family: `cwe-614`. */
export function flawKindOf(cwe: string): string {
  return KIND_BY_CWE.get(cwe) ?? cwe.toLowerCase();
}

export function cweOf(kind: FlawKind): string {
  return `CWE-${FLAW_KINDS[kind][0]}`;
}
