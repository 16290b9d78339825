import type { Builder } from "../builder.js";
import { addCall } from "../calls.js";
import { definitionOf } from "../constants.js";
import type { Call, Node } from "../model.js";

/** Adds what a built-in does, and says whether that is all of it. */
export type Model = (builder: Builder, call: Call) => boolean;

export function invoke(
  builder: Builder,
  from: Call,
  callee: Node,
  operands: Node[],
  receiver?: Node,
): Node {
  return addCall(builder.graph, from, from.when, { callee, operands, receiver, modelled: true })
    .result;
}

/** Whether the receiver is the global `Object`, or `Reflect`. */
export function isOnObject({ unit }: Builder, { receiver }: Call): boolean {
  const named = receiver && definitionOf(receiver).values?.[0];
  return named !== undefined && named === unit.apis.members.get("Object");
}

export function yields(builder: Builder, call: Call, ...nodes: (Node | undefined)[]): true {
  for (const node of nodes) if (node) builder.graph.connect(node, call.result, "copy", call.when);
  return true;
}
