import {
  DEVICE_SEGMENT,
  HIDDEN_CHARACTERS,
  MAX_REF_LENGTH,
  MAX_TEXT_LENGTH,
  truncate,
} from "@audit/contracts";
import { digest } from "@audit/contracts/node";
import { percentEscape, VALUE_TESTS } from "./values.js";

const BLANK = "(blank)";
const DIGEST_LENGTH = 16;
const HIDDEN = new RegExp(`[${HIDDEN_CHARACTERS}]`, "gu");
const FORBIDDEN_IN_PATH = new RegExp(
  String.raw`[%:\\${HIDDEN_CHARACTERS}]|^[~\s]|\s$|[. ](?=/|$)|(?<=^|/)(?=${DEVICE_SEGMENT}).`,
  "gu",
);

/** Any string as a legal label, reason, invariant or result. A legal one is unchanged. */
export function toText(value: string): string {
  const text = truncate(value.replace(/\p{Cs}/gu, "\ufffd").trim(), MAX_TEXT_LENGTH);
  return VALUE_TESTS.text(text) ? text : BLANK;
}

/** Any string as a legal canonical ref. A long one ends in a digest, so that it stays distinct. */
export function toRef(value: string): string {
  const ref = value.trim().replace(HIDDEN, percentEscape).normalize("NFC");
  if (ref.length <= MAX_REF_LENGTH) return ref || BLANK;
  return truncate(ref, MAX_REF_LENGTH - DIGEST_LENGTH) + digest(ref).slice(0, DIGEST_LENGTH);
}

/**
 * A real path, relative and with `/` separators, as the formats allow it. Only a name that they
 * forbid is percent-escaped: `routes/:id.ts` becomes `routes/%3Aid.ts`, and the root `%2E`.
 */
export function toInterchangePath(path: string): string {
  const segments = path.split("/").filter((segment) => segment !== "" && segment !== ".");
  const tidy = segments.join("/") || ".";
  return VALUE_TESTS.path(tidy) ? tidy : tidy.replace(FORBIDDEN_IN_PATH, percentEscape);
}

/** Undoes `toInterchangePath`. Escapes that it would not have written, as in `a%20b`, are kept. */
export function fromInterchangePath(path: string): string {
  try {
    const real = decodeURIComponent(path);
    return toInterchangePath(real) === path ? real : path;
  } catch {
    return path;
  }
}
