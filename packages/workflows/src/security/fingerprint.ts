import { flawKindOf } from "@audit/contracts";
import { digest } from "@audit/contracts/node";
import { lineAt } from "@audit/source";
import { type Claim, placeOf, sinkOf } from "./claim.js";
import type { Code } from "./subject.js";

/**
 * Names a flaw by its kind and its sink's path, symbol, text and occurrence. It holds no line
 * number and none of a model's words, so it survives moved code and a second opinion.
 */
export function fingerprintOf({ snapshot, index }: Code, claim: Claim): string {
  const { file, line } = sinkOf(claim);
  const textAt = (number: number) => lineAt(snapshot, file, number).replace(/\s+/g, "");
  const symbolAt = (number: number) => index.symbolAt(file, number)?.name ?? "";
  const text = textAt(line);
  const symbol = symbolAt(line);
  let occurrence = 0;
  for (let earlier = 1; earlier < line; earlier++) {
    if (textAt(earlier) === text && symbolAt(earlier) === symbol) occurrence++;
  }
  const kind = flawKindOf(claim.cwe);
  return `${kind}-${digest(JSON.stringify([file, symbol, text, occurrence, kind])).slice(0, 12)}`;
}

/** Two agents often cite one flaw differently: one where a query is built, one where it runs. */
export function isSameFlaw(first: Claim, second: Claim): boolean {
  if (flawKindOf(first.cwe) !== flawKindOf(second.cwe)) return false;
  const passesSinkOf = (claim: Claim, other: Claim) =>
    claim.trace.some((step) => placeOf(step) === placeOf(sinkOf(other)));
  return passesSinkOf(first, second) || passesSinkOf(second, first);
}
