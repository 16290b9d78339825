// What JSON.parse cannot tell: where things are in the text. Loaded only when something is wrong.
import { type JSONPath, type JSONVisitor, printParseErrorCode, visit } from "jsonc-parser";
import { LIMITS, TOO_DEEP } from "../validate/limits.js";
import { keysOf, type ProblemCode, quote } from "../validate/problems.js";
import type { Position } from "./read-json.js";

const STOP = Symbol("stop");

/**
 * Visits strict JSON until a callback calls `stop`. False if the text is too deep to go on, as even
 * a shallow value's can be where a key is repeated.
 */
function scan(text: string, visitor: JSONVisitor): boolean {
  let depth = 0;
  const enter =
    (onBegin: JSONVisitor["onArrayBegin"]): JSONVisitor["onArrayBegin"] =>
    (...place) => {
      onBegin?.(...place);
      if (++depth > LIMITS.depth) stop();
    };
  const leave =
    (onEnd: JSONVisitor["onArrayEnd"]): JSONVisitor["onArrayEnd"] =>
    (...place) => {
      onEnd?.(...place);
      depth--;
    };
  const bounded = {
    ...visitor,
    onArrayBegin: enter(visitor.onArrayBegin),
    onObjectBegin: enter(visitor.onObjectBegin),
    onArrayEnd: leave(visitor.onArrayEnd),
    onObjectEnd: leave(visitor.onObjectEnd),
  };
  try {
    visit(text, bounded, { disallowComments: true });
  } catch (thrown) {
    if (thrown !== STOP) throw thrown;
  }
  return depth <= LIMITS.depth;
}

function stop(): never {
  throw STOP;
}

/** Pointers as a tree of keys, so that no long key is compared again for each value below it. */
interface Branch {
  pointer?: string;
  children: Map<string, Branch>;
}

function treeOf(pointers: readonly string[]): Branch {
  const root: Branch = { children: new Map() };
  for (const pointer of pointers) {
    let branch = root;
    for (const key of keysOf(pointer)) {
      const child = branch.children.get(key) ?? { children: new Map() };
      branch.children.set(key, child);
      branch = child;
    }
    branch.pointer = pointer;
  }
  return root;
}

/** Where the values at these pointers start. The text is valid JSON. */
export function locate(text: string, pointers: readonly string[]): Map<string, Position> {
  const wanted = new Set(pointers).size;
  const positions = new Map<string, Position>();
  const open: (Branch | undefined)[] = [];
  const see = (line: number, column: number, path: () => JSONPath) => {
    const branch =
      open.length === 0 ? treeOf(pointers) : open.at(-1)?.children.get(String(path().at(-1)));
    if (branch?.pointer === undefined) return branch;
    positions.set(branch.pointer, { line: line + 1, column: column + 1 });
    return positions.size === wanted ? stop() : branch;
  };
  const enter: JSONVisitor["onArrayBegin"] = (_offset, _length, ...place) =>
    void open.push(see(...place));
  const leave = () => void open.pop();
  scan(text, {
    onArrayBegin: enter,
    onObjectBegin: enter,
    onArrayEnd: leave,
    onObjectEnd: leave,
    onLiteralValue: (_value, _offset, _length, ...place) => void see(...place),
  });
  return positions;
}

interface SyntaxFault {
  code: ProblemCode;
  message: string;
  position?: Position;
}

export function explainSyntax(text: string): SyntaxFault {
  const fault: SyntaxFault = { code: "syntax", message: "is not valid JSON" };
  const isShallow = scan(text, {
    onError(error, offset, length, line, column) {
      fault.message += `: ${syntaxAdvice(printParseErrorCode(error), text, offset, length)}`;
      fault.position = { line: line + 1, column: column + 1 };
      stop();
    },
  });
  return isShallow ? fault : { code: "limit", message: TOO_DEEP };
}

function syntaxAdvice(error: string, text: string, offset: number, length: number): string {
  const token = text.slice(offset, offset + length);
  if (
    offset + length >= text.trimEnd().length &&
    !/[\]}]$/.test(token) &&
    error !== "InvalidSymbol"
  ) {
    return "it ends too early, as if cut off while being written";
  }
  if (token.startsWith("```")) return "remove the Markdown code fence around it";
  if (error === "InvalidCommentToken") return "remove the comment";
  // Such a file may be a secret that a link leads to, so none of it is quoted.
  if (!/^\s*[[{]/.test(text)) return 'it must start with "["';
  if (error === "EndOfFileExpected")
    return "more follows the first value; put all entries in one array";
  if (/^[\]}]$/.test(token) && text.slice(0, offset).trimEnd().endsWith(",")) {
    return `remove the comma before ${quote(token)}`;
  }
  return `${error.replace(/\B[A-Z]/g, " $&").toLowerCase()} at ${quote(token)}`;
}

/** What parsing this valid JSON and writing it again would lose, if anything. */
export function findLoss(text: string): string | undefined {
  let loss: string | undefined;
  const openObjects: Set<string>[] = [];
  const isShallow = scan(text, {
    onObjectBegin: () => void openObjects.push(new Set()),
    onObjectEnd: () => void openObjects.pop(),
    onObjectProperty(key, _offset, _length, line) {
      const keys = openObjects.at(-1);
      if (keys?.has(key))
        loss ??= `one value of the repeated key ${quote(key)} on line ${line + 1}`;
      keys?.add(key);
    },
    onLiteralValue(value, offset, length, line) {
      if (typeof value !== "number") return;
      const written = text.slice(offset, offset + length);
      if (significantDigits(written) !== significantDigits(String(value))) {
        loss ??= `digits of the number ${quote(written)} on line ${line + 1}`;
      }
    },
  });
  return isShallow ? loss : "a deeply nested value of a repeated key";
}

function significantDigits(number: string): string {
  return /[1-9](?:\d*[1-9])?/.exec(number.replace(/e.*|\./gi, ""))?.[0] ?? "";
}
