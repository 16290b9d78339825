import { RegExpParser } from "@eslint-community/regexpp";
import type { ParsedLiteral } from "scslre";

const MAX_LENGTH = 4000;
const MAX_WEIGHT = 120;
/** What checking all the patterns of one file may cost. */
export const EFFORT_PER_FILE = 5 * MAX_WEIGHT ** 2;

/** The checkers do not know later syntax, and throw on it. */
const parser = new RegExpParser({ ecmaVersion: 2024 });

/** An estimate of what checking a pattern costs, which grows faster than its size. */
export function effortFor(source: string): number {
  if (source.length > MAX_LENGTH) return Infinity;
  const count = (pattern: RegExp) => source.match(pattern)?.length ?? 0;
  const weight =
    count(/[*+{(]/g) +
    2 * count(/\(\?<?[=!]|\\b/gi) +
    12 * count(/\\[1-9k]/g) +
    4 * count(/\\p\{/gi);
  return weight > MAX_WEIGHT ? Infinity : weight ** 2;
}

/** Reads a pattern without running it. Gives nothing for one that is malformed. */
export function parsePattern(source: string, flags: string): ParsedLiteral | undefined {
  try {
    const parsed = parser.parseFlags(flags);
    return { flags: parsed, pattern: parser.parsePattern(source, 0, source.length, parsed) };
  } catch {
    return undefined;
  }
}

/** Respells a Python pattern in JavaScript's syntax. `options` is the text of the `re` flags. */
export function fromPython(source: string, options: string): [source: string, flags: string] {
  const inline = /^\(\?([a-zL]+)\)/.exec(source);
  const has = (letter: string, name: RegExp) => inline?.[1]?.includes(letter) || name.test(options);
  const verbose = has("x", /\b(X|VERBOSE)\b/);
  const respelled = source
    .slice(inline?.[0].length)
    .replace(
      /\\.|\[(?:\\.|[^\\\]]){0,200}\]|\(\?P(?=<)|\(\?P=(\w+)\)|\s|#[^\n]*/gs,
      (token, group) => {
        if (group) return `\\k<${group}>`;
        if (verbose && /^[\s#]/.test(token)) return "";
        return { "\\A": "^", "\\Z": "$", "(?P": "(?" }[token] ?? token;
      },
    );
  return [
    respelled,
    `${has("i", /\b(I|IGNORECASE)\b/) ? "i" : ""}${has("s", /\b(S|DOTALL)\b/) ? "s" : ""}`,
  ];
}
