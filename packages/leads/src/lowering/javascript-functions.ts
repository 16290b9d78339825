import type { SyntaxNode } from "@audit/source";
import { field, keyOf, lower, lowerNamed } from "./javascript.js";
import type { FunctionTerm, Parameter, Term } from "./term.js";
import * as t from "./terms.js";

const INERT_TYPE = /^:\s*(number|boolean|bigint|Date)$/;
const REQUEST_DECORATOR = /^@(Body|Query|Param|Headers|Cookies|Args|QueryParam|BodyParam)\b/;

export function lowerFunction(node: SyntaxNode): FunctionTerm {
  const declared = node.child("parameters")?.children ?? node.childrenIn("parameter");
  const prologue: Term[] = [];
  const parameters = declared
    .filter((parameter) => parameter.child("pattern")?.type !== "this")
    .map((parameter, position) => lowerParameter(parameter, position, prologue));
  const body = node.child("body");
  const lowered = body?.type === "statement_block" ? lower(body) : t.exit("return", lower(body));
  return t.routine(
    node,
    keyOf(node.child("name")) ?? "",
    node.type === "arrow_function" ? "arrow" : "function",
    parameters,
    prologue.length > 0 ? t.sequence([...prologue, lowered]) : lowered,
  );
}

/** Destructuring, defaults and parameter properties become statements of the prologue. */
function lowerParameter(node: SyntaxNode, position: number, prologue: Term[]): Parameter {
  if (node.type === "identifier") return { name: node.text };
  const pattern = lower(node.child("pattern") ?? node);
  const target = pattern.type === "spread" ? pattern.of : pattern;
  const name = target.type === "name" ? target.name : `argument ${position + 1}`;
  const fallback = node.child("right") ?? node.child("value");
  const value = fallback ? t.either(t.name(name), lower(fallback)) : t.name(name);
  if (fallback || target.type !== "name") prologue.push(t.assign(target, value, "function"));
  if (node.children.some(({ type }) => type === "accessibility_modifier")) {
    prologue.push(t.assign(t.member(t.name("this"), name, node.line), t.name(name)));
  }
  return {
    name,
    rest: pattern.type === "spread",
    inert: INERT_TYPE.test(node.child("type")?.text ?? ""),
    role: REQUEST_DECORATOR.test(node.child("decorator")?.text ?? "") ? "input" : undefined,
  };
}

export function lowerClass(node: SyntaxNode): Term {
  const heritage = node.children.find(({ type }) => type === "class_heritage")?.children[0];
  const parent = heritage?.child("value") ? field(heritage, "value") : heritage && lower(heritage);
  let initialiser: FunctionTerm | undefined;
  const members: Term[] = [];
  for (const item of node.child("body")?.children ?? []) {
    const key = item.child("name") ?? item.child("property");
    const name = keyOf(key);
    if (name === "constructor" && item.child("body")) initialiser = lowerFunction(item);
    else if (name === undefined) members.push(lower(item));
    else members.push(lowerMember(item, name, key));
  }
  return t.classOf(node, node.child("name")?.text ?? "", parent, initialiser, members);
}

function lowerMember(item: SyntaxNode, name: string, key: SyntaxNode | undefined): Term {
  const modifiers = item.text.slice(0, (key?.start ?? item.start) - item.start);
  const owner = /\bstatic\b/.test(modifiers) ? t.OWN_CLASS : t.member(t.OWN_CLASS, "prototype");
  const value = item.child("body") ? lowerFunction(item) : lowerNamed(item.child("value"), key);
  // A field's arrow sees the instance as `this`, just as a method does.
  if (value.type === "function") value.form = "function";
  const target = t.member(owner, name, item.line);
  if (!/\bget\s+$/.test(modifiers)) return t.assign(target, value);
  return t.assign(target, t.call(t.member(value, "call"), [owner], item.line));
}
