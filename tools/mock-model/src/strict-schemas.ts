import type { Schema } from "./exchange.js";
import type { Conversation } from "./protocols/protocol.js";

const NAMED_CHILDREN = ["properties", "$defs", "definitions"];
const PLAIN_CHILDREN = ["items", "anyOf", "oneOf", "allOf"];
const OPENAI_UNSUPPORTED = ["oneOf", "allOf", "not", "if", "patternProperties", "propertyNames"];
const ANTHROPIC_UNSUPPORTED = [
  ...["oneOf", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"],
  ...["minLength", "maxLength", "maxItems", "uniqueItems", "propertyNames"],
];

export function strictSchemas({ format, tools }: Conversation): Schema[] {
  return [format, ...tools].flatMap((part) => (part?.strict && part.schema ? [part.schema] : []));
}

function nodesOf(schema: Schema): Schema[] {
  const children = [
    ...NAMED_CHILDREN.flatMap((keyword) => Object.values(schema[keyword] ?? {})),
    ...PLAIN_CHILDREN.flatMap((keyword) => schema[keyword] ?? []),
  ];
  return [schema, ...children.flatMap((child) => nodesOf(child as Schema))];
}

function optionalNames(node: Schema): string[] {
  const required = (node.required ?? []) as string[];
  return Object.keys(node.properties ?? {}).filter((name) => !required.includes(name));
}

function commonObjection(root: Schema, unsupported: string[]): string | undefined {
  if (root.type !== "object") return "Invalid schema: the root must be an object.";
  for (const node of nodesOf(root)) {
    const keyword = unsupported.find((name) => name in node);
    if (keyword) return `Invalid schema: '${keyword}' is not permitted.`;
    if ([node.type].flat().includes("object") && node.additionalProperties !== false) {
      return "Invalid schema: 'additionalProperties' must be supplied and be false.";
    }
    if (!["type", "anyOf", "allOf", "$ref", "enum", "const"].some((name) => name in node)) {
      return "Invalid schema: every schema must have a 'type' key.";
    }
  }
  return undefined;
}

export function openaiObjection(root: Schema): string | undefined {
  const [optional] = nodesOf(root).flatMap(optionalNames);
  if (optional) return `Invalid schema: 'required' must include every key. Missing '${optional}'.`;
  return commonObjection(root, OPENAI_UNSUPPORTED);
}

export function anthropicObjection(root: Schema): string | undefined {
  const nodes = nodesOf(root);
  if (nodes.flatMap(optionalNames).length > 24) return "Too many optional parameters (limit: 24).";
  if (nodes.filter((node) => node.anyOf || Array.isArray(node.type)).length > 16) {
    return "Too many parameters with union types (limit: 16).";
  }
  if (nodes.some((node) => Number(node.minItems) > 1)) return "'minItems' must be 0 or 1.";
  if (nodes.some((node) => node.$ref === "#")) return "Recursive schemas are not supported.";
  return commonObjection(root, ANTHROPIC_UNSUPPORTED);
}
