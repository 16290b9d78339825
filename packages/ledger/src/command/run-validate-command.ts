import { join } from "node:path";
import { inertJson, RUN_FILES, terminalText, UsageError } from "@audit/contracts";
import type { FileFix } from "../files/fix-file.js";
import { isFolder } from "../files/is-folder.js";
import { readJsonStream, readRunJson } from "../files/read-json.js";
import { type FileValidation, validateFile, validateReading } from "../files/validate-file.js";
import type { RunValidation } from "../run/validate-run.js";
import { type CommandArguments, helpText, parseArguments, STANDARD_INPUT } from "./arguments.js";
import { type Printer, printFile, printFix, printRun } from "./print.js";

export interface CommandOptions {
  /** How the user calls the command. Default: `audit-ledger`. */
  name?: string;
  stdin?: AsyncIterable<Uint8Array | string>;
  stdout?: { write(text: string): unknown };
  stderr?: { write(text: string): unknown };
}

/** Resolves to the exit code: 0 for valid, 1 for invalid, 2 for bad arguments. */
export async function runValidateCommand(
  argv: readonly string[],
  options: CommandOptions = {},
): Promise<number> {
  const { name = "audit-ledger" } = options;
  const printer: Printer = {
    out: (line) => (options.stdout ?? process.stdout).write(`${line}\n`),
    error: (line) => (options.stderr ?? process.stderr).write(`${line}\n`),
  };
  try {
    const request = parseArguments(argv);
    if (!request.help) return (await validateAll(request, options, printer)) ? 0 : 1;
    printer.out(helpText(name).trimEnd());
    return 0;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    printer.error(
      `${name}: ${terminalText(error.message)}. Usage: ${name} FILE|RUN..., or --help.`,
    );
    return 2;
  }
}

async function validateAll(request: CommandArguments, options: CommandOptions, printer: Printer) {
  const results: (FileValidation | RunValidation)[] = [];
  const fixes: FileFix[] = [];
  for (const path of request.paths) {
    const fixed = request.fix ? await fix(path, request) : [];
    const result = await validate(path, request, options);
    fixes.push(...fixed);
    results.push(result);
    if (request.json) continue;
    for (const file of fixed) printFix(file, printer);
    if ("folder" in result) printRun(result, printer);
    else printFile(result, request.paths.length > 1, printer);
  }
  const valid = results.every((result) => result.valid);
  if (request.json) printer.out(inertJson({ valid, results, ...(request.fix && { fixes }) }));
  return valid;
}

// Run folders and fixing are loaded on demand, as most calls check one small file.
async function validate(path: string, { kind, source }: CommandArguments, options: CommandOptions) {
  if (path === STANDARD_INPUT) {
    return validateReading("<stdin>", await readJsonStream(options.stdin ?? process.stdin), kind);
  }
  if (!isFolder(path)) return validateFile(path, { kind });
  const { validateRun } = await import("../run/validate-run.js");
  return validateRun(path, { source });
}

async function fix(path: string, { kind }: CommandArguments): Promise<FileFix[]> {
  const { fixFile, fixReading } = await import("../files/fix-file.js");
  if (!isFolder(path)) return [await fixFile(path, { kind })];
  const files = [RUN_FILES.ledger, RUN_FILES.findings].map((name) => join(path, name));
  return Promise.all(files.map(async (file) => fixReading(file, await readRunJson(file))));
}
