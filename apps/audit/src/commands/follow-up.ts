import { type Command, Option } from "commander";
import { repeated, text } from "../flags.js";

/** The commands that act on findings, and the one that checks this machine. */
export function registerFollowUpCommands(program: Command): void {
  program
    .command("triage")
    .description("suppress a finding in the target's audit.config.json")
    .argument("<fingerprint>", "from the report")
    .addOption(new Option("--false-positive", "it is not a flaw").conflicts("accept"))
    .option("--accept", "it is a flaw, and the risk is accepted")
    .requiredOption("--reason <text>", "why", text)
    .option("--until <date>", "the last day that this holds, as YYYY-MM-DD", text)
    .option("--target <path>", "the audited folder", text, ".")
    .action(async (fingerprint, flags) =>
      (await import("../actions/triage.js")).triage(fingerprint, flags),
    );

  program
    .command("fix")
    .description("write a bounded brief for a fix, or check the fix")
    .argument("<run>", "the run folder")
    .argument("[fingerprints...]", "the findings to fix")
    .option("--allow <file>", "another file that may change (repeatable)", repeated)
    .option("--check-command <command>", "must exit 0 in the sandbox once the fix is in", text)
    .addOption(
      new Option("--check", "compare the tree with the snapshot, and run the checks").conflicts(
        "allow",
      ),
    )
    .option("--json", "print JSON")
    .action(async (folder, fingerprints, flags) =>
      (await import("../actions/fix.js")).fix(folder, fingerprints, flags),
    );

  program
    .command("doctor")
    .description("show which providers and sandbox are usable here")
    .option("--json", "print JSON")
    .action(async (flags) => (await import("../actions/doctor.js")).doctor(flags));
}
