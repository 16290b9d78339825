import { groupDigits } from "@audit/contracts";
import type { JsonObject } from "../values.js";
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
export const TOO_MANY_VALUES = `the document has more than ${groupDigits(LIMITS.values)} values: split it`;

export function tooMany(limit: number, things: string): string {
  return `has more than ${groupDigits(limit)} ${things}: split it`;
}

/** The number of values in a document, or the first limit that it breaks. Ends on a cycle too. */
export function countValues(root: object, maxMembers: number): number | Problem {
  let values = 1;

  // Pointers are built on the way out, so that a sound document costs none.
  function visit(container: object, depth: number): Problem | undefined {
    if (depth > LIMITS.depth) return breach(TOO_DEEP);
    if (values > LIMITS.values) return breach(TOO_MANY_VALUES);
    return Array.isArray(container)
      ? visitItems(container, depth)
      : visitMembers(container as JsonObject, depth);
  }

  function visitItems(items: unknown[], depth: number): Problem | undefined {
    const most = depth === 1 ? LIMITS.entries : LIMITS.width;
    if (items.length > most) return breach(tooMany(most, "items"));
    values += items.length;
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      const problem = typeof item === "object" && item !== null && visit(item, depth + 1);
      if (problem) return below(index, problem);
    }
    return undefined;
  }

  function visitMembers(object: JsonObject, depth: number): Problem | undefined {
    let members = 0;
    for (const key in object) {
      members++;
      const member = object[key];
      const problem = typeof member === "object" && member !== null && visit(member, depth + 1);
      if (problem) return below(key, problem);
    }
    values += members;
    return members > maxMembers ? breach(tooMany(maxMembers, "fields")) : undefined;
  }

  return visit(root, 1) ?? values;
}

function below(key: string | number, problem: Problem): Problem {
  return { ...problem, pointer: pointerSegment(key) + problem.pointer };
}

function breach(message: string): Problem {
  return { pointer: "", code: "limit", message };
}
