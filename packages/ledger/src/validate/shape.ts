// Words the errors of the generated validators.
import { VALUE_TYPES, type ValueTypeName } from "@audit/contracts";
import type { ErrorObject } from "ajv";
import { tidyPath } from "../tidy-path.js";
import {
  type ProblemCode,
  pointerSegment,
  quote,
  quoteAll,
  type Report,
  valueAt,
} from "./problems.js";
import { indexOfRepeat } from "./repeats.js";

/** A generated validator. It keeps the errors of its last call. */
export type Shape = ((value: unknown) => boolean) & { errors?: ErrorObject[] | null };

/** The fields that the object at `pointer` lacked in the last call of `shape`. */
export function missingFields(shape: Shape, pointer = ""): string[] {
  return (shape.errors ?? [])
    .filter(({ keyword, instancePath }) => keyword === "required" && instancePath === pointer)
    .map(({ params }) => params.missingProperty);
}

/** Reports why `shape` has just refused `value`, once for each place. */
export function reportShape(shape: Shape, value: unknown, at: string, report: Report): void {
  const reported = new Set<string>();
  for (const error of shape.errors ?? []) {
    const found = valueAt(value, error.instancePath);
    const [code, message, child = ""] = explain(error, found, shape);
    const pointer = at + error.instancePath + child;
    if (!reported.has(pointer)) report(pointer, code, message);
    reported.add(pointer);
  }
}

type Explanation = [code: ProblemCode, message: string, child?: string];

function explain(error: ErrorObject, found: unknown, shape: Shape): Explanation {
  const { params } = error;
  const mustBe = (expected: string) => `must be ${expected}, but is ${quote(found)}`;
  switch (error.keyword) {
    case "required":
      return [
        "missing-field",
        `add the missing ${quoteAll(missingFields(shape, error.instancePath))}`,
      ];
    case "additionalProperties": {
      const field = params.additionalProperty;
      return [
        "unknown-field",
        `remove ${quote(field)}: no such field is allowed here`,
        pointerSegment(field),
      ];
    }
    case "type":
      return ["wrong-type", mustBe(`of type ${[params.type].flat().join(" or ")}`)];
    case "enum":
      return ["invalid-value", mustBe(`one of ${quoteAll(params.allowedValues)}`)];
    case "const":
      return ["invalid-value", mustBe(quote(params.allowedValue))];
    case "minimum":
      return ["invalid-value", mustBe(`${params.limit} or more`)];
    case "format":
      return ["invalid-value", explainFormat(params.format, String(found))];
    case "discriminator":
      return params.tagValue === undefined
        ? ["missing-field", `add the missing "verdict"`]
        : [
            "invalid-value",
            `must be "confirmed", "needs_validation" or "rejected", but is ${quote(params.tagValue)}`,
            "/verdict",
          ];
    case "minItems":
      return ["empty", "is empty: give it at least one item"];
    case "minProperties":
      return ["empty", 'is empty: give it a "local" or a "deployment" plan'];
    case "uniqueItems":
      return [
        "duplicate-item",
        "repeats an earlier item: remove it",
        `/${indexOfRepeat(found as unknown[])}`,
      ];
    default:
      return ["invalid-value", `cannot be ${quote(found)}`];
  }
}

function explainFormat(type: ValueTypeName, found: string): string {
  const tidy = type === "path" ? tidyPath(found) : found;
  if (tidy !== found) return `write ${quote(found)} as ${quote(tidy)} (--fix does this)`;
  return `must be ${VALUE_TYPES[type].description}, but is ${quote(found)}`;
}
