import type { SyntaxNode } from "@audit/source";
import type {
  Constant,
  Declaration,
  FunctionTerm,
  Operator,
  Parameter,
  Span,
  Term,
} from "./term.js";

const NO_NAMES: readonly string[] = [];

export const NOTHING = literal(null);
/** A value about which nothing is known. */
export const UNKNOWN = operation("other");

export function literal(value: Constant): Term {
  return { type: "literal", value };
}

export function name(text: string, line = 0): Term {
  return { type: "name", name: text, line };
}

export function member(object: Term, property: string, line = 0): Term {
  return { type: "member", object, name: property, line };
}

export function index(object: Term, key: Term, line: number): Term {
  return key.type === "literal" && typeof key.value === "string"
    ? member(object, key.value, line)
    : { type: "index", object, key, line };
}

export function call(callee: Term, operands: Term[], line: number): Term {
  return { type: "call", callee, operands, line };
}

/** A copy, so that the syntax tree can be freed. */
export function spanOf(node: SyntaxNode | undefined): Span | undefined {
  return node && { start: node.start, end: node.end };
}

/** Copies the fields of one object to another. */
export function mixIn(target: Term, source: Term, line: number): Term {
  return call(name("<mix-in>"), [target, source], line);
}

export function operation(operator: Operator, ...operands: Term[]): Term {
  return { type: "operation", operator, operands };
}

export function assign(target: Term, value: Term, declares?: Declaration): Term {
  return { type: "assign", target, value, declares };
}

export function block(body: Term[], hoisted = NO_NAMES): Term {
  return { type: "block", body, hoisted };
}

/** A block that opens no scope. */
export function sequence(body: Term[]): Term {
  return { type: "block", body, hoisted: undefined };
}

export function branch(test: Term, whenTrue: Term, whenFalse = NOTHING): Term {
  return { type: "if", test, whenTrue, whenFalse, isStatement: false };
}

/** A branch whose value nobody uses. */
export function when(test: Term, whenTrue: Term, whenFalse = NOTHING): Term {
  return { type: "if", test, whenTrue, whenFalse, isStatement: true };
}

/** One of several, by a choice that the analysis does not follow. */
export function either(first: Term, second: Term): Term {
  return branch(UNKNOWN, first, second);
}

export function loop(...body: Term[]): Term {
  return { type: "loop", body: block(body) };
}

export function exit(how: "return" | "throw" | "jump", value = NOTHING): Term {
  return { type: "exit", how, value };
}

export function routine(
  { line }: SyntaxNode,
  title: string,
  form: FunctionTerm["form"],
  parameters: Parameter[],
  body: Term,
): FunctionTerm {
  return { type: "function", name: title, parameters, body, form, line };
}

/** Spells every comparison with `==`, `<`, `in` and `!`, so that guards have few shapes. */
export function binary(operator: string, left: Term, right: Term, line: number): Term {
  switch (operator) {
    case "+":
    case ".":
      return {
        type: "text",
        parts: [...(left.type === "text" ? left.parts : [left]), right],
        line,
      };
    case "&&":
    case "and":
      return operation("&&", left, right);
    case "||":
    case "or":
    case "??":
      return operation("||", left, right);
    case "==":
    case "===":
    case "is":
      return operation("==", left, right);
    case "!=":
    case "!==":
    case "is not":
      return operation("!", operation("==", left, right));
    case "<":
      return operation("<", left, right);
    case ">":
      return operation("<", right, left);
    case "<=":
      return operation("!", operation("<", right, left));
    case ">=":
      return operation("!", operation("<", left, right));
    case "in":
      return operation("in", left, right);
    case "not in":
      return operation("!", operation("in", left, right));
    default:
      return operation("other", left, right);
  }
}

export function unary(operator: string, operand: Term): Term {
  if (operator === "-" && operand.type === "literal") return literal(-Number(operand.value));
  const known = operator === "!" || operator === "~" || operator === "typeof";
  return operation(known ? operator : "other", operand);
}

/** The class whose members are being lowered, and its parent. */
export const OWN_CLASS = name("<class>");
export const PARENT_CLASS = name("<parent>");

/** A class is its constructor, with the members on its prototype. */
export function classOf(
  node: SyntaxNode,
  title: string,
  parent: Term | undefined,
  initialiser: FunctionTerm | undefined,
  members: Term[],
): Term {
  const forward = call(PARENT_CLASS, [{ type: "spread", of: name("all") }], node.line);
  const made =
    initialiser ?? routine(node, title, "function", [{ name: "all", rest: true }], forward);
  return block([
    assign(PARENT_CLASS, parent ?? NOTHING, "constant"),
    assign(OWN_CLASS, { ...made, name: title, form: "constructor" }, "constant"),
    parent ? call(name("inherits"), [OWN_CLASS, PARENT_CLASS], node.line) : NOTHING,
    ...members,
    OWN_CLASS,
  ]);
}

const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t", f: "\f", v: "\v", 0: "\0" };

/** The text that a string literal's body stands for. Python keeps an unknown escape's backslash. */
export function unescaped(body: string, keepsUnknown = false): string {
  if (!body.includes("\\")) return body;
  return body.replace(/\\(?:x(\w\w)|u(\w{4})|(.))/gs, (whole, short, long, single?: string) => {
    if (single === undefined) return String.fromCharCode(Number.parseInt(short ?? long, 16));
    return ESCAPES[single] ?? (keepsUnknown && !"\\'\"".includes(single) ? whole : single);
  });
}
