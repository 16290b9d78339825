import { parametersFor } from "../graph/calls.js";
import { constantOf, definitionOf, itemsOf } from "../graph/constants.js";
import { isInert } from "../graph/graph.js";
import type { Call, Condition, Input, Node, Origin, Routine } from "../graph/model.js";
import { clearedByExcluding } from "../regex/filters.js";
import { MAYBE_PROTOTYPE, type Mask, maskOf } from "../rules/rule.js";
import {
  type Check,
  checkCall,
  checkContains,
  checkEquality,
  checkOrder,
  isSearch,
} from "./checks.js";

/** What each value is known to be safe for. */
type Facts = ReadonlyMap<Node, Mask>;
type Outcome = Condition["outcome"];

interface KnownFacts {
  facts: Facts;
  previous: KnownFacts | undefined;
}

const NO_FACTS: Facts = new Map();
const POLLUTION = maskOf("prototype-pollution");
/** A check of these on a split, resolved or decoded value also speaks for what it came from. */
const INHERITED = POLLUTION | maskOf("path-traversal", "ssrf", "open-redirect");
const MAX_DEPTH = 24;
const MAX_LINEAGE = 6;
const MAX_FACTS = 32;

/** Works out which tests in force make a value safe, looking into the target's own validators. */
export class Guards {
  private readonly known = new Map<Condition, KnownFacts | undefined>();
  private readonly tests = new Map<Outcome, Map<Node, Facts>>();
  private depth = 0;

  cleared(node: Node, when: Condition | undefined): Mask {
    let entry = this.factsUnder(when);
    if (!entry) return 0;
    const lineage = lineageOf(node);
    let mask = 0;
    let byKey = 0;
    for (let count = 0; entry && count < MAX_FACTS; count++, entry = entry.previous) {
      for (const each of lineage) {
        mask |= entry.facts.get(each) ?? 0;
        if (each.origin?.type === "element" && each.origin.key)
          byKey |= entry.facts.get(each.origin.key) ?? 0;
      }
    }
    return mask | ((mask | byKey) & POLLUTION ? MAYBE_PROTOTYPE : 0);
  }

  /** The conditions that establish anything, which are few. */
  private factsUnder(when: Condition | undefined): KnownFacts | undefined {
    const fresh: Condition[] = [];
    let condition = when;
    for (; condition && !this.known.has(condition); condition = condition.previous)
      fresh.push(condition);
    let previous = condition && this.known.get(condition);
    for (const each of fresh.reverse()) {
      const facts = this.factsOf(each.test, each.outcome);
      if (facts.size > 0) previous = { facts, previous };
      this.known.set(each, previous);
    }
    return previous;
  }

  private factsOf(test: Node | undefined, outcome: Outcome): Facts {
    if (!test?.origin || this.depth > MAX_DEPTH) return NO_FACTS;
    const cache = this.tests.get(outcome) ?? new Map<Node, Facts>();
    this.tests.set(outcome, cache);
    const known = cache.get(test);
    if (known) return known;
    cache.set(test, NO_FACTS);
    this.depth++;
    const facts = this.derive(test, test.origin, outcome);
    this.depth--;
    cache.set(test, facts);
    return facts;
  }

  private derive(test: Node, origin: Origin, outcome: Outcome): Facts {
    switch (origin.type) {
      case "copy":
        return this.factsOf(origin.of, outcome);
      case "merge":
        return this.onEveryBranch(origin.inputs, outcome, test.owner);
      case "call":
        return this.ofCall(origin.call, outcome);
      case "operation":
        return this.ofOperation(origin, outcome === true);
      case "element":
        return outcome === "returned"
          ? NO_FACTS
          : spread(checkContains(origin.of, origin.key, outcome));
      default:
        return NO_FACTS;
    }
  }

  private ofOperation(
    { operator, operands }: Origin & { type: "operation" },
    outcome: boolean,
  ): Facts {
    const [left, right = left] = operands;
    if (!left || !right) return NO_FACTS;
    switch (operator) {
      case "!":
        return this.factsOf(left, !outcome);
      case "&&":
      case "||": {
        const both = [this.factsOf(left, outcome), this.factsOf(right, outcome)];
        if (outcome === (operator === "&&")) return union(both);
        // `strict && isUnsafe(key)` is still a guard, with a way to turn it off.
        return union([
          intersection(both),
          ...both.map((facts) => only(facts, INHERITED | maskOf("redos"), outcome)),
        ]);
      }
      case "==": {
        const constant = constantOf(right);
        const asTest = typeof constant === "boolean" || constant === null;
        const implied = asTest ? this.factsOf(left, outcome === Boolean(constant)) : NO_FACTS;
        return union([implied, spread(checkEquality(left, right, outcome))]);
      }
      case "<":
        return spread(checkOrder(left, right, outcome));
      case "in":
        return spread(checkContains(right, left, outcome));
      case "~": {
        const call = left.origin?.type === "call" && isSearch(left.origin.call) && left.origin.call;
        return call ? spread(checkContains(call.receiver, call.operands[0], outcome)) : NO_FACTS;
      }
      default:
        return NO_FACTS;
    }
  }

