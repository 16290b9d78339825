import { accessSync, chmodSync, constants, realpathSync, statSync } from "node:fs";
import { messageOf, terminalText } from "@audit/contracts";
import { writeFileAtomic } from "@audit/contracts/node";
import { toJsonText } from "../serialize.js";
import { countValues, LIMITS } from "../validate/limits.js";
import { mend } from "./mend.js";
import { type Reading, readJsonFile } from "./read-json.js";
import { type FileOptions, FORMATS, kindOf } from "./validate-file.js";

export interface FileFix {
  file: string;
  /** What was changed. Locations are those from before the sorting. */
  changes: string[];
  /** Why a file with mechanical faults was left as it is. */
  refusal?: string;
}

/**
 * Mends order, derived IDs, path unions, `./` and backslashes, and replaces the file atomically.
 * A file with none of these faults is not written. Validate it afterwards for what remains.
 */
export async function fixFile(file: string, options: FileOptions = {}): Promise<FileFix> {
  return fixReading(file, await readJsonFile(file), options.kind);
}

export async function fixReading(
  file: string,
  reading: Reading,
  kind = kindOf(file, reading),
): Promise<FileFix> {
  const untouched = { file, changes: [] };
  if ("problem" in reading || !Array.isArray(reading.value)) return untouched;
  if (typeof countValues(reading.value, FORMATS[kind].maxMembers) !== "number") return untouched;
  const changes = mend(reading.value, kind);
  if (changes.length === 0) return untouched;

  const { findLoss } = await import("./json-text.js");
  const loss = findLoss(reading.text);
  if (loss) return { ...untouched, refusal: `rewriting it would lose ${loss}; mend that first` };
  try {
    // A file on one line stays so, as indenting it could take it past a size limit.
    const isCompact = !reading.text.trim().includes("\n");
    replace(file, isCompact ? `${JSON.stringify(reading.value)}\n` : toJsonText(reading.value));
  } catch (error) {
    return { ...untouched, refusal: `it cannot be written: ${terminalText(messageOf(error))}` };
  }
  return { file, changes };
}

/** A symbolic link stays a link, and the file keeps its permissions. */
function replace(file: string, text: string): void {
  if (Buffer.byteLength(text) > LIMITS.bytes) throw new Error("it would pass the size limit");
  const target = realpathSync(file);
  accessSync(target, constants.W_OK);
  const { mode } = statSync(target);
  writeFileAtomic(target, text);
  chmodSync(target, mode);
}
