import { cweOf, type Severity, type TraceStep, truncate } from "@audit/contracts";
import type { CodeIndex } from "@audit/source";
import type { Place } from "../graph/model.js";
import type { Lead } from "../lead.js";
import type { Growth } from "../regex/backtracking.js";
import { isIllustration } from "../test-code.js";
import { traceStep } from "../trace-step.js";
import { WORDING } from "./kinds.js";
import type { Trust } from "./sources.js";
import type { Flow, Step } from "./taint.js";

const TRUST_RANKS: Record<Trust, number> = {
  request: 0.95,
  export: 0.7,
  page: 0.65,
  "command-line": 0.4,
  caller: 0.35,
};
const GROWTH_RANKS: Record<Growth, number> = { exponential: 1, polynomial: 0.8, rescanning: 0.5 };
const MAX_MIDDLE_STEPS = 10;
/** Of a longer flow, only the source and the end are shown. */
const MAX_WALK = 300;

export function leadOf({ sink, step: last }: Flow, index: CodeIndex): Lead {
  const at = (kind: TraceStep["kind"], { owner, line }: Place, description: string) =>
    traceStep(index, kind, owner.unit.file.path, line || owner.line, description);
  const steps: Step[] = [];
  for (let step: Step | undefined = last; step && steps.length < MAX_WALK; step = step.previous)
    steps.push(step);
  steps.reverse();
  const { name, trust, node } = last.source;
  // One read of `request.query` stands for all, so the member that was taken is the better place.
  const taken = steps[0]?.previous ? undefined : steps[1]?.node;
  const entry =
    trust === "request" && taken?.origin?.type === "member" && taken.owner === node.owner
      ? taken
      : node;
  const moves = steps.map(describeMove).filter((move) => move !== undefined);
  const shown = moves.toSpliced(MAX_MIDDLE_STEPS / 2, moves.length - MAX_MIDDLE_STEPS);
  const { pattern } = sink;
  const target = sink.name.includes(" ") ? sink.name : `\`${sink.name}\``;
  const growth =
    pattern &&
    `takes ${pattern.growth === "exponential" ? "exponential" : "polynomial"} time on crafted text`;
  const trace = [
    at("entrypoint", entry, `Untrusted input: ${name}`),
    ...shown.map((move) => at("propagation", ...move)),
    ...(pattern ? [at("propagation", pattern.place, `This regular expression ${growth}`)] : []),
    at("sink", sink.place, `Reaches ${target}`),
  ];
  const { title, severity, fix } = WORDING[sink.kind];
  const file = sink.place.owner.unit.file.path;
  const rank =
    TRUST_RANKS[trust] *
    (pattern ? GROWTH_RANKS[pattern.growth] : 1) *
    (isIllustration(file) ? 0.3 : 1) *
    Math.max(0.5, 0.95 ** moves.length);
  return {
    cwe: cweOf(sink.kind),
    title: `${title} through ${sink.name}`,
    description: `Input from ${name} reaches ${target}${growth ? `, whose pattern ${growth},` : ""} and no check was found on the way.`,
    severity: pattern?.growth === "rescanning" ? "low" : severityFor(severity, trust),
    rank: Math.round(rank * 1000) / 1000,
    file,
    line: sink.place.line,
    trace,
    fix,
    origin: "static",
  };
}

/** Only a request shows that a stranger controls the input. */
function severityFor(worst: Severity, trust: Trust): Severity {
  if (trust === "command-line") return "low";
  return worst === "critical" && trust !== "request" ? "high" : worst;
}

/** The steps worth showing: those that leave a function or change the value's meaning. */
function describeMove({ node, call, previous, held }: Step): [Place, string] | undefined {
  const { origin, owner } = node;
  if (!previous || held) return undefined;
  if (call)
    return [
      call,
      owner.name ? `Passed to \`${truncate(owner.name, 80)}\`` : "Passed to a callback",
    ];
  if (origin?.type === "text") return [node, "Joined to other text"];
  if (previous.node.owner === owner) return undefined;
  if (origin?.type === "call") return [node, "Returned by a call"];
  if (origin?.type === "member" && node.line > 0)
    return [node, `Read from \`${truncate(origin.name, 80)}\``];
  return undefined;
}
