import type { CodeIndex, EntryPoint, Snapshot } from "@audit/source";
import { ANY_FIELD, type Graph, routinesOf } from "../graph/graph.js";
import type { Allocation, Node, Routine } from "../graph/model.js";
import type { Program } from "../graph/program.js";
import { EVERY_KIND, type Mask, maskOf } from "../rules/rule.js";
import { isTestCode } from "../test-code.js";
import { publicFilesOf } from "./public-files.js";
import { callbackParameters } from "./taint.js";

/** Who controls a value, from the least trusted. `caller` is an unseen caller inside a library. */
export const TRUSTS = ["request", "export", "command-line", "caller"] as const;
export type Trust = (typeof TRUSTS)[number];

export interface Source {
  node: Node;
  trust: Trust;
  mask: Mask;
  context: Node | undefined;
  /** A noun phrase, such as "the request's `query`". */
  name: string;
}

const EXECUTION = maskOf("command-injection", "code-injection");
/** A library that is given a path or an address is meant to open it, so those are left out. */
const LIBRARY =
  EXECUTION | maskOf("sql-injection", "unsafe-deserialisation", "prototype-pollution", "redos");
const MASKS: Record<Trust, Mask> = {
  request: EVERY_KIND,
  export: LIBRARY,
  "command-line": EXECUTION | maskOf("sql-injection"),
  caller: EXECUTION | maskOf("prototype-pollution", "redos"),
};

const CALLBACK = /^(cb|callback|done|next|fn|resolve|reject)$/;
const RESPONSE = /^(res|resp|response|reply)$/i;
const SERVER_FACTORY = /^create(Secure)?Server$/;

/** Marks the parameters that hold a request or a response. The graph must be solved again after. */
export function markRequests(graph: Graph, index: CodeIndex): Source[] {
  const routes = routesByRoutine(graph, index);
  const listeners = graph.calls.filter(({ name }) => SERVER_FACTORY.test(name));
  const served = new Set(listeners.flatMap(({ operands }) => operands.flatMap(routinesOf)));
  const sources: Source[] = [];
  for (const { routine } of graph.functions) {
    if (!routine) continue;
    const { parameters, unit } = routine;
    const route = routes.get(routine);
    const isScript = unit.language.endsWith("script");
    const isHandler =
      isScript &&
      (route !== undefined || served.has(routine)) &&
      !parameters.some((each) => each.fromRequest);
    const mark = (node: Node | undefined, name: string) => {
      const api = unit.apis.members.get(name);
      if (node && api) graph.add(node, api);
    };
    parameters.forEach(({ name, node, inert, fromRequest }, position) => {
      const next = parameters[position + 1];
      const isRequest =
        name === "req" ||
        (isHandler && position === 0) ||
        (/^request$/i.test(name) && (!isScript || RESPONSE.test(next?.name ?? ""))) ||
        (name === "ctx" && next?.name === "next");
      if (isRequest) {
        mark(node, "<request>");
        if (next && (isHandler || RESPONSE.test(next.name)) && next.name !== "next")
          mark(next.node, "<response>");
      } else if (!inert && (fromRequest || (route && !isScript && !isConverted(route, name)))) {
        sources.push(sourceOf(node, "request", `the request parameter \`${name}\``));
      }
    });
  }
  return sources;
}

/** A route such as `/<int:id>` hands its handler a number. */
function isConverted({ name }: EntryPoint, parameter: string): boolean {
  return ["int", "float", "uuid"].some((type) => name.includes(`<${type}:${parameter}>`));
}

function routesByRoutine(graph: Graph, index: CodeIndex): Map<Routine, EntryPoint> {
  const byHandler = new Map<string, EntryPoint>();
  for (const entry of index.entryPoints) {
    const { kind, handler } = entry;
    if (kind === "route" && handler) byHandler.set(`${handler.path}:${handler.start}`, entry);
  }
  const paths = new Set(index.entryPoints.map(({ handler }) => handler?.path));
  const routes = new Map<Routine, EntryPoint>();
  for (const { routine } of graph.functions) {
    if (!routine || !paths.has(routine.unit.file.path)) continue;
    const symbol = index.symbolAt(routine.unit.file.path, routine.line);
    const key = `${symbol?.path}:${symbol?.start}`;
    const route = byHandler.get(key);
    // The first function in a symbol is the symbol; later ones are its callbacks.
    if (route) routes.set(routine, route);
    byHandler.delete(key);
  }
  return routes;
}

function sourceOf(node: Node, trust: Trust, name: string, context?: Node): Source {
  return { node, trust, name, context, mask: MASKS[trust] };
}

/** The values that rules name as sources. */
export function namedSources(graph: Graph): Source[] {
  return graph.sources.flatMap(({ node, api }) => {
    const trust = api.source ?? "request";
    const name = api.name.replace(/^\*\./, "").replace("<request>", "request");
    const handed = node.origin?.type === "call" ? callbackParameters(node.origin.call) : [];
    const isListener = /\.(on|addListener)\(\)$/.test(name);
    return (isListener ? handed : [node]).map((each) => sourceOf(each, trust, `\`${name}\``));
  });
}

/** A library's parameters: those of its public API, then those that nothing is seen to pass. */
export function librarySources(program: Program, snapshot: Snapshot, index: CodeIndex): Source[] {
  const { entries, contains } = publicFilesOf(snapshot, index);
  const exported = reachableFrom(
    entries.flatMap((path) => program.exportsAt(path) ?? []),
    program.graph,
  );
  const passed = new Set(
    program.graph.calls.flatMap(({ operands, targets, name }) =>
      targets.length > 0 || name === "define" ? [] : operands.flatMap(routinesOf),
    ),
  );
  return program.graph.functions.flatMap(({ routine }) => {
    if (!routine || isTestCode(routine.unit.file.path)) return [];
    const isPrivate = routine.name.startsWith("_") && routine.calls.length > 0;
    if (exported.has(routine) && !isPrivate) return parametersOf(routine, "export");
    const isUncalled =
      !passed.has(routine) && routine.calls.every(({ owner }) => owner === routine);
    return isUncalled && contains(routine.unit.file.path) ? parametersOf(routine, "caller") : [];
  });
}

function parametersOf({ parameters, rest, name: title }: Routine, trust: Trust): Source[] {
  const of = title ? `\`${title}\`` : "an anonymous function";
  const isHttp = (node: Node) =>
    node.values?.some((value) => value.kind === "api" && value.name.startsWith("<"));
  const sources = parameters
    .filter(({ name, inert, node }) => !inert && !CALLBACK.test(name) && !isHttp(node))
    .map(({ name, node }) => sourceOf(node, trust, `the parameter \`${name}\` of ${of}`, node));
  return rest
    ? [...sources, sourceOf(rest.node, trust, `an argument of ${of}`, rest.node)]
    : sources;
}

/** The functions that a holder of these values can get at, by properties and by results. */
function reachableFrom(roots: Node[], graph: Graph): Set<Routine> {
  const nodes = new Set(roots);
  const objects = new Set<Allocation>();
  const routines = new Set<Routine>();
  for (const node of nodes) {
    for (const value of node.values ?? []) {
      if (!("fields" in value) || objects.has(value)) continue;
      objects.add(value);
      for (const [name, field] of value.fields)
        if (name !== ANY_FIELD || !graph.lists.has(field)) nodes.add(field);
      if (value.parents) nodes.add(value.parents);
      if (value.routine) nodes.add(value.routine.result);
      if (value.routine) routines.add(value.routine);
    }
  }
  return routines;
}
