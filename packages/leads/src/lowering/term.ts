/** The one small language that every grammar is lowered to. Statements are terms too. */
export type Term =
  | { type: "name"; name: string; line: number }
  | { type: "literal"; value: Constant }
  | { type: "member"; object: Term; name: string; line: number }
  | { type: "index"; object: Term; key: Term; line: number }
  | CallTerm
  | { type: "spread"; of: Term }
  /** Concatenation, interpolation or formatting. */
  | { type: "text"; parts: Term[]; line: number }
  | { type: "operation"; operator: Operator; operands: Term[] }
  | { type: "object"; entries: Entry[]; line: number }
  | { type: "list"; items: Term[]; line: number }
  | FunctionTerm
  | { type: "import"; specifier: string; line: number }
  /** The target may be an object or a list, which destructures. */
  | { type: "assign"; target: Term; value: Term; declares: Declaration | undefined }
  /** Its value is that of its last term. With `hoisted` names, even none, it opens a scope. */
  | { type: "block"; body: Term[]; hoisted: readonly string[] | undefined }
  | { type: "if"; test: Term; whenTrue: Term; whenFalse: Term; isStatement: boolean }
  | { type: "loop"; body: Term }
  | { type: "exit"; how: "return" | "throw" | "jump"; value: Term };

export type Constant = string | number | boolean | null;
export type Declaration = "constant" | "block" | "function";
/** `other` yields a number or the like, which carries no text. */
export type Operator = "!" | "&&" | "||" | "==" | "<" | "~" | "in" | "typeof" | "other";

/** An entry without a key is a spread, or has a computed key. */
export interface Entry {
  key: string | undefined;
  value: Term;
}

/** Where a call's arguments are in its file's text. */
export interface Span {
  start: number;
  end: number;
}

export interface CallTerm {
  type: "call";
  callee: Term;
  operands: Term[];
  keywords?: Entry[];
  constructs?: boolean;
  span?: Span;
  line: number;
}

export interface Parameter {
  name: string;
  rest?: boolean;
  /** Its declared type is a number or the like. */
  inert?: boolean;
  /** What its type or annotation says it holds. `input` is a part of a request, as with `@Body()`. */
  role?: "request" | "response" | "input";
}

export interface FunctionTerm {
  type: "function";
  name: string;
  parameters: Parameter[];
  body: Term;
  /** An arrow shares the `this` around it. Calling a constructor yields an instance. */
  form: "function" | "arrow" | "constructor";
  /** A named function expression can call itself by that name. */
  knowsItsName?: boolean;
  line: number;
}
