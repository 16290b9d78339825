import { terminalText } from "@audit/contracts";

/** `terminalText` for source: line breaks and tabs stay, so that quotes still match. */
export function inertText(text: string): string {
  return text.replace(/[^\n\t]+/g, terminalText);
}
