import type { Builder } from "./builder.js";
import { addCall, type CallParts } from "./calls.js";
import { constantOf, textOf, UNKNOWN_TEXT } from "./constants.js";
import { ANY_FIELD } from "./graph.js";
import { type Call, type Node, Routine } from "./model.js";

/** Adds what a built-in does, and says whether that is all of it. */
type Model = (builder: Builder, call: Call) => boolean;

/**
 * Adds a call. Built-ins that move functions, objects or items are known by name alone, since
 * their receiver's type rarely is. A function of the target's with the same name is called too.
 */
export function modelBuiltIn(builder: Builder, line: number, parts: CallParts): Node {
  const { name = "", receiver, operands } = parts;
  const [first, ...others] = operands;
  if (first && TRANSPARENT.test(name)) return first;
  if (receiver && name === "bind" && operands.length === 1) return receiver;
  if (first && name === "require") {
    const specifier = textOf(first);
    if (!specifier.includes(UNKNOWN_TEXT)) return builder.importOf(specifier, builder.at(line));
  }
  if (receiver && first && (name === "call" || name === "apply" || name === "bind")) {
    const spread = name === "apply";
    const passed = spread
      ? others.map((list) => builder.graph.element(list, builder.at(line)))
      : others;
    const result = modelBuiltIn(builder, line, {
      name: name !== "bind" && receiver.origin?.type === "member" ? receiver.origin.name : "",
      callee: receiver,
      receiver: first,
      operands: passed,
      spreadFrom: spread ? 0 : passed.length,
    });
    return name === "bind" ? receiver : result;
  }
  const call = addCall(builder.graph, builder.at(line), builder.when, parts);
  call.modelled = MODELS.get(name)?.(builder, call) ?? false;
  return call.result;
}

/** Wrappers that give back what they were given, as far as flow goes. */
const TRANSPARENT =
  /^(_interop\w+|__import(Default|Star)|__to(ESM|CommonJS)|promisify(All)?|pify|denodeify|thunkify|Object|_assertThisInitialized|_asyncToGenerator|_toConsumableArray|_slicedToArray|__read)$/;

function invoke(
  builder: Builder,
  from: Call,
  callee: Node,
  operands: Node[],
  receiver?: Node,
): Node {
  return addCall(builder.graph, from, from.when, { callee, operands, receiver, modelled: true })
    .result;
}

function yields(builder: Builder, call: Call, ...nodes: (Node | undefined)[]): true {
  for (const node of nodes) if (node) builder.graph.connect(node, call.result, "copy", call.when);
  return true;
}

/** `list.each(callback)` or `_.each(list, callback)`. */
const iterate: Model = (builder, call) => {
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
  else if (call.name === "some" || call.name === "every") call.result.origin = outcome.origin;
  else if (call.name === "find") yields(builder, call, item);
  else builder.list(call.result, [outcome]);
  // A callback from outside, such as `String`, is taken to keep what it is given.
  if (call.name === "map" && outcome.origin?.type === "call") {
    outcome.origin.call.modelled = false;
    outcome.origin.call.name = callback.origin?.type === "member" ? callback.origin.name : "";
  }
  return true;
};

const reduce: Model = (builder, call) => {
  const [list, callback, start] =
    call.operands.length > 2 ? call.operands : [call.receiver, ...call.operands];
  if (!list || !callback) return false;
  const total = invoke(builder, call, callback, [call.result, builder.graph.element(list, call)]);
  return yields(builder, call, start, total);
};

const append: Model = ({ graph }, { receiver, operands, when }) => {
  for (const operand of operands) if (receiver) graph.store(receiver, ANY_FIELD, operand, when);
  return false;
};

/** Gives a list that can be appended to, with the items of those that it came from. */
const relist: Model = (builder, call) => {
  const lists = call.name === "concat" || call.name === "from" ? call.operands : [];
  const items = [call.receiver, ...lists].flatMap((list) =>
    list ? builder.graph.element(list, call) : [],
  );
  const field = builder.graph.field(builder.graph.allocate(call.result, "list"), ANY_FIELD);
  for (const item of items) builder.graph.connect(item, field, "alias");
  return false;
};

const take: Model = (builder, call) =>
  call.receiver !== undefined && yields(builder, call, builder.graph.element(call.receiver, call));

