// Turns the schemas of @audit/contracts into validators (src/generated) and the published JSON
// Schemas (dist/schemas), so that neither zod nor ajv is needed at run time.
import { mkdirSync, writeFileSync } from "node:fs";
import {
  coverageUnitSchema,
  findingRecordSchema,
  runMetadataSchema,
  VALUE_TYPES,
} from "@audit/contracts";
import { _, Ajv } from "ajv";
import standaloneCode from "ajv/dist/standalone/index.js";
import { z } from "zod";

function toJsonSchema(schema, override) {
  const { $schema, ...body } = z.toJSONSchema(schema, { target: "draft-7", override });
  return body;
}

function write(path, text) {
  const url = new URL(`../${path}`, import.meta.url);
  mkdirSync(new URL(".", url), { recursive: true });
  writeFileSync(url, text);
}

/** ajv reports a nullable value once, rather than once a branch, when it has a list of types. */
function simplifyForAjv({ jsonSchema }) {
  if (jsonSchema.oneOf) {
    Object.assign(jsonSchema, { type: "object", required: ["verdict"] });
    jsonSchema.discriminator = { propertyName: "verdict" };
  }
  const [value, other] = jsonSchema.anyOf ?? [];
  if (other?.type !== "null") return;
  delete jsonSchema.anyOf;
  Object.assign(jsonSchema, value, { type: [value.type, "null"] });
}

function compileValidators(schemas) {
  const ajv = new Ajv({
    allErrors: true,
    allowUnionTypes: true,
    discriminator: true,
    messages: false,
    validateSchema: false,
    formats: Object.fromEntries(Object.keys(VALUE_TYPES).map((name) => [name, () => true])),
    code: { source: true, esm: true, formats: _`VALUE_TESTS` },
  });
  // ajv's own keyword is quadratic for objects and needs its runtime.
  ajv.removeKeyword("uniqueItems").addKeyword({
    keyword: "uniqueItems",
    type: "array",
    code: (context) =>
      context.fail(_`${context.data}.length > 1 && indexOfRepeat(${context.data}) >= 0`),
  });
  for (const [name, schema] of Object.entries(schemas)) ajv.addSchema(schema, name);
  return standaloneCode(ajv, Object.fromEntries(Object.keys(schemas).map((name) => [name, name])));
}

/** Less code starts and warms up sooner, and a cap on the errors of one value bounds the memory. */
function slim(code) {
  return code
    .replace('"use strict";', "")
    .replace(/export const (\w+) =/g, "export const $1: (value: unknown) => boolean =")
    .replace(/schemaPath:"[^"]*",/g, "")
    .replace(
      /const (err\d+) = (\{[^;]*\});if\(vErrors === null\)\{vErrors = \[\1\];\}else \{vErrors.push\(\1\);\}/g,
      "if (errors < 1000) (vErrors ??= []).push($2);",
    );
}

/** The known fields in their canonical order, nested as in the schema. */
function layoutOf(schema) {
  if (schema.items) return layoutOf(schema.items);
  if (schema.oneOf) return Object.assign({}, ...schema.oneOf.map(layoutOf));
  if (!schema.properties) return null;
  return Object.fromEntries(
    Object.entries(schema.properties).map(([name, field]) => [name, layoutOf(field)]),
  );
}

/** Other validators do not know our formats, so the published schemas spell them out. */
function referToValueType({ jsonSchema }) {
  if (!jsonSchema.format) return;
  jsonSchema.$ref = `#/definitions/${jsonSchema.format}`;
  delete jsonSchema.format;
  delete jsonSchema.type;
}

function publish(name, body) {
  const text = JSON.stringify(body);
  const definitions = Object.entries(VALUE_TYPES)
    .filter(([type]) => text.includes(`#/definitions/${type}"`))
    .map(([type, { description, required, forbidden, maxLength }]) => [
      type,
      {
        description,
        type: "string",
        maxLength,
        pattern: required[0],
        not: { pattern: forbidden.join("|") },
      },
    ]);
  const schema = {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: `${name}.json`,
    description: "The shape only. audit-ledger also checks the rules that relate fields.",
    ...body,
    definitions: Object.fromEntries(definitions),
  };
  write(`dist/schemas/${name}.schema.json`, `${JSON.stringify(schema, null, 2)}\n`);
}

const unitShape = toJsonSchema(coverageUnitSchema, simplifyForAjv);
const recordShape = toJsonSchema(findingRecordSchema, simplifyForAjv);
const metadataShape = toJsonSchema(runMetadataSchema, simplifyForAjv);
write(
  "src/generated/shapes.ts",
  `// @ts-nocheck: written by scripts/compile-schemas.mjs
import { indexOfRepeat } from "../validate/repeats.js";
import { VALUE_TESTS } from "../values.js";
export const UNIT_LAYOUT = ${JSON.stringify(layoutOf(unitShape))};
export const RECORD_LAYOUT = ${JSON.stringify(layoutOf(recordShape))};
${slim(compileValidators({ unitShape, recordShape, metadataShape }))}
`,
);

publish("coverage-ledger", toJsonSchema(z.array(coverageUnitSchema), referToValueType));
publish("findings", toJsonSchema(z.array(findingRecordSchema), referToValueType));
publish("run-metadata", toJsonSchema(runMetadataSchema, referToValueType));
