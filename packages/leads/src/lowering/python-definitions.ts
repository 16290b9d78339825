import type { SyntaxNode } from "@audit/source";
import { field, lower } from "./python.js";
import type { FunctionTerm, Parameter, Term } from "./term.js";
import * as t from "./terms.js";

const INERT_TYPE = /^(int|float|bool|(uuid\.)?UUID|date|datetime)$/;

export function lowerFunction(node: SyntaxNode, isMethod = false): FunctionTerm {
  const parameters = (node.child("parameters")?.children ?? [])
    .filter(({ type }) => !type.endsWith("_separator"))
    .map(lowerParameter);
  const receiver = isMethod ? parameters.shift() : undefined;
  const body = node.type === "lambda" ? t.exit("return", field(node, "body")) : field(node, "body");
  const bind = receiver ? t.assign(t.name(receiver.name), t.name("this"), "constant") : t.NOTHING;
  const title = node.child("name")?.text ?? "";
  return t.routine(node, title, "function", parameters, t.sequence([bind, body]));
}

function lowerParameter(node: SyntaxNode): Parameter {
  const name = (node.child("name") ?? (node.child("type") ? node.children[0] : node))?.text ?? "";
  const injected = /\b(Depends|Security)\(/.test(node.text);
  return {
    name: name.replace(/^\*+/, ""),
    rest: name.startsWith("*"),
    inert: injected || INERT_TYPE.test(node.child("type")?.text ?? ""),
  };
}

export function lowerClass(node: SyntaxNode): Term {
  const prototype = t.member(t.OWN_CLASS, "prototype");
  const members = [t.mixIn(t.OWN_CLASS, prototype, node.line)];
  const add = (name: string, value: Term) =>
    members.push(t.assign(t.member(prototype, name), value));
  let initialiser: FunctionTerm | undefined;
  for (const item of node.child("body")?.children ?? []) {
    const definition = item.child("definition") ?? item;
    const attribute = item.children[0]?.type === "assignment" ? item.children[0] : undefined;
    if (attribute) add(attribute.child("left")?.text ?? "", field(attribute, "right"));
    else if (definition.type !== "function_definition") members.push(lower(item));
    else {
      const has = (decorator: string) =>
        item.children.some((child) => child.type === "decorator" && child.text === decorator);
      const method = lowerFunction(definition, !has("@staticmethod"));
      if (method.name === "__init__") initialiser = method;
      else if (!has("@property")) add(method.name, method);
      else add(method.name, t.call(t.member(method, "call"), [prototype], item.line));
    }
  }
  if (initialiser) add("__init__", t.OWN_CLASS);
  const parent = node.child("superclasses")?.children.at(-1);
  const title = node.child("name")?.text ?? "";
  return t.classOf(node, title, parent && lower(parent), initialiser, members);
}

export function lowerImport(node: SyntaxNode): Term {
  const from = node.child("module_name")?.text;
  const module = (specifier: string): Term => ({ type: "import", specifier, line: node.line });
  const bind = (name: string, value: Term) => t.assign(t.name(name), value, "function");
  const bindings = node.childrenIn("name").map((item) => {
    const name = (item.child("name") ?? item).text;
    const alias = item.child("alias")?.text;
    if (from !== undefined) {
      // The name may be an attribute of the module, or a module below it.
      const below = module(from.endsWith(".") ? from + name : `${from}.${name}`);
      return bind(alias ?? name, t.either(t.member(module(from), name, node.line), below));
    }
    if (alias) return bind(alias, module(name));
    const [top = name, ...rest] = name.split(".");
    const path = rest.reduce((object, part) => t.member(object, part), t.name(top));
    return t.sequence([
      bind(top, module(top)),
      rest.length > 0 ? t.assign(path, module(name)) : t.NOTHING,
    ]);
  });
  return t.sequence(bindings);
}
