import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { registerAuditCommands } from "./commands/audit.js";
import { registerFollowUpCommands } from "./commands/follow-up.js";
import { registerJobCommands } from "./commands/job.js";
import { registerMcpCommand } from "./commands/mcp.js";
import { registerRunFolderCommands } from "./commands/run-folder.js";
import { registerWorkerCommand } from "./commands/worker.js";

const EXIT_CODES = `
Exit codes:
  0  everything asked for was done, with nothing at or above --fail-on
  1  findings at or above --fail-on, or a failed check
  2  refused before starting
  3  incomplete: something went unreviewed`;

/** Commands only declare flags. Each loads its action when it runs, so that start-up stays fast. */
export function createProgram(): Command {
  const program = new Command("audit")
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .showHelpAfterError("Add --help to see the options.")
    .enablePositionalOptions()
    .addHelpText("after", EXIT_CODES);
  registerAuditCommands(program);
  registerRunFolderCommands(program);
  registerFollowUpCommands(program);
  registerJobCommands(program);
  registerMcpCommand(program);
  registerWorkerCommand(program);
  return program;
}
