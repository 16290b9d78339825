import { styled } from "./dom.js";

const KEYWORDS =
  "as async await break case catch class const continue def defer do elif else end except export " +
  "extends false False finally fn for foreach from func function if impl import in is lambda let " +
  "match new nil None not null private protected pub public raise require return self static " +
  "struct switch this throw true True try type use var void while with yield";

/** One rough grammar for all languages. A wrong guess costs only a colour. */
const TOKEN = new RegExp(
  [
    /(?<comment>\/\/.*|\/\*.*?(?:\*\/|$)|(?<!\S)# .*|^\s*\*[ /].*)/.source,
    /(?<string>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`(?:\\.|[^`\\])*`)/.source,
    /(?<number>\b\d[\w.]*)/.source,
    `(?<keyword>\\b(?:${KEYWORDS.replaceAll(" ", "|")})\\b)`,
    /(?<call>\b\w+(?=\())/.source,
  ].join("|"),
  "g",
);
const LONGEST_COLOURED_LINE = 1000;

export function highlight(line) {
  if (line.length > LONGEST_COLOURED_LINE) return [line];
  const parts = [];
  let position = 0;
  for (const { 0: token, index, groups } of line.matchAll(TOKEN)) {
    const kind = Object.keys(groups).find((name) => groups[name]);
    parts.push(line.slice(position, index), styled("span", kind, token));
    position = index + token.length;
  }
  return [...parts, line.slice(position)];
}
