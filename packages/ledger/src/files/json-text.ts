// What JSON.parse cannot tell: where things are in the text. Loaded only when something is wrong.
import { type JSONVisitor, printParseErrorCode, visit } from "jsonc-parser";
import { LIMITS, TOO_DEEP } from "../validate/limits.js";
import { type ProblemCode, pointerSegment, quote } from "../validate/problems.js";
import type { Position } from "./read-json.js";

const STOP = Symbol("stop");

/** Visits strict JSON until a callback calls `stop`. */
function scan(text: string, visitor: JSONVisitor): void {
  try {
    visit(text, visitor, { disallowComments: true });
  } catch (thrown) {
    if (thrown !== STOP) throw thrown;
  }
}

function stop(): never {
  throw STOP;
}

/** Where the values at these pointers start. The text is valid JSON. */
export function locate(text: string, pointers: readonly string[]): Map<string, Position> {
  const wanted = new Set(pointers);
  const ancestors = new Set(
    pointers.flatMap((pointer) =>
      [...pointer.matchAll(/\//g)].map(({ index }) => pointer.slice(0, index)),
    ),
  );
  const positions = new Map<string, Position>();
  const see: JSONVisitor["onArrayBegin"] = (_offset, _length, line, column, path) => {
    const pointer = path().map(pointerSegment).join("");
    if (wanted.has(pointer)) positions.set(pointer, { line: line + 1, column: column + 1 });
    if (positions.size === wanted.size) stop();
    return ancestors.has(pointer);
  };
  scan(text, {
    onArrayBegin: see,
    onObjectBegin: see,
    // Without these, the parser never resumes after a skipped container.
    onArrayEnd() {},
    onObjectEnd() {},
    onLiteralValue: (_value, ...place) => void see(...place),
  });
  return positions;
}

interface SyntaxFault {
  code: ProblemCode;
  message: string;
  position?: Position;
}

export function explainSyntax(text: string): SyntaxFault {
  let fault: SyntaxFault = { code: "syntax", message: "is not valid JSON" };
  let depth = 0;
  const enter = () => {
    if (++depth <= LIMITS.depth) return;
    fault = { code: "limit", message: TOO_DEEP };
    stop();
  };
  const leave = () => void depth--;
  scan(text, {
    onArrayBegin: enter,
    onObjectBegin: enter,
    onArrayEnd: leave,
    onObjectEnd: leave,
    onError(error, offset, length, line, column) {
      fault.message += `: ${syntaxAdvice(printParseErrorCode(error), text, offset, length)}`;
      fault.position = { line: line + 1, column: column + 1 };
      stop();
    },
  });
  return fault;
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
  scan(text, {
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
  return loss;
}

function significantDigits(number: string): string {
  return /[1-9](?:\d*[1-9])?/.exec(number.replace(/e.*|\./gi, ""))?.[0] ?? "";
}
