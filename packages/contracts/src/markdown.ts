import { terminalText } from "./text.js";

/** Forges link addresses, mentions and issue numbers whatever is escaped, except inside code. */
const AUTOLINKED = /:\/\/|www\.|@|(?:[#!&]|G[HL]-)\d|%[\w"]/i;
const INLINE_SYNTAX = /[\\`*[\]<>|~$]|&(?=#?\w+;)|(?<![a-z0-9])_|_(?![a-z0-9])|#$/gi;
/** Includes the slash that starts a quick action in a GitLab comment. */
const BLOCK_SYNTAX = /^(?:[#+=/-]|\d+[.)](?= |$))/;

/** Untrusted text as one line of Markdown that renders as that text and nothing else. */
export function text(untrusted: string): string {
  const line = terminalText(untrusted.trim().replace(/[\t\n\r ]{2,}|[\t\n\r]/g, " "));
  return (AUTOLINKED.test(line) ? line.split(" ") : [line])
    .map((part) => (AUTOLINKED.test(part) ? code(part) : part.replace(INLINE_SYNTAX, "\\$&")))
    .join(" ")
    .replace(BLOCK_SYNTAX, (start) => `${start.slice(0, -1)}\\${start.slice(-1)}`);
}

/** Untrusted text as code within a line. */
export function code(untrusted: string): string {
  const content = fenceable(untrusted);
  // A pipe ends a table cell even inside code, and its escape is undone only in tables.
  if (content.includes("|")) return content.split("|").map(code).join("\\|");
  if (content === "") return "";
  const fence = fenceFor(content, 1);
  const padding = fence.length > 1 || content.endsWith("\\") ? " " : "";
  return `${fence}${padding}${content}${padding}${fence}`;
}

export function codeBlock(untrusted: string): string {
  const lines = untrusted.trimEnd().replaceAll("\t", "    ").split(/\r?\n/);
  const content = lines.map(fenceable).join("\n");
  const fence = fenceFor(content, 3);
  return `${fence}text\n${content}\n${fence}`;
}

/** GitHub reads no fence of more than 80 backticks, so a long run of them is broken by spaces. */
function fenceable(line: string): string {
  return terminalText(line).replace(/`{64}(?=`)/g, "$& ");
}

function fenceFor(content: string, shortest: number): string {
  const runs = content.match(/`+/g) ?? ([] as string[]);
  return "`".repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), shortest));
}

/** The builders below take Markdown, and drop what is empty. */
export type Block = string | false | null | undefined;

export function blocks(...parts: Block[]): string {
  return parts.filter(Boolean).join("\n\n");
}

export function section(heading: string, ...parts: Block[]): string {
  const body = blocks(...parts);
  return body && `## ${heading}\n\n${body}`;
}

export function list(items: Block[]): string {
  return items.flatMap((item) => (item ? [`- ${item}`] : [])).join("\n");
}

export function table(headings: string[], rows: string[][]): string {
  if (rows.length === 0) return "";
  return [headings, headings.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}
