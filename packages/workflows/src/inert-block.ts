import { terminalText } from "@audit/contracts";

/** An indented Markdown block, in which the words of a target or a model can only be text. */
export function inertBlock(text: string): string {
  return text
    .split("\n")
    .map((line) => (line ? `    ${terminalText(line.replaceAll("\t", "  "))}` : ""))
    .join("\n");
}
