import { messageOf } from "@audit/contracts";
import { WorkflowError, type WorkflowErrorCode } from "../workflow-error.js";

/** A copy in the host's realm. What JSON would silently change, such as a Map or NaN, is refused. */
export function plainJson(value: unknown, what: string, code: WorkflowErrorCode): unknown {
  function refuseLossy(this: Record<string, unknown>, key: string, converted: unknown) {
    const original = this[key];
    const kind = Object.prototype.toString.call(original).slice("[object ".length, -1);
    const isPlain = /^(?:Object|Array|String|Boolean|Null|Undefined)$/.test(kind);
    if (isPlain || Number.isFinite(original)) return converted;
    const found = kind === "Number" ? original : `a ${kind}`;
    throw new Error(key === "" ? `it is ${found}` : `"${key}" is ${found}`);
  }
  try {
    return JSON.parse(JSON.stringify(value ?? null, refuseLossy));
  } catch (error) {
    const [cause] = messageOf(error).split("\n");
    throw new WorkflowError(code, `${what} must be plain JSON, but ${cause}.`);
  }
}
