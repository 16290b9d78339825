import { isObject } from "../values.js";

/** Up to this length, comparing every pair is quicker than hashing. */
const SHORT = 8;

/** The first item that equals an earlier one, or -1. Items are strings or flat objects. */
export function indexOfRepeat(items: readonly unknown[]): number {
  if (items.length > SHORT) return indexOfRepeatedIdentity(items);
  for (let later = 1; later < items.length; later++) {
    for (let earlier = 0; earlier < later; earlier++) {
      if (areEqual(items[earlier], items[later])) return later;
    }
  }
  return -1;
}

function indexOfRepeatedIdentity(items: readonly unknown[]): number {
  const seen = new Set<unknown>();
  return items.findIndex((item) => {
    const identity = isFlatObject(item) ? JSON.stringify(item, Object.keys(item).sort()) : item;
    return seen.size === seen.add(identity).size;
  });
}

/** Any other object fails its shape, and could be too deep or too wide to write out. */
function isFlatObject(item: unknown): item is object {
  return isObject(item) && Object.values(item).every((value) => value !== Object(value));
}

function areEqual(first: unknown, second: unknown): boolean {
  if (typeof first === "string" || !isObject(first) || !isObject(second)) return first === second;
  for (const key in first) if (first[key] !== second[key]) return false;
  return Object.keys(first).length === Object.keys(second).length;
}
