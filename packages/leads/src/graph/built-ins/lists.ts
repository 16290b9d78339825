import { ANY_FIELD } from "../graph.js";
import { invoke, isOnObject, type Model, yields } from "./built-in.js";

/** As a guard, these say of the list what their callback says of an item. */
const TESTS_ITEMS = /^(some|every|find|forEach)$/;

/** `list.each(callback)` or `_.each(list, callback)`. */
export const iterate: Model = (builder, call) => {
  const { graph } = builder;
  const [first, second] = call.operands;
  const isHelper =
    second !== undefined &&
    (!call.receiver ||
      (first?.values?.[0]?.kind !== "function" && second !== builder.routine.self));
  const [list, callback] = isHelper ? [first, second] : [call.receiver, first];
  if (!list || !callback) return false;
  const item = graph.element(list, call);
  const key = builder.node(call.line);
  if (isHelper) graph.connect(list, key, "part", call.when);
  const outcome = invoke(builder, call, callback, [item, key], call.operands[isHelper ? 2 : 1]);
  if (call.name === "filter")
    builder.list(call.result, [item], { test: outcome, outcome: true, previous: call.when });
  else if (call.name === "find") yields(builder, call, item);
  else if (!TESTS_ITEMS.test(call.name)) builder.list(call.result, [outcome]);
  if (TESTS_ITEMS.test(call.name) && outcome.origin?.type === "call") {
    call.result.origin = outcome.origin;
    outcome.origin.call.name = call.name;
  }
  // A callback from outside, such as `String`, is taken to keep what it is given.
  if (call.name === "map" && outcome.origin?.type === "call") {
    outcome.origin.call.modelled = false;
    outcome.origin.call.name = callback.origin?.type === "member" ? callback.origin.name : "";
  }
  return true;
};

export const reduce: Model = (builder, call) => {
  const [list, callback, start] =
    call.operands.length > 2 ? call.operands : [call.receiver, ...call.operands];
  if (!list || !callback) return false;
  const key = builder.node(call.line);
  if (list !== call.receiver) builder.graph.connect(list, key, "part", call.when);
  const item = builder.graph.element(list, call);
  const total = invoke(builder, call, callback, [call.result, item, key]);
  return yields(builder, call, start, total);
};

export const append: Model = ({ graph }, { receiver, operands, when }) => {
  if (!receiver) return false;
  graph.watch(receiver, (list) => {
    if (list.kind === "list")
      for (const operand of operands) graph.setField(list, ANY_FIELD, operand, when);
  });
  return false;
};

/** A `Map` is a list of its values. */
export const setEntry: Model = (builder, call) => {
  const [object, key, value] = call.operands;
  // `Reflect.set(object, key, value)`
  if (object && key && value && isOnObject(builder, call))
    builder.graph.use(object, { type: "write", key, value, place: call, when: call.when });
  return append(builder, { ...call, operands: call.operands.slice(1) });
};

export const getEntry: Model = ({ graph }, { receiver, result }) => {
  if (!receiver) return false;
  graph.watch(receiver, (map) => {
    if (map.kind === "list") graph.connect(graph.field(map, ANY_FIELD), result, "copy");
  });
  return false;
};

/** Gives a list that can be appended to, with the items of those that it came from. */
export const relist: Model = (builder, call) => {
  const lists = /^(concat|from|Set)$/.test(call.name) ? call.operands : [];
  const items = [call.receiver, ...lists].flatMap((list) =>
    list ? builder.graph.element(list, call) : [],
  );
  const field = builder.graph.field(builder.graph.allocate(call.result, "list"), ANY_FIELD);
  for (const item of items) builder.graph.connect(item, field, "alias");
  return false;
};

export const splice: Model = (builder, call) => append(builder, call) || relist(builder, call);

export const take: Model = (builder, call) =>
  call.receiver !== undefined && yields(builder, call, builder.graph.element(call.receiver, call));

export const enumerate: Model = (builder, call) => {
  const { graph } = builder;
  const object = call.operands[0] ?? call.receiver;
  if (!object) return false;
  graph.connect(graph.element(object, call), call.result, "derive", call.when);
  if (call.name !== "keys") builder.list(call.result, [graph.element(object, call)]);
  return false;
};
