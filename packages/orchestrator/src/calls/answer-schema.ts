import { type JsonSchema, messageOf } from "@audit/contracts";
import { digest } from "@audit/contracts/node";
import type { Ajv, ErrorObject, ValidateFunction } from "ajv";
import { toJSONSchema, type ZodType } from "zod";
import type { Checked } from "../agent-options.js";
import { WorkflowError } from "../workflow-error.js";

type Validate = (answer: unknown) => Checked<unknown> | Promise<Checked<unknown>>;

export interface AnswerSchema {
  /** Draft 7, as it is sent. */
  json: JsonSchema;
  digest: string;
  bytes: number;
  /** Rejects where the schema itself is faulty, so await it before paying for an answer. */
  validator: Promise<Validate>;
}

const converted = new WeakMap<object, AnswerSchema>();
/** By digest, because scripts write the same schema anew for every call. */
const compiled = new Map<string, ValidateFunction>();
let loadingAjv: Promise<Ajv> | undefined;

export function answerSchemaOf(schema: ZodType | JsonSchema): AnswerSchema {
  const known = converted.get(schema);
  if (known) return known;
  const { $schema: _, ...json } = isZod(schema) ? fromZod(schema) : schema;
  if (json.type !== "object") throw unsupported('its root must have type "object"');
  const text = JSON.stringify(json);
  const hash = digest(text);
  const validator = isZod(schema) ? zodValidator(schema) : jsonValidator(text, hash);
  const result = { json, digest: hash, bytes: text.length, validator };
  converted.set(schema, result);
  return result;
}

export function unsupported(cause: string): WorkflowError {
  return new WorkflowError("UNSUPPORTED_SCHEMA", `The schema cannot be used: ${cause}.`);
}

/** By shape, since a workflow may bring its own copy of zod. */
function isZod(schema: ZodType | JsonSchema): schema is ZodType {
  return typeof schema.safeParseAsync === "function";
}

function fromZod(schema: ZodType): JsonSchema {
  try {
    return toJSONSchema(schema, { target: "draft-7", io: "input" });
  } catch (error) {
    throw unsupported(messageOf(error));
  }
}

async function zodValidator(schema: ZodType): Promise<Validate> {
  return async (answer) => {
    const parsed = await schema.safeParseAsync(answer);
    if (parsed.success) return { value: parsed.data };
    return { problems: parsed.error.issues.map(({ path, message }) => problemAt(path, message)) };
  };
}

async function jsonValidator(text: string, hash: string): Promise<Validate> {
  loadingAjv ??= import("ajv").then(
    ({ default: { Ajv } }) =>
      new Ajv({ allErrors: true, strict: false, validateFormats: false, addUsedSchema: false }),
  );
  const ajv = await loadingAjv;
  try {
    const validate = compiled.get(hash) ?? ajv.compile(JSON.parse(text));
    compiled.set(hash, validate);
    return (answer) =>
      validate(answer) ? { value: answer } : { problems: (validate.errors ?? []).map(describe) };
  } catch (error) {
    throw unsupported(messageOf(error));
  }
}

function describe({ instancePath, message, params }: ErrorObject): string {
  const detail = params.additionalProperty ?? params.allowedValues;
  const text = detail === undefined ? `${message}` : `${message}: ${JSON.stringify(detail)}`;
  return problemAt(instancePath.split("/").slice(1), text);
}

function problemAt(path: readonly PropertyKey[], message: string): string {
  return `${path.length > 0 ? path.map(String).join(".") : "The answer"}: ${message}.`;
}
