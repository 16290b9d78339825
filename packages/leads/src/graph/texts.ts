import { parametersFor } from "./calls.js";
import { definitionOf } from "./constants.js";
import type { Call, Node, Origin } from "./model.js";

/** Stands in a folded text for each piece that is not constant. */
export const UNKNOWN_TEXT = "\uE000";
const MAX_PIECES = 500;
/** Longer than any pattern that is checked, so that one which was cut never passes for whole. */
const MAX_LENGTH = 20_000;
const MAX_TEXTS = 60;

/** The call whose result is being folded, which gives its parameters their values. */
interface Frame {
  call: Call;
  outer: Frame | undefined;
}

/** Folds concatenation, `join` and `source`, as far as they are constant. */
export function textOf(start: Node | undefined, maxPieces = MAX_PIECES): string {
  return foldText(start, maxPieces, ({ origin }) =>
    origin?.type === "merge" ? origin.inputs[0]?.node : undefined,
  );
}

/** The texts that a value may be, by its branches, tables and callers. Needs a solved graph. */
export function textsOf(start: Node | undefined): string[] {
  const texts = new Set<string>();
  for (let turn = 0, turns = 1; turn < Math.min(turns, MAX_TEXTS); turn++) {
    const text = foldText(start, MAX_PIECES, (node) => {
      const choices = choicesOf(node);
      turns = Math.max(turns, choices.length);
      return choices[turn % choices.length];
    });
    texts.add(text);
  }
  return [...texts];
}

function foldText(
  start: Node | undefined,
  maxPieces: number,
  choose: (node: Node) => Node | undefined,
): string {
  let pieces = 0;
  const choosing = new Set<Node>();
  const fold = (piece: Node | undefined, frame?: Frame): string =>
    !piece || ++pieces > maxPieces
      ? UNKNOWN_TEXT
      : foldNode(definitionOf(piece), frame).slice(0, MAX_LENGTH);
  const foldNode = (node: Node, frame: Frame | undefined): string => {
    const { origin } = node;
    if (origin?.type === "constant") return String(origin.value ?? UNKNOWN_TEXT);
    if (origin?.type === "text") return origin.parts.map((part) => fold(part, frame)).join("");
    if (origin?.type === "call") return foldCall(origin.call, frame);
    if (origin?.type === "member" && origin.name === "source") {
      const pattern = origin.of.values?.find((each) => each.kind === "pattern");
      if (pattern) return fold(pattern.source);
    }
    const argument = frame?.call.targets[0] === node.owner && argumentFor(node, frame.call);
    if (argument) return fold(argument, frame.outer);
    if (choosing.has(node)) return UNKNOWN_TEXT;
    choosing.add(node);
    const text = fold(choose(node), frame);
    choosing.delete(node);
    return text;
  };
  const foldCall = (call: Call, frame: Frame | undefined): string => {
    const { name, receiver, operands, targets } = call;
    const text = (node: Node | undefined) => fold(node, frame);
    const list = receiver && definitionOf(receiver).origin;
    if (name === "join" && list?.type === "list")
      return list.items.slice(0, maxPieces).map(text).join(text(operands[0]));
    if (/^(format|concat|sn?printf)$/i.test(name))
      return [receiver, ...operands].map(text).join("");
    if (name === "replace")
      return text(receiver).replace(text(operands[0]), () => text(operands[1]));
    if (name === "raw") return text(operands[0]);
    const [only, another] = targets[0]?.exits ?? [];
    return another ? UNKNOWN_TEXT : fold(only?.node, { call, outer: frame });
  };
  return fold(start);
}

function argumentFor(parameter: Node, call: Call): Node | undefined {
  return call.operands.find((_, slot) =>
    parametersFor(call, parameter.owner, slot).includes(parameter),
  );
}

function choicesOf(node: Node): Node[] {
  const { origin, owner } = node;
  if (!origin) {
    return owner.calls.slice(0, MAX_TEXTS).flatMap((call) => argumentFor(node, call) ?? []);
  }
  if (origin.type === "merge") return origin.inputs.map((input) => input.node);
  if (origin.type === "operation") return origin.operator === "||" ? origin.operands : [];
  if (origin.type === "element") return cellsOf(origin);
  if (origin.type !== "member") return [];
  return (origin.of.values ?? []).flatMap(
    (row) => ("entries" in row && row.entries?.get(origin.name)) || [],
  );
}

/** What a table holds under one key, or failing that, under any. */
function cellsOf({ of, key }: Origin & { type: "element" }): Node[] {
  const { origin, uses = [] } = definitionOf(of);
  const writes = uses.filter((use) => use.type === "write");
  const exact = key && writes.find((write) => definitionOf(write.key) === definitionOf(key));
  if (exact) return [exact.value];
  const written = writes.map(({ value }) => value);
  if (origin?.type === "list") return [...origin.items, ...written];
  return origin?.type === "object" ? [...origin.entries.values(), ...written] : written;
}
