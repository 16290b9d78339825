import { definitionOf } from "../graph/constants.js";
import { isInert } from "../graph/graph.js";
import type { Node } from "../graph/model.js";
import { DECODES, ENCODED_TRAVERSAL, EVERY_KIND, type Mask, maskOf } from "../rules/rule.js";
import type { Check } from "./checks.js";

/** What each value is known to be safe for. */
export type Facts = ReadonlyMap<Node, Mask>;

export const NO_FACTS: Facts = new Map();
export const MAX_FACTS = 32;
const MAX_LINEAGE = 6;

/** A check for these on a split, resolved or decoded value speaks for what it came from too. */
export const INHERITED =
  maskOf("prototype-pollution", "path-traversal", "ssrf", "open-redirect") | ENCODED_TRAVERSAL;
const CONVERSION = /^(String|Number|str|toString|trim|strip|toLowerCase|lower)$/;
const REWRITING =
  /split|resolve|join|normal|norm_?path|relative|realpath|abspath|decode|unescape|parse|^(URL|Path|replace|slice|substr\w*)$|inside|within|subpath|common|contains/i;

/** A check's subject, and the values that it speaks for too. */
export function factsFrom([subject, cleared]: Check): Facts {
  if (!subject || !cleared) return NO_FACTS;
  const facts = new Map([[subject, cleared]]);
  for (const [node, mask] of facts) {
    const kept = keptBy(node, mask);
    if (!kept || facts.size >= MAX_FACTS) continue;
    for (const input of inputsOf(node))
      if (!isInert(input)) facts.set(input, (facts.get(input) ?? 0) | kept);
  }
  return facts;
}

function isDecoded({ origin }: Node): boolean {
  return origin?.type === "call" && DECODES.test(origin.call.name);
}

function keptBy(node: Node, mask: Mask): Mask {
  const { origin } = node;
  if (isDecoded(node) && mask & maskOf("path-traversal")) return mask | ENCODED_TRAVERSAL;
  if (origin?.type === "copy" || (origin?.type === "call" && CONVERSION.test(origin.call.name)))
    return mask;
  // That one piece is a known value says nothing of the rest.
  if (mask === EVERY_KIND || origin?.type === "member") return 0;
  if (origin?.type === "element") return mask;
  return origin?.type !== "call" || REWRITING.test(origin.call.name) ? mask & INHERITED : 0;
}

function inputsOf({ origin }: Node): Node[] {
  if (!origin) return [];
  if ("of" in origin) return [origin.of];
  if (origin.type === "text") return origin.parts;
  if (origin.type !== "call") return [];
  const { receiver, operands } = origin.call;
  const isModule =
    receiver?.values?.[0]?.kind === "api" && definitionOf(receiver).origin === undefined;
  return receiver && !(isModule && operands.length > 0) ? [receiver, ...operands] : operands;
}

/** A value and those that it was made from alone. A check before decoding says nothing after it. */
export function lineageOf(node: Node): Node[] {
  const lineage = [node];
  for (const each of lineage) {
    if (isDecoded(each)) break;
    const [only, another] = inputsOf(each).filter((input) => !isInert(definitionOf(input)));
    if (only && !another && lineage.length < MAX_LINEAGE) lineage.push(only);
  }
  return lineage;
}

export function union(all: Facts[]): Facts {
  const present = all.filter((facts) => facts.size > 0);
  if (present.length < 2) return present[0] ?? NO_FACTS;
  const merged = new Map<Node, Mask>();
  for (const facts of present) {
    for (const [node, mask] of facts) merged.set(node, (merged.get(node) ?? 0) | mask);
  }
  return merged;
}

export function intersection([first = NO_FACTS, ...others]: Facts[]): Facts {
  const shared = new Map<Node, Mask>();
  for (const [node, mask] of first) {
    const common = others.reduce((all, facts) => all & (facts.get(node) ?? 0), mask);
    if (common) shared.set(node, common);
  }
  return shared;
}
