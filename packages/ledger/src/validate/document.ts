// What ledgers and findings files have in common: a sorted array of entries, within limits.
import { groupDigits } from "@audit/contracts";
import { isObject } from "../values.js";
import { countValues, upstreamNote } from "./limits.js";
import { type Problem, ProblemList, quote, type Report, type Validation } from "./problems.js";

export interface DocumentFormat {
  /** What the entries are called: `coverage units`. */
  noun: string;
  /** Keys under which people wrap the array in an object. */
  wrappers: readonly string[];
  sortKey: string;
  maxMembers: number;
  upstream: { entries: number; values: number };
  /** Returns the check of one entry, which may remember the entries before it. */
  entryChecker(report: Report): (entry: unknown, at: string) => void;
}

export function validateDocument(value: unknown, format: DocumentFormat): Validation {
  if (!Array.isArray(value)) return refusal(explainRoot(value, format));
  const values = countValues(value, format.maxMembers);
  if (typeof values !== "number") return refusal(values);

  const problems = new ProblemList();
  checkOrder(value, format.sortKey, problems.report);
  const checkEntry = format.entryChecker(problems.report);
  for (let index = 0; index < value.length && !problems.isFull; index++) {
    checkEntry(value[index], `/${index}`);
  }

  const { upstream, noun } = format;
  const notes: string[] = [];
  if (value.length > upstream.entries) {
    notes.push(upstreamNote(`more than ${groupDigits(upstream.entries)} ${noun}`));
  } else if (values > upstream.values) {
    notes.push(upstreamNote(`more than ${groupDigits(upstream.values)} JSON values`));
  }
  const errors = problems.toArray();
  return { valid: errors.length === 0, errors, notes };
}

function refusal(problem: Problem): Validation {
  return { valid: false, errors: [problem], notes: [] };
}

/** The key under which an object wraps the entries. */
export function wrapperKey(value: unknown, format: DocumentFormat): string | undefined {
  return isObject(value) ? format.wrappers.find((key) => Array.isArray(value[key])) : undefined;
}

function explainRoot(value: unknown, format: DocumentFormat): Problem {
  const expected = `must be a bare array of ${format.noun}`;
  const key = wrapperKey(value, format);
  if (key === undefined) {
    const isMetadata = isObject(value) && "run_status" in value;
    const found = isMetadata ? "run metadata: to check that, name its folder" : quote(value);
    return { pointer: "", code: "wrong-type", message: `${expected}, but is ${found}` };
  }
  const message = `${expected}, but is an object that wraps it: keep only the value of ${quote(key)}`;
  return { pointer: "", code: "wrapper", message };
}

function checkOrder(entries: readonly unknown[], sortKey: string, report: Report): void {
  let previous = "";
  for (let index = 0; index < entries.length; index++) {
    const entry = entries[index];
    const key = isObject(entry) ? entry[sortKey] : undefined;
    if (typeof key !== "string") continue;
    if (key < previous) {
      report(
        `/${index}`,
        "unsorted",
        `is out of order: sort the file by "${sortKey}", comparing code units (--fix does this)`,
      );
    }
    previous = key;
  }
}
