import type { Constant } from "../lowering/term.js";
import type { Node } from "./model.js";

const MAX_DEPTH = 12;

/** Looks through variables and fields to the expression that made a value. */
export function definitionOf(node: Node): Node {
  let current = node;
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const next = earlier(current);
    if (!next) break;
    current = next;
  }
  return current;
}

function earlier({ origin }: Node): Node | undefined {
  if (origin?.type === "copy") return origin.of;
  if (origin?.type !== "member") return undefined;
  const [object, another] = origin.of.values ?? [];
  return object && !another && "fields" in object ? object.fields.get(origin.name) : undefined;
}

export function constantOf(node: Node | undefined): Constant | undefined {
  const origin = node && definitionOf(node).origin;
  return origin?.type === "constant" ? origin.value : undefined;
}

/** The items of a literal list or set, or the keys of a literal object. */
export function itemsOf(node: Node): (Constant | undefined)[] | undefined {
  const { origin } = definitionOf(node);
  if (origin?.type === "object") return [...origin.entries.keys()];
  const wrapped =
    origin?.type === "call" && /^(Set|set|frozenset|freeze|keys)$/.test(origin.call.name);
  const list =
    wrapped && origin.call.operands[0] ? definitionOf(origin.call.operands[0]).origin : origin;
  if (list?.type === "object") return [...list.entries.keys()];
  return list?.type === "list" ? list.items.map(constantOf) : undefined;
}

/** Stands in a folded text for each piece that is not constant. */
export const UNKNOWN_TEXT = "\uE000";

/** Folds concatenation, `join` and `source`, as far as they are constant. */
export function textOf(start: Node | undefined, maxPieces = 500): string {
  let pieces = 0;
  const fold = (node: Node | undefined): string => {
    if (!node || ++pieces > maxPieces) return UNKNOWN_TEXT;
    const { origin } = definitionOf(node);
    switch (origin?.type) {
      case "constant":
        return String(origin.value ?? UNKNOWN_TEXT);
      case "text":
        return origin.parts.map(fold).join("");
      case "merge":
        return fold(origin.inputs[0]?.node);
      case "member": {
        const pattern =
          origin.name === "source" && origin.of.values?.find((each) => each.kind === "pattern");
        return pattern ? fold(pattern.source) : UNKNOWN_TEXT;
      }
      case "call": {
        const { name, receiver, operands, targets } = origin.call;
        const list = receiver && definitionOf(receiver).origin;
        if (name === "join" && list?.type === "list")
          return list.items.map(fold).join(fold(operands[0]));
        if (/^(format|concat|sn?printf)$/i.test(name))
          return [receiver, ...operands].map(fold).join("");
        if (name === "replace")
          return fold(receiver).replace(fold(operands[0]), () => fold(operands[1]));
        if (name === "raw") return fold(operands[0]);
        return targets[0]?.exits.length === 1 ? fold(targets[0].exits[0]?.node) : UNKNOWN_TEXT;
      }
      default:
        return UNKNOWN_TEXT;
    }
  };
  return fold(start);
}
