import { groupDigits, terminalText, truncate } from "@audit/contracts";
import { isObject } from "../values.js";

/** Stable: a code is never renamed or given another meaning. */
export type ProblemCode =
  // Reading
  | "unreadable"
  | "empty-file"
  | "encoding"
  | "syntax"
  | "limit"
  // Shape
  | "wrapper"
  | "older-form"
  | "partial-units"
  | "wrong-type"
  | "missing-field"
  | "unknown-field"
  | "invalid-value"
  | "empty"
  | "duplicate-item"
  // Rules that relate fields
  | "unsorted"
  | "wrong-id"
  | "duplicate-id"
  | "id-collision"
  | "duplicate-labels"
  | "lifecycle-mismatch"
  | "block-conflict"
  | "status-mismatch"
  | "path-union"
  | "artifact-location"
  | "artifact-reused"
  | "wave-order"
  | "agent-reused"
  | "duplicate-fingerprint"
  | "trace-order"
  | "severity-above-impact"
  // Run folders
  | "unlinked-finding"
  | "unverified-candidate"
  | "unproven-confirmation"
  | "missing-artifact"
  | "unfinished-unit"
  | "missing-source-file"
  | "missing-source-line";

export interface Problem {
  /** A JSON pointer. A missing field is reported at its parent. */
  pointer: string;
  code: ProblemCode;
  /** Says how to mend it. Quoted input is shortened and has no control codes. */
  message: string;
}

export interface Validation {
  valid: boolean;
  /** At most 100. Many of one kind are folded into the first. */
  errors: Problem[];
  /** Not faults: reasons why the security-audit-skill validators would refuse this input. */
  notes: string[];
}

export type Report = (pointer: string, code: ProblemCode, message: string) => void;

export const MAX_ERRORS = 100;
const MAX_QUOTE_LENGTH = 256;
/** One of these explains the whole file, however many entries show it. */
const CAUSES: ReadonlySet<ProblemCode> = new Set(["unsorted", "older-form", "partial-units"]);
/** More problems than this with the same message are listed as one. */
const MAX_ALIKE = 5;

export class ProblemList {
  readonly #groups = new Map<string, { first: Problem[]; count: number }>();

  readonly report: Report = (pointer, code, message) => {
    const key = CAUSES.has(code) ? code : message;
    const group = this.#groups.get(key) ?? { first: [], count: 0 };
    if (group.count === 0 && this.isFull) return;
    this.#groups.set(key, group);
    if (++group.count <= MAX_ALIKE) group.first.push({ pointer, code, message });
  };

  get isFull(): boolean {
    return this.#groups.size >= MAX_ERRORS;
  }

  toArray(): Problem[] {
    return [...this.#groups.values()]
      .flatMap(({ first, count }) => {
        const [head, ...rest] = first;
        if (!head || count <= (CAUSES.has(head.code) ? 1 : MAX_ALIKE)) return first;
        const places = rest.map(({ pointer }) => locationOf(pointer));
        if (count > first.length) places.push("…");
        const others = `Also at ${groupDigits(count - 1)} more: ${places.join(", ")}`;
        return { ...head, message: `${head.message}. ${others}` };
      })
      .slice(0, MAX_ERRORS);
  }
}

export function pointerSegment(key: string | number): string {
  return `/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`;
}

export function keysOf(pointer: string): string[] {
  const segments = pointer.split("/").slice(1);
  return segments.map((segment) => segment.replaceAll("~1", "/").replaceAll("~0", "~"));
}

export function valueAt(root: unknown, pointer: string): unknown {
  return keysOf(pointer).reduce((value, key) => Reflect.get(Object(value), key), root);
}

/** `/3/local_checks/0` as `$[3].local_checks[0]`. */
export function locationOf(pointer: string): string {
  const steps = keysOf(pointer).map((key) => {
    if (/^\d{1,16}$/.test(key)) return `[${key}]`;
    return /^\w{1,64}$/.test(key) ? `.${key}` : `[${quote(key)}]`;
  });
  return `$${steps.join("")}`;
}

/** A value from the input, fit for a message. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return "an array";
  if (isObject(value)) return "an object";
  if (typeof value !== "string") return String(value);
  return terminalText(JSON.stringify(truncate(value, MAX_QUOTE_LENGTH))).replace(
    /\p{Default_Ignorable_Code_Point}/gu,
    (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`,
  );
}

export function quoteAll(values: readonly unknown[], most = 20): string {
  const shown = values.slice(0, most).map(quote).join(", ");
  return values.length > most ? `${shown} and ${groupDigits(values.length - most)} more` : shown;
}
