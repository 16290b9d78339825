import { type AST, visitRegExpAST } from "@eslint-community/regexpp";
import { JS, NFA } from "refa";
import { getFirstCharAfter } from "regexp-ast-analysis";
import { analyse, type ParsedLiteral } from "scslre";
import { acceptsAnyRest, tradesAcrossText } from "./trades.js";

/** From mildest to worst. `rescanning` is quadratic only because each start is tried afresh. */
export const GROWTHS = ["rescanning", "polynomial", "exponential"] as const;
export type Growth = (typeof GROWTHS)[number];

const MAX_STATES = 2000;

/** How a pattern's worst case grows with its input, unless that is linear. */
export function growthOf(literal: ParsedLiteral, anchored: boolean): Growth | undefined {
  const reports = analyse(literal, {
    maxReports: 20,
    reportTypes: { Move: !anchored },
  }).reports.filter(
    (report) => report.type !== "Trade" || !acceptsAnyRest(literal, report.startQuant),
  );
  if (reports.some(({ exponential }) => exponential) || repeatsAnOverlap(literal))
    return "exponential";
  const traded = tradesAcrossText(literal, anchored);
  if (traded !== "exponential" && reports.some(({ type }) => type !== "Move")) return "polynomial";
  return traded ?? (reports.length > 0 ? "rescanning" : undefined);
}

/** The checker leaves out alternatives that match the same text, as in `(\w|\d)*$`. */
function repeatsAnOverlap(literal: ParsedLiteral): boolean {
  let found = false;
  visitRegExpAST(literal.pattern, {
    onQuantifierEnter(quantifier) {
      const { element, max } = quantifier;
      if (
        found ||
        max !== Infinity ||
        !("alternatives" in element) ||
        element.alternatives.length < 2
      )
        return;
      const { char, edge } = getFirstCharAfter(quantifier, "ltr", literal.flags);
      found = !(char.isAll && edge) && overlap(literal, element.alternatives);
    },
  });
  return found;
}

/** Whether one alternative matches something that a run of the others does. */
function overlap(literal: ParsedLiteral, alternatives: AST.Alternative[]): boolean {
  if (alternatives.length > 10) return false;
  const parser = JS.Parser.fromAst(literal);
  const factory = new NFA.LimitedNodeFactory(MAX_STATES);
  const options = { assertions: "disable", backreferences: "disable" } as const;
  try {
    const machines = alternatives.map((alternative) => {
      const { expression, maxCharacter } = parser.parseElement(alternative, options);
      return NFA.fromRegex(expression, { maxCharacter }, {}, factory);
    });
    return machines.some((machine) => {
      const others = NFA.empty(machine, factory);
      for (const other of machines) if (other !== machine) others.union(other, factory);
      others.quantify(1, Infinity, factory);
      const both = NFA.fromIntersection(machine, others, factory);
      both.withoutEmptyWord();
      return !both.isEmpty;
    });
  } catch {
    // The bound on states was met, which proves nothing.
    return false;
  }
}
