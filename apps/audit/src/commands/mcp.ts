import type { Command } from "commander";

export function registerMcpCommand(program: Command): void {
  program
    .command("mcp")
    .description(
      "serve hand-off runs and their jobs to a coding agent, over standard input and output",
    )
    .action(async () => (await import("../actions/mcp.js")).mcp(program.version() ?? ""));
}
