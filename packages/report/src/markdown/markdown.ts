import { type Block, blocks, codeBlock, text } from "@audit/contracts/markdown";
import { pathUrl, visibleText } from "../outline/wording.js";
import { GENERATED_MARK } from "../report-files.js";

/** Untrusted text as paragraphs. One that is laid out like code keeps its layout. */
export function prose(untrusted: string): string {
  return visibleText(untrusted)
    .split(/\n{2,}/)
    .map((paragraph) =>
      /(^|\n)[\t ]+\S/.test(paragraph)
        ? codeBlock(paragraph)
        : paragraph.split("\n").map(text).join("  \n"),
    )
    .join("\n\n");
}

export function document(...parts: Block[]): string {
  return `${blocks(...parts)}\n\n<!-- ${GENERATED_MARK} -->\n`;
}

export function link(label: string, path: string): string {
  return `[${label}](<${pathUrl(path)}>)`;
}
