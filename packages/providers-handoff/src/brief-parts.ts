import type { Job, ToolDefinition } from "@audit/contracts";
import { inertText } from "./inert-text.js";

/** Coding agents cut a command's output at 30,000 characters. The rest is for the directions. */
const PART_LENGTH = 25_000;

/** All that a worker must read, in parts that a coding agent's shell shows whole. */
export function briefParts(job: Job, tools: readonly ToolDefinition[]): string[] {
  const sections = [
    section("INSTRUCTIONS", job.instructions),
    section("TOOLS", tools.map(describeTool).join("\n")),
    section("MATERIAL", job.context.join("\n\n")),
    section("TASK", job.prompt),
    section("ANSWER SCHEMA", job.schema ? JSON.stringify(job.schema) : ""),
  ];
  return split(inertText(sections.filter(Boolean).join("\n\n")));
}

function section(title: string, body: string): string {
  return body && `===== ${title} =====\n${body.trimEnd()}`;
}

function describeTool({ name, description, inputSchema }: ToolDefinition): string {
  const { $schema: _dialect, ...input } = inputSchema;
  return `- ${name}: ${description}\n  Input: ${JSON.stringify(input)}`;
}

function split(text: string): string[] {
  const parts: string[] = [];
  let rest = text;
  while (rest.length > PART_LENGTH) {
    const longest = rest.slice(0, PART_LENGTH).replace(/[\ud800-\udbff]$/, "");
    // Lines that open a part with no file's name above them are easily credited to the wrong file.
    const heading = longest.lastIndexOf("\n===") + 1;
    const end =
      heading > 0.8 * PART_LENGTH ? heading : longest.lastIndexOf("\n") + 1 || longest.length;
    parts.push(rest.slice(0, end));
    // A cut inside a line starts a new one, where a CI runner would obey a marker.
    rest = rest.slice(end).replace(/^[^\n]*/, inertText);
  }
  return [...parts, rest];
}
