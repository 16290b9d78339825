import type { SyntaxNode } from "@audit/source";
import { ROLE_OF } from "./grammar.js";
import type { Parameter, Term } from "./term.js";
import * as t from "./terms.js";

const INERT_TYPE =
  /^\??([iu](8|16|32|64|128|size)|u?int\d*|Integer|long|Long|short|float\d*|double|decimal|bool(ean)?|Boolean|Guid|UUID|size_t)\??$/;
const REQUEST_TYPE = /\b(\w*Request(Base)?|(gin|echo)\.Context|fiber\.Ctx)$/;
const RESPONSE_TYPE = /\b(ResponseWriter|HttpServletResponse)$/;

/** Lowers a node of Go, Java, PHP, Ruby, Rust, C# or C and C++, by the role of its type. */
export function lower(node: SyntaxNode | undefined): Term {
  if (!node) return t.NOTHING;
  const { line, children } = node;
  const field = (...names: string[]) => lower(first(node, names));
  const role = node.field === "block" ? "function" : ROLE_OF.get(node.type);
  switch (role) {
    case "name":
      return t.name(node.text, line);
    case "member":
      return t.member(lower(children[0]), nameIn(children.at(-1)), line);
    case "index":
      return t.index(lower(children[0]), lower(children.at(-1)), line);
    case "call":
      return lowerCall(node);
    case "keyword":
      return t.call(t.name(`<${node.type.split("_")[0]}>`), [lowerString(node)], line);
    case "string":
      return lowerString(node);
    case "number":
      return t.literal(Number(node.text));
    case "true":
    case "false":
      return t.literal(role === "true");
    case "binary":
      return t.binary(node.child("operator")?.type ?? "", field("left"), field("right"), line);
    case "unary":
      return /^(!|not\b)/.test(node.text)
        ? t.unary("!", lower(children.at(-1)))
        : lower(children.at(-1));
    case "cast":
      return INERT_TYPE.test(node.child("type")?.text ?? "")
        ? t.operation("other", field("value"))
        : field("value");
    case "assign":
      return lowerAssignment(node);
    case "function":
      return lowerFunction(node);
    case "if":
    case "unless": {
      const test = role === "if" ? field("condition") : t.unary("!", field("condition"));
      const rest = t.sequence(node.childrenIn("alternative").map(lower));
      return t.sequence([field("initializer"), t.branch(test, field("consequence", "body"), rest)]);
    }
    case "each": {
      const [all, item] = [
        first(node, ["right", "value"]),
        first(node, ["left", "name", "pattern", "declarator"]),
      ];
      const each = t.index(lower(all ?? children[0]), t.NOTHING, line);
      return t.loop(...bind(item ?? children[1], each), field("body"));
    }
    case "loop":
      return t.loop(t.sequence(children.map(lower)));
    case "optional":
      return t.either(t.sequence(children.map(lower)), t.NOTHING);
    case "return":
    case "throw":
    case "jump":
      return t.exit(role, lower(children[0]));
    case "list":
      return { type: "list", items: children.map(lower), line };
    case "ignored":
      return t.NOTHING;
    default:
      return children.length === 1 ? lower(children[0]) : t.sequence(children.map(lower));
  }
}

function first(node: SyntaxNode, fields: string[]): SyntaxNode | undefined {
  return node.children.find(({ field }) => field !== undefined && fields.includes(field));
}

function nameIn(node: SyntaxNode | undefined): string {
  return (node?.type.startsWith("generic_") ? node.children[0] : node)?.text ?? "";
}

/** The variables in a pattern or a declarator. */
function namesIn(node: SyntaxNode | undefined): string[] {
  if (!node || node.field === "type") return [];
  if (ROLE_OF.get(node.type) === "name") return [node.text];
  const inner = first(node, ["declarator", "name", "pattern"]);
  return inner ? namesIn(inner) : node.children.flatMap(namesIn);
}

function bind(pattern: SyntaxNode | undefined, value: Term): Term[] {
  const held = t.name("<value>");
  const names = namesIn(pattern).map((name) => t.assign(t.name(name), held, "function"));
  return [t.assign(held, value, "function"), ...names];
}

