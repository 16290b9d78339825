/** Commands that parse the whole target once, and then mostly wait. */
const ANALYSING_COMMANDS = ["run", "plan", "resume", "fix", "mcp"];

/**
 * By Node's major version, since V8 renames its flags and complains of one that it does not know.
 * Each makes a function run about fifteen times as long before it is optimised.
 */
const OPTIMISE_LATER: Record<number, string> = {
  20: "--interrupt-budget=1000000",
  22: "--invocation-count-for-turbofan=45000",
  24: "--invocation-count-for-turbofan=45000",
};

/**
 * Static analysis spreads a few seconds over hundreds of functions, and V8 spends more on
 * optimising them than it wins back. Flags hold for the whole process, so no library sets them.
 */
export async function tuneEngineFor(command: string): Promise<void> {
  const optimiseLater = OPTIMISE_LATER[Number.parseInt(process.versions.node, 10)];
  if (!optimiseLater || !ANALYSING_COMMANDS.includes(command)) return;
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString(`--no-turbo-inlining ${optimiseLater}`);
}
