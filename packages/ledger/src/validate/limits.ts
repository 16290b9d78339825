import { groupDigits } from "@audit/contracts";
import { type Problem, pointerSegment } from "./problems.js";

const MEBIBYTE = 1024 * 1024;

/** All inclusive. */
export const LIMITS = {
  bytes: 256 * MEBIBYTE,
  /** Units of a ledger, or records of a findings file. */
  entries: 500_000,
  values: 25_000_000,
  depth: 64,
  /** Items of any array but the root, and members of an object in a ledger. */
  width: 1000,
} as const;

/** The limits of the security-audit-skill validators that we go beyond. */
export const UPSTREAM_LIMITS = {
  bytes: 5 * MEBIBYTE,
  units: 10_000,
  findings: 1000,
  ledgerValues: 500_000,
} as const;

export function upstreamNote(what: string): string {
  return `the security-audit-skill validators refuse ${what}`;
}

export const TOO_DEEP = `is nested more than ${LIMITS.depth} levels deep: flatten it`;

export function tooMany(limit: number, things: string): string {
  return `has more than ${groupDigits(limit)} ${things}: split it`;
}

/** The number of values in a document, or the first limit that it breaks. Ends on a cycle too. */
export function countValues(root: object, maxMembers: number): number | Problem {
  let values = 1;

  /** Pointers are built on the way out, so that a sound document costs none. */
  function visit(container: object, depth: number): Problem | undefined {
    if (depth > LIMITS.depth) return breach(TOO_DEEP);
    const isArray = Array.isArray(container);
    const children: unknown[] = isArray ? container : Object.values(container);
    const most = isArray ? (depth === 1 ? LIMITS.entries : LIMITS.width) : maxMembers;
    if (children.length > most) return breach(tooMany(most, isArray ? "items" : "fields"));
    values += children.length;
    if (values > LIMITS.values)
      return breach(
        `takes the document past ${groupDigits(LIMITS.values)} values: split the document`,
      );
    for (let index = 0; index < children.length; index++) {
      const child = children[index];
      if (typeof child !== "object" || child === null) continue;
      const problem = visit(child, depth + 1);
      if (!problem) continue;
      const key = isArray ? index : (Object.keys(container)[index] ?? "");
      return { ...problem, pointer: pointerSegment(key) + problem.pointer };
    }
    return undefined;
  }

  return visit(root, 1) ?? values;
}

function breach(message: string): Problem {
  return { pointer: "", code: "limit", message };
}