const enumerate: Model = (builder, call) => {
  const { graph } = builder;
  const object = call.operands[0] ?? call.receiver;
  if (!object) return false;
  graph.connect(graph.element(object, call), call.result, "derive", call.when);
  if (call.name !== "keys") builder.list(call.result, [graph.element(object, call)]);
  return false;
};

const mixIn: Model = (builder, call) => {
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

const inherits: Model = (builder, call) => {
  const prototypes = call.operands.map((operand) => builder.graph.member(operand, "prototype"));
  mixIn(builder, { ...call, operands: prototypes });
  return mixIn(builder, call);
};

const create: Model = (builder, call) => {
  const [parent] = call.operands;
  if (!parent || call.receiver?.values?.[0] !== builder.unit.apis.members.get("Object"))
    return false;
  builder.graph.inherit(builder.graph.allocate(call.result, "object"), parent);
  return true;
};

const defineProperty: Model = (builder, call) => {
  const { graph } = builder;
  const [object, key, descriptor] = call.operands;
  if (!object || !key || !descriptor) return false;
  const name = String(constantOf(key) ?? ANY_FIELD);
  graph.store(object, name, graph.member(descriptor, "value"));
  graph.store(object, name, invoke(builder, call, graph.member(descriptor, "get"), []));
  graph.use(object, { type: "write", key, value: descriptor, place: call, when: call.when });
  return yields(builder, call, object);
};

/** Babel's `_createClass(Class, [{ key, value }], [statics])`. */
const createClass: Model = (builder, call) => {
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

/** A promise is one with the value that it gives. */
const promise: Model = (builder, call) => {
  const [executor] = call.operands;
  if (!executor) return false;
  const routine = new Routine(builder.unit, builder.routine, "resolve", "arrow", call.line);
  routine.rest = { from: 0, node: call.result };
  const resolve = builder.node(call.line);
  builder.graph.allocate(resolve, "function", routine);
  invoke(builder, call, executor, [resolve]);
  return true;
};

const settle: Model = (builder, call) => {
  const { name, receiver, operands } = call;
  if (!receiver || !operands[0]) return false;
  const value = name === "then" ? invoke(builder, call, operands[0], [receiver]) : receiver;
  return yields(builder, call, value);
};

const event: Model = (builder, call) => {
  const [title, ...rest] = call.operands;
  const name = constantOf(title);
  if (typeof name !== "string" || !rest[0] || name === "error") return false;
  const listeners = builder.listeners.get(name) ?? builder.node(0);
  builder.listeners.set(name, listeners);
  if (call.name === "emit") invoke(builder, call, listeners, rest);
  else builder.graph.connect(rest[0], listeners, "alias");
  return false;
};

const pattern: Model = ({ graph }, { operands: [source, flags], result, owner, line }) => {
  if (source) graph.add(result, { kind: "pattern", source, flags, owner, line });
  if (source) graph.connect(source, result, "alias");
  return true;
};

const compile: Model = (builder, call) =>
  builder.unit.language === "python" && call.receiver !== undefined && pattern(builder, call);

/** `hasOwn(object, key)` makes `object[key]` an own property wherever it is read. */
const hasOwn: Model = ({ graph }, call) => {
  const [key, object = call.receiver] = call.operands.toReversed();
  const origin = key && object && graph.lookup(object, key, call).origin;
  if (origin?.type === "element") origin.ownOnly = true;
  return true;
};

const MODELS = new Map<string, Model>(
  (
    [
      ["forEach each forOwn forIn map flatMap filter some every find", iterate],
      ["reduce reduceRight", reduce],
      ["push unshift append insert add", append],
      ["split slice splice concat from sort reverse Array list", relist],
      ["pop shift", take],
      ["keys values entries items getOwnPropertyNames ownKeys", enumerate],
      [
        "<mix-in> assign extend defaults merge mixin _extends __assign _objectSpread __exportStar",
        mixIn,
      ],
      ["inherits _inherits __extends _inheritsLoose", inherits],
      ["create", create],
      ["defineProperty", defineProperty],
      ["_createClass", createClass],
      ["Promise", promise],
      ["then catch finally", settle],
      ["on once addListener emit", event],
      ["RegExp", pattern],
      ["compile", compile],
      ["hasOwnProperty hasOwn", hasOwn],
    ] as const
  ).flatMap(([names, model]) => names.split(" ").map((name) => [name, model] as const)),
);
