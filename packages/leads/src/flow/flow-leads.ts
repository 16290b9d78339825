import type { CodeIndex, Snapshot } from "@audit/source";
import type { Program } from "../graph/program.js";
import type { Lead } from "../lead.js";
import { leadOf } from "./describe.js";
import { Guards } from "./guards.js";
import { librarySources, markRequests, namedSources, TRUSTS } from "./sources.js";
import { type Flow, Taint } from "./taint.js";

/** One lead for each sink and kind, traced from the least trusted input that reaches it. */
export function flowLeads(program: Program, snapshot: Snapshot, index: CodeIndex): Lead[] {
  const { graph } = program;
  program.solve();
  const parameters = markRequests(graph, index);
  graph.solve();
  const sources = [
    ...parameters,
    ...namedSources(graph),
    ...librarySources(program, snapshot, index),
  ];
  const guards = new Guards();
  const flows = new Map<string, Flow>();
  for (const trust of TRUSTS) {
    for (const flow of new Taint(graph, guards).follow(
      sources.filter((source) => source.trust === trust),
    )) {
      const { kind, place } = flow.sink;
      const key = `${kind} ${place.line} ${place.owner.unit.file.path}`;
      if (!flows.has(key)) flows.set(key, flow);
    }
  }
  return [...flows.values()].map((flow) => leadOf(flow, index));
}