function lowerAssignment(node: SyntaxNode): Term {
  const [head, ...rest] = node.children.filter(
    ({ field }) => field !== "type" && field !== "operator",
  );
  const target = first(node, ["left", "name", "pattern", "declarator"]) ?? head;
  const given = first(node, ["right", "value"]) ?? rest.at(-1);
  const single =
    target?.type === "expression_list" && target.children.length === 1
      ? target.children[0]
      : target;
  const value = lower(given?.type === "expression_list" ? given.children[0] : given);
  const operator = node.child("operator")?.type.slice(0, -1);
  if (operator) return t.assign(lower(single), t.binary(operator, lower(single), value, node.line));
  const role = ROLE_OF.get(single?.type ?? "");
  return role === "member" || role === "index"
    ? t.assign(lower(single), value)
    : t.sequence(bind(target, value));
}

function lowerString(node: SyntaxNode): Term {
  const parts = node.children.flatMap((part): Term | Term[] => {
    if (/content$|fragment$|^escape/.test(part.type)) return t.literal(part.text);
    if (part.type === "interpolation")
      return part.children.filter(({ type }) => !type.startsWith("interpolation")).map(lower);
    return /_(start|end|quote)$/.test(part.type) ? [] : lower(part);
  });
  if (parts.length > 1 || (parts[0] && parts[0].type !== "literal"))
    return { type: "text", parts, line: node.line };
  return parts[0] ?? t.literal(node.text.replace(/^[:@]?["']?|["']$/g, ""));
}

function lowerCall(node: SyntaxNode): Term {
  const { line, children } = node;
  const list =
    node.child("arguments") ??
    children.find(({ type }) => type === "arguments" || type === "token_tree");
  const receiver = first(node, ["object", "receiver", "scope"]);
  const target = first(node, ["function", "name", "method", "macro", "type"]) ?? children[0];
  const plain = target?.type.startsWith("generic_") ? target.children[0] : target;
  const callee = receiver ? t.member(lower(receiver), nameIn(target), line) : lower(plain);
  const operands = [...(list?.children ?? []), ...node.childrenIn("block")].map(lower);
  // Rust's `format!("{name}")` names its values in the text.
  const named =
    list?.type === "token_tree" ? (list.children[0]?.text.match(/(?<=\{)\w+/g) ?? []) : [];
  operands.push(...named.map((name) => t.name(name, line)));
  if (callee.type === "name" && callee.name === "raise")
    return t.exit("throw", t.sequence(operands));
  const call: Term = {
    type: "call",
    callee,
    operands,
    span: t.spanOf(list),
    line: receiver ? (target?.line ?? line) : line,
  };
  const [buffer] = operands;
  const fills =
    buffer?.type === "name" &&
    /^(sn?printf|str[nl]?(cpy|cat)|memcpy|fgets)$/.test(target?.text ?? "");
  return fills ? t.assign(buffer, call) : call;
}

function lowerFunction(node: SyntaxNode): Term {
  let head = node;
  for (
    let inner = head.child("declarator");
    inner && !head.child("parameters");
    inner = inner.child("declarator")
  )
    head = inner;
  const list = head.child("parameters");
  const declared = list && ROLE_OF.get(list.type) === "name" ? [list] : (list?.children ?? []);
  const parameters = declared
    .filter(({ type }) => type !== "self_parameter")
    .flatMap(lowerParameter);
  const body = node.child("body");
  // In Ruby and Rust, and in any lambda, the last expression is the result.
  const yieldsLast = !/^(function_de\w+|\w+_declaration|func_literal)$/.test(node.type);
  const title =
    /\w*$/.exec((first(head, ["name", "declarator"])?.text ?? "").slice(-200))?.[0] ?? "";
  return t.routine(
    node,
    title,
    "arrow",
    parameters,
    yieldsLast ? t.exit("return", lower(body)) : lower(body),
  );
}

function lowerParameter(node: SyntaxNode): Parameter[] {
  const type = node.child("type")?.text ?? "";
  const names =
    node.childrenIn("name").length > 1
      ? node.childrenIn("name").map(({ text }) => text)
      : namesIn(node).slice(0, 1);
  const role = REQUEST_TYPE.test(type)
    ? "request"
    : RESPONSE_TYPE.test(type)
      ? "response"
      : undefined;
  return names.map((name) => ({
    name,
    inert: INERT_TYPE.test(type) || /^(State|Data|Extension)<|^Model$|Principal$/.test(type),
    role,
  }));
}
