import { constantOf } from "../constants.js";
import { ANY_FIELD } from "../graph.js";
import { textOf } from "../texts.js";
import { invoke, isOnObject, type Model, yields } from "./built-in.js";
import { append } from "./lists.js";

export const mixIn: Model = (builder, call) => {
  const { graph } = builder;
  const objects = call.operands.filter((operand) => constantOf(operand) === undefined);
  const [target, ...sources] = objects;
  if (!target || sources.length === 0) return append(builder, call);
  graph.watch(target, (object) => {
    if ("fields" in object) for (const source of sources) graph.inherit(object, source, call.when);
  });
  for (const source of sources) {
    graph.connect(source, call.result, "part", call.when);
    if (call.name !== "assign") continue;
    const key = graph.element(source, call);
    graph.use(target, { type: "write", key, value: key, place: call, when: call.when });
  }
  return yields(builder, call, target);
};

export const inherits: Model = (builder, call) => {
  const prototypes = call.operands.map((operand) => builder.graph.member(operand, "prototype"));
  mixIn(builder, { ...call, operands: prototypes });
  return mixIn(builder, call);
};

export const create: Model = (builder, call) => {
  const [parent] = call.operands;
  if (!parent || !isOnObject(builder, call)) return false;
  builder.graph.inherit(builder.graph.allocate(call.result, "object"), parent);
  return true;
};

export const defineProperty: Model = (builder, call) => {
  const { graph } = builder;
  const [object, key, descriptor] = call.operands;
  if (!object || !key || !descriptor) return false;
  const name = String(constantOf(key) ?? ANY_FIELD);
  graph.store(object, name, graph.member(descriptor, "value"));
  graph.store(object, name, invoke(builder, call, graph.member(descriptor, "get"), []));
  graph.use(object, { type: "write", key, value: descriptor, place: call, when: call.when });
  return yields(builder, call, object);
};

/** What turns an object into text uses its fields, and theirs. */
export const serialise: Model = ({ graph }, call) => {
  call.operands.forEach((operand, slot) => {
    graph.watch(operand, (object) => {
      if (object.kind !== "object") return;
      const fields = graph.everything(object);
      for (const node of [fields, graph.element(fields)])
        graph.use(node, { type: "argument", call, slot, when: call.when });
    });
  });
  return false;
};

/** Babel's `_createClass(Class, [{ key, value }], [statics])`. */
export const createClass: Model = (builder, call) => {
  const [owner, ...lists] = call.operands;
  lists.forEach(({ origin }, position) => {
    if (!owner || origin?.type !== "list") return;
    const holder = position === 0 ? builder.graph.member(owner, "prototype") : owner;
    for (const { origin: item } of origin.items) {
      const value = item?.type === "object" && item.entries.get("value");
      if (value) builder.graph.store(holder, textOf(item.entries.get("key")), value);
    }
  });
  return yields(builder, call, owner);
};

/** `hasOwn(object, key)` makes `object[key]` an own property wherever it is read. */
export const hasOwn: Model = ({ graph }, call) => {
  const [key, object = call.receiver] = call.operands.toReversed();
  const origin = key && object && graph.lookup(object, key, call).origin;
  if (origin?.type === "element") origin.ownOnly = true;
  return true;
};