  /** What holds on each branch that can give the outcome. */
  private onEveryBranch(inputs: Input[], outcome: Outcome, owner: Routine): Facts {
    const possible = inputs.filter(({ node: { origin } }) => {
      return (
        outcome === "returned" || origin?.type !== "constant" || Boolean(origin.value) === outcome
      );
    });
    return intersection(
      possible.map(({ node, when }) => {
        const all = outcome === "returned" ? [] : [this.factsOf(node, outcome)];
        for (
          let each = when;
          each?.test.owner === owner && all.length < MAX_FACTS;
          each = each.previous
        ) {
          all.push(this.factsOf(each.test, each.outcome));
        }
        return union(all);
      }),
    );
  }

  private ofCall(call: Call, outcome: Outcome): Facts {
    const [target] = call.targets;
    if (!target) return union([spread(checkCall(call, outcome))]);
    if (outcome === "returned" && !target.throws) return NO_FACTS;
    const inside = this.factsOf(target.result, outcome);
    const maskFor = (node: Node) => inside.get(node) ?? 0;
    const passed = call.operands.map((operand, slot) =>
      spread([
        operand,
        parametersFor(call, target, slot).reduce((mask, node) => mask | maskFor(node), 0),
      ]),
    );
    // `REFUSED.some((word) => word === key)` compares with each item of the list.
    const list = call.modelled && !outcome && call.operands[0]?.origin;
    const items = list && list.type === "element" ? itemsOf(list.of) : undefined;
    const compared = target.exits[0]?.node.origin;
    const mask = clearedByExcluding(items?.join() ?? "");
    if (mask && compared?.type === "operation")
      passed.push(...compared.operands.map((node) => spread([node, mask])));
    if (mask && compared?.type === "call") passed.push(spread([compared.call.receiver, mask]));
    return union(passed);
  }
}

/** A check's subject, and the values that it speaks for too. */
function spread([subject, cleared]: Check): Facts {
  if (!subject || !cleared) return NO_FACTS;
  const facts = new Map([[subject, cleared]]);
  for (const [node, mask] of facts) {
    const { origin } = node;
    const record = (source: Node | undefined, kept: Mask) => {
      if (source && kept && facts.size < MAX_FACTS && !isInert(source))
        facts.set(source, (facts.get(source) ?? 0) | kept);
    };
    if (origin?.type === "copy") record(origin.of, mask);
    else if (origin?.type === "element") record(origin.of, mask & INHERITED);
    else if (origin?.type === "text")
      for (const part of origin.parts) record(part, mask & INHERITED);
    else if (origin?.type === "list")
      for (const item of origin.items) record(item, mask & INHERITED);
    else if (origin?.type === "call") {
      const kept = /^(String|str|toString|trim|strip|toLowerCase|lower)$/.test(origin.call.name)
        ? mask
        : mask & INHERITED;
      for (const input of [origin.call.receiver, ...origin.call.operands]) record(input, kept);
    }
  }
  return facts;
}

/** A value and those that it was made from alone. */
function lineageOf(node: Node): Node[] {
  const lineage = [node];
  for (const { origin } of lineage) {
    if (lineage.length === MAX_LINEAGE || !origin) break;
    const inputs =
      "of" in origin
        ? [origin.of]
        : origin.type === "text"
          ? origin.parts
          : origin.type === "call"
            ? [origin.call.receiver, ...origin.call.operands]
            : [];
    const [only, another] = inputs.filter(
      (input) =>
        input &&
        !isInert(definitionOf(input)) &&
        (inputs.length === 1 || input.values?.[0]?.kind !== "api"),
    );
    if (only && !another) lineage.push(only);
  }
  return lineage;
}

function union(all: Facts[]): Facts {
  const present = all.filter((facts) => facts.size > 0);
  if (present.length < 2) return present[0] ?? NO_FACTS;
  const merged = new Map<Node, Mask>();
  for (const facts of present)
    for (const [node, mask] of facts) merged.set(node, (merged.get(node) ?? 0) | mask);
  return merged;
}

function intersection([first = NO_FACTS, ...others]: Facts[]): Facts {
  const shared = [...first].map(
    ([node, mask]) =>
      [node, others.reduce((all, facts) => all & (facts.get(node) ?? 0), mask)] as const,
  );
  return new Map(shared.filter(([, mask]) => mask !== 0));
}

/** The facts that come from refusing something, rather than from being one known value. */
function only(facts: Facts, kinds: Mask, outcome: boolean): Facts {
  return new Map(
    [...facts].filter(([, mask]) => !(mask & ~kinds) && (!outcome || !(mask & POLLUTION))),
  );
}
