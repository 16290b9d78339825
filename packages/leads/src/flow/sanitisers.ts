import { apisOf } from "../graph/calls.js";
import { constantOf } from "../graph/constants.js";
import type { Call } from "../graph/model.js";
import { clearedByAbsence, clearedByExcluding, clearedByMatch } from "../regex/filters.js";
import { EVERY_KIND, type Mask, maskOf, type Slot } from "../rules/rule.js";
import { matchingOf } from "./patterns.js";

const INJECTIONS = maskOf("command-injection", "code-injection", "sql-injection", "xss");
const CLEANS = /(?<!un)escape|saniti[sz]e|(?<!un)quote/i;

/** What a function that cleans text is for, by the rest of its name. */
const PURPOSES: [RegExp, Mask][] = [
  [/shell|arg|cmd|command|bash/i, maskOf("command-injection")],
  [/html|xss|xml|expression/i, maskOf("xss")],
  [/reg(ex|$)/i, maskOf("redos")],
  [/sql|identifier|literal|Id$/, maskOf("sql-injection")],
  [/path|file/i, maskOf("path-traversal")],
];

/** The result of these is what was stored, not the key that it was asked for by. */
const LOOKUP =
  /^(get|has|fetch\w*|find(One|All|By|Page|Many|First|Unique|_)\w*|find|query|execute|count|exists|where|filter_by|select)$/;

/** The kinds that a value is safe for once it has gone through a call. */
export function clearedByCall(call: Call, slot: Slot): Mask {
  const named = call.name || (call.callee.origin?.type === "member" ? call.callee.origin.name : "");
  const isOutside = call.targets.length === 0;
  let mask = apisOf(call).reduce((all, api) => all | api.clears, 0);
  if (CLEANS.test(named)) {
    const purpose = PURPOSES.find(([words]) => words.test(named))?.[1];
    // The target's own `escape` may be the flaw, so only what it does counts.
    mask |= purpose ?? (isOutside ? INJECTIONS | maskOf("path-traversal") : 0);
  }
  if (!isOutside) return mask;
  if (slot !== "<receiver>" && call.receiver && LOOKUP.test(named)) return EVERY_KIND;
  if (slot === "<receiver>" && isTruncation(call)) mask |= maskOf("redos");
  if (slot === 0 && /^(replace|replaceAll|split|sub)$/.test(named) && call.receiver)
    return EVERY_KIND;
  return mask | clearedByPattern(call, slot);
}

function isTruncation({ name, operands }: Call): boolean {
  const end = constantOf(operands[1]);
  return /^(slice|substr|substring)$/.test(name) && typeof end === "number" && end > 0;
}

function clearedByPattern(call: Call, slot: Slot): Mask {
  const matching = matchingOf(call);
  const [only, another] = matching?.patterns ?? [];
  const removes = /^(replace|replaceAll|sub)$/.test(call.name);
  if (!matching || !only || another) {
    const text = removes && slot === "<receiver>" && constantOf(call.operands[0]);
    const everywhere = call.name === "replaceAll" || call.owner.unit.language === "python";
    return text === ".." && everywhere
      ? clearedByExcluding(text)
      : text === "<" && everywhere
        ? maskOf("xss")
        : 0;
  }
  const subject = slot === "<receiver>" ? call.receiver : call.operands[Number(slot)];
  if (subject !== matching.subject) return 0;
  if (!removes)
    return call.name === "split" ? 0 : clearedByMatch(only.literal, { start: true, end: true });
  const everywhere =
    only.literal.flags.global || call.name === "sub" || only.literal.pattern.raw.startsWith("^");
  return everywhere ? clearedByAbsence(only.literal) : 0;
}
