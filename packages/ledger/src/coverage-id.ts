import type { CanonicalRefs, CoverageUnit } from "@audit/contracts";

const SEPARATOR = "::";
/** `encodeURIComponent` leaves these five alone, and the format does not. */
const SUB_DELIMITERS = /[!'()*]/g;

function encodeRef(ref: string): string {
  return encodeURIComponent(ref).replace(
    SUB_DELIMITERS,
    (delimiter) => `%${delimiter.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

function refsInOrder({ surface, boundary, subsystem, attack_class, lifecycle }: CanonicalRefs) {
  const refs = [surface, boundary, subsystem, attack_class];
  if (lifecycle !== undefined) refs.push(lifecycle);
  return refs;
}

/** The ID of the unit with these refs. Throws a `URIError` for an unpaired surrogate. */
export function coverageId(refs: CanonicalRefs): string {
  return refsInOrder(refs).map(encodeRef).join(SEPARATOR);
}

/** Whether a unit has its `coverageId`. Neighbours in a ledger share most refs, so those are kept. */
export function derivedIdTest(): (unit: CoverageUnit) => boolean {
  const latest: { ref: string; encoded: string }[] = [];
  function encode(ref: string, position: number): string {
    if (latest[position]?.ref !== ref) latest[position] = { ref, encoded: encodeRef(ref) };
    return latest[position].encoded;
  }
  return (unit) =>
    refsInOrder(unit.canonical_refs).map(encode).join(SEPARATOR) === unit.coverage_id;
}
