import { apisOf } from "../graph/calls.js";
import { constantOf, textOf } from "../graph/constants.js";
import type { Call, Place } from "../graph/model.js";
import { GROWTHS, type Growth, growthOf } from "../regex/backtracking.js";
import { type FlowKind, maskOf, type SinkRule, type Slot } from "../rules/rule.js";
import { type Matching, matchingOf } from "./patterns.js";
import type { Step } from "./taint.js";

export interface Sink {
  kind: FlowKind;
  place: Place;
  /** What is done there, such as `child_process.exec`. */
  name: string;
  /** For ReDoS, the worst expression that runs there. */
  pattern?: { place: Place; growth: Growth };
}

/** Methods by which a builder, or a list of unknown origin, takes in a value. */
export const COLLECTS = /^(push|push_str|append|Append|WriteString)$/;
const MAX_LOOK_BACK = 30;

/** The sinks that a tainted argument or receiver of a call is. */
export function sinksAt(call: Call, slot: Slot, step: Step, fromRequest: boolean): Sink[] {
  const sinks: Sink[] = [];
  for (const api of apisOf(call)) {
    for (const rule of api.sinks) {
      if (!(step.mask & maskOf(rule.kind)) || (rule.requestsOnly && !fromRequest)) continue;
      const { slots = [0] } = rule;
      if (!slots.includes(slot) && !(slots.includes("<any>") && typeof slot === "number")) continue;
      if (applies(rule, call, step))
        sinks.push({ kind: rule.kind, place: call, name: api.name.replace(/^\*\.|[<>=]/g, "") });
    }
  }
  const matching = step.mask & maskOf("redos") && !step.held ? matchingOf(call) : undefined;
  const pattern = matching?.subject === step.node && worstOf(matching);
  return pattern ? [...sinks, { kind: "redos", place: call, name: call.name, pattern }] : sinks;
}

function applies(rule: SinkRule, call: Call, step: Step): boolean {
  if (rule.withOption) {
    const option = call.options?.get(rule.withOption);
    if (!option || constantOf(option) === false) return false;
  }
  if (rule.withText && !rule.withText.test(argumentText(call))) return false;
  if (rule.withoutText?.test(argumentText(call))) return false;
  const before =
    call.receiver?.origin?.type === "call" ? argumentText(call.receiver.origin.call) : "";
  if (rule.afterCallWith && !rule.afterCallWith.test(before)) return false;
  return !rule.joinedTo || wasJoinedTo(step, rule.joinedTo);
}

function wasJoinedTo(last: Step, text: RegExp): boolean {
  let step: Step | undefined = last;
  for (let count = 0; step && count < MAX_LOOK_BACK; count++, step = step.previous) {
    const appended = (step.node.uses ?? [])
      .slice(0, MAX_LOOK_BACK)
      .flatMap((use) =>
        use.type === "argument" && COLLECTS.test(use.call.name) ? use.call.operands : [],
      );
    if ([step.node, ...appended].some((node) => text.test(textOf(node, MAX_LOOK_BACK))))
      return true;
  }
  return false;
}

function argumentText({ owner, span }: Call): string {
  return span ? owner.unit.file.text.slice(span.start, Math.min(span.end, span.start + 500)) : "";
}

const growths = new WeakMap<object, Growth | undefined>();

export function worstOf({ patterns, anchors }: Omit<Matching, "subject">): Sink["pattern"] {
  let worst: Sink["pattern"];
  for (const { literal, place } of patterns) {
    if (!growths.has(literal)) growths.set(literal, growthOf(literal, anchors.start));
    const growth = growths.get(literal);
    if (growth && (!worst || GROWTHS.indexOf(growth) > GROWTHS.indexOf(worst.growth)))
      worst = { place, growth };
  }
  return worst;
}
