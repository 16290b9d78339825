import { type AST, visitRegExpAST } from "@eslint-community/regexpp";
import { CharSet, DFA, JS, NFA } from "refa";
import { getConsumedChars, getFirstCharAfter, toUnicodeSet } from "regexp-ast-analysis";
import type { ParsedLiteral } from "scslre";
import type { Growth } from "./backtracking.js";

type Flags = ParsedLiteral["flags"];

/** The characters that each place of a text may hold. */
type Path = CharSet[];

interface Run {
  run: AST.Quantifier;
  chars: CharSet;
}

const MAX_STATES = 500;

/**
 * The checker repeats one character, so it misses slow input such as `](](](` for `^\[.*\]\(.*\)`.
 * That needs two runs which both accept all that stands between them. The search for a place to
 * start acts as a first run that accepts anything.
 */
export function tradesAcrossText(literal: ParsedLiteral, anchored: boolean): Growth | undefined {
  const { pattern, flags } = literal;
  const runs = runsIn(pattern, flags);
  if (runs.some((each) => tradesWithItself(each, literal))) return "exponential";
  const trades = runs.some((first) => {
    const between = elementsAfter(first.run);
    const isSlow = ({ run, chars }: Run) =>
      failsAfter(
        pathTo(run, between, first.chars.intersect(chars), flags),
        { run, chars },
        literal,
      );
    return runs.some(isSlow) && !acceptsAnyRest(literal, first.run);
  });
  if (trades) return "polynomial";
  const rescans = runs.some((each) =>
    pattern.alternatives.some(({ elements }) =>
      failsAfter(pathTo(each.run, elements, each.chars, flags), each, literal),
    ),
  );
  return rescans && !anchored && !flags.sticky ? "rescanning" : undefined;
}

/** A run that accepts the rest of the loop around it, as in `(\[.*\])*$`. */
function tradesWithItself({ run, chars }: Run, literal: ParsedLiteral): boolean {
  const { flags } = literal;
  const loop = loopAround(run);
  if (!loop) return false;
  const { end } = loop;
  const inLoop = elementsAfter(run).filter((element) => element.end <= end);
  const around = pathTo(run, [loop.element], chars, flags) && pathThrough(inLoop, chars, flags);
  if (!around || inLoop.some(({ type }) => type === "Assertion")) return false;
  const { char, edge } = getFirstCharAfter(loop, "ltr", flags);
  return !(edge && (char.isAll || chars.isAll)) && !acceptsAnyRest(literal, loop);
}

function loopAround({ parent }: AST.Node): AST.Quantifier | undefined {
  if (!parent || parent.type === "Assertion") return undefined;
  return parent.type === "Quantifier" && parent.max === Infinity ? parent : loopAround(parent);
}

/** The unbounded repetitions of one character. */
function runsIn(pattern: AST.Pattern, flags: Flags): Run[] {
  const runs: AST.Quantifier[] = [];
  visitRegExpAST(pattern, {
    onQuantifierEnter(run) {
      if (run.max === Infinity && isOneCharacter(run.element)) runs.push(run);
    },
  });
  return runs.map((run) => ({ run, chars: getConsumedChars(run, flags).chars }));
}

export function isOneCharacter(element: AST.Element | undefined): boolean {
  if (element?.type === "Quantifier") return element.min === 1 && isOneCharacter(element.element);
  if (element?.type === "Group" || element?.type === "CapturingGroup") {
    return element.alternatives.every(
      ({ elements }) => elements.length === 1 && isOneCharacter(elements[0]),
    );
  }
  return element?.type.startsWith("Character") ?? false;
}

/** What must match after an element, out to the end of the pattern or of its lookaround. */
function elementsAfter(start: AST.Element): AST.Element[] {
  const after: AST.Element[] = [];
  for (let node: AST.Node = start; node.parent; node = node.parent) {
    const { parent, end } = node;
    if (parent.type === "Assertion") break;
    if (parent.type === "Alternative")
      after.push(...parent.elements.filter((element) => element.start >= end));
  }
  return after;
}

/** Repeating a path is slow only if that does not itself supply what the run must end with. */
function failsAfter(path: Path | undefined, { run, chars }: Run, literal: ParsedLiteral): boolean {
  if (!path?.length) return false;
  const { flags } = literal;
  const { char, edge } = getFirstCharAfter(run, "ltr", flags);
  if (edge) return !char.isAll && !chars.isAll && !acceptsAnyRest(literal, run);
  const ending = pathThrough(elementsAfter(run), CharSet.all(chars.maximum), flags);
  return !path.some((_, start) =>
    (ending ?? []).every((needed, offset) => path[start + offset]?.isSubsetOf(needed)),
  );
}

/** A short text, made of these characters, that leads through the elements to the goal. */
function pathTo(
  goal: AST.Element,
  elements: AST.Element[],
  chars: CharSet,
  flags: Flags,
): Path | undefined {
  const position = elements.findIndex(({ start, end }) => start <= goal.start && goal.end <= end);
  const holder = elements[position];
  const before = holder && !chars.isEmpty && pathThrough(elements.slice(0, position), chars, flags);
  if (!before || holder === goal) return before || undefined;
  const inside = branchesOf(holder)
    .map((branch) => pathTo(goal, branch, chars, flags))
    .find(Boolean);
  return inside && [...before, ...inside];
}

function pathThrough(elements: AST.Element[], chars: CharSet, flags: Flags): Path | undefined {
  const path: Path = [];
  for (const element of elements) {
    const piece = pieceFor(element, chars, flags);
    if (!piece) return undefined;
    path.push(...piece);
  }
  return path;
}

function branchesOf(element: AST.Element): AST.Element[][] {
  if (element.type === "Quantifier") return [[element.element]];
  const isGroup = element.type === "Group" || element.type === "CapturingGroup";
  return isGroup ? element.alternatives.map(({ elements }) => elements) : [];
}

function pieceFor(element: AST.Element, chars: CharSet, flags: Flags): Path | undefined {
  switch (element.type) {
    case "Character":
    case "CharacterClass":
    case "CharacterSet": {
      const shared = toUnicodeSet(element, flags).chars.intersect(chars);
      return shared.isEmpty ? undefined : [shared];
    }
    case "Assertion":
      return element.kind === "start" || element.kind === "lookbehind" ? undefined : [];
    default:
      if (element.type === "Quantifier" && element.min === 0) return [];
      return branchesOf(element)
        .map((branch) => pathThrough(branch, chars, flags))
        .find(Boolean);
  }
}

/** A greedy repetition from which the pattern matches whatever follows never gives anything back. */
export function acceptsAnyRest({ flags }: ParsedLiteral, repetition: AST.Quantifier): boolean {
  const rest = elementsAfter(repetition);
  const last = rest.at(-1);
  if (!repetition.greedy || last?.type !== "Assertion" || last.kind !== "end") return false;
  const source = [`${repetition.element.raw}*`, ...rest.slice(0, -1).map(({ raw }) => raw)].join(
    "",
  );
  try {
    const parser = JS.Parser.fromLiteral({ source, flags: flags.raw });
    const { expression, maxCharacter } = parser.parse({
      assertions: "throw",
      maxNodes: MAX_STATES,
    });
    const machine = NFA.fromRegex(expression, { maxCharacter });
    const refused = DFA.fromFA(machine, new DFA.LimitedNodeFactory(MAX_STATES));
    refused.complement();
    return refused.isEmpty;
  } catch {
    // An assertion, or the bound on states, leaves the question open.
    return false;
  }
}
