import type { AST } from "@eslint-community/regexpp";
import { getConsumedChars } from "regexp-ast-analysis";
import type { ParsedLiteral } from "scslre";
import { ENCODED_TRAVERSAL, type FlowKind, type Mask, maskOf } from "../rules/rule.js";
import { isOneCharacter } from "./trades.js";

/** Each kind's attack needs one of these characters. */
const NEEDED: [FlowKind, string][] = [
  ["command-injection", ";$`"],
  ["code-injection", "("],
  ["code-injection", "aer["],
  ["sql-injection", "'"],
  ["template-injection", "{"],
  ["path-traversal", "/"],
  ["ssrf", "."],
  ["xss", "<"],
  ["open-redirect", "/"],
  ["prototype-pollution", "_"],
];

function kindsWhere({ pattern, flags }: ParsedLiteral, matched: boolean): Mask {
  const { chars } = getConsumedChars(pattern, flags);
  const holds = (character: string) => chars.has(character.charCodeAt(0)) === matched;
  const kinds = NEEDED.filter(([, needed]) => [...needed].every(holds)).map(([kind]) => kind);
  return maskOf(...kinds) | (holds("%") ? ENCODED_TRAVERSAL : 0);
}

function isAssertion(element: AST.Element | undefined, kind: "start" | "end"): boolean {
  return element?.type === "Assertion" && element.kind === kind;
}

/** What a value is safe for once the pattern has matched it. */
export function clearedByMatch(
  literal: ParsedLiteral,
  anchors = { start: false, end: false },
): Mask {
  const whole = literal.pattern.alternatives.every(
    ({ elements }) =>
      (anchors.start || isAssertion(elements[0], "start")) &&
      (anchors.end || isAssertion(elements.at(-1), "end")),
  );
  // With the `m` flag, the anchors speak of one line only.
  return whole && (anchors.end || !literal.flags.multiline) ? kindsWhere(literal, false) : 0;
}

/** What a value is safe for once the pattern has failed to match it, or been removed from it. */
export function clearedByAbsence(literal: ParsedLiteral): Mask {
  const { raw, alternatives } = literal.pattern;
  const named = clearedByExcluding(raw.replace(/\\\.(\\\.|\{2|\+)/g, ".."));
  const isCharacters = alternatives.every(
    ({ elements }) => elements.length === 1 && isOneCharacter(elements[0]),
  );
  // Turning slashes into backslashes, or into one slash, is common and prevents nothing.
  const characters = isCharacters ? kindsWhere(literal, true) : 0;
  const stripsBoth = characters & maskOf("ssrf") ? 0 : maskOf("path-traversal", "open-redirect");
  const quoting = isCharacters && closesQuotes(literal) ? maskOf("command-injection") : 0;
  return named | (characters & ~stripsBoth) | quoting;
}

/** Whether the pattern matches all that is special inside a shell's single or double quotes. */
function closesQuotes({ pattern, flags }: ParsedLiteral): boolean {
  const { chars } = getConsumedChars(pattern, flags);
  const has = (character: string) => chars.has(character.charCodeAt(0));
  return has('"') ? has("$") && has("`") : has("'");
}

/** What a value is safe for if it does not hold, or is not, this text. */
export function clearedByExcluding(text: string): Mask {
  const pollution = /__proto__|^__$/.test(text) ? maskOf("prototype-pollution") : 0;
  const command =
    /^[^a-z]*;/.test(text) && /\$.*`|`.*\$/s.test(text) ? maskOf("command-injection") : 0;
  return pollution | command | (text.includes("..") ? maskOf("path-traversal") : 0);
}
