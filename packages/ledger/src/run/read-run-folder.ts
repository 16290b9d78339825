import { existsSync } from "node:fs";
import { join } from "node:path";
import { type CoverageUnit, type FindingRecord, RUN_FILES } from "@audit/contracts";
import { readRunJson } from "../files/read-json.js";
import { type FileKind, type FileProblem, FORMATS } from "../files/validate-file.js";
import { validateDocument, wrapperKey } from "../validate/document.js";
import { hasRecordShape, isOlderRecord, type OlderRecord } from "../validate/findings.js";
import { hasUnitShape } from "../validate/ledger.js";
import { valueAt } from "../validate/problems.js";
import { isObject, type JsonObject } from "../values.js";

export interface RunFolder {
  /** Entries with all the fields of their type, even if they break a rule between fields. */
  units: CoverageUnit[];
  findings: FindingRecord[];
  olderFindings: OlderRecord[];
  /** As written: runs by other tools vary. */
  metadata: JsonObject | undefined;
  /** How many entries of each file had no usable shape. `problems` says why. */
  skipped: Record<FileKind, number>;
  /** Every format error, a missing ledger or findings file included. */
  problems: FileProblem[];
}

/** Reads what can be used of a run folder by any tool. It throws for no fault in the files. */
export async function readRunFolder(folder: string): Promise<RunFolder> {
  const problems: FileProblem[] = [];

  async function read(file: string): Promise<unknown> {
    const reading = await readRunJson(file);
    if ("value" in reading) return reading.value;
    problems.push({ file, ...reading.problem });
    return undefined;
  }

  async function readEntries(kind: FileKind): Promise<unknown[]> {
    const file = join(folder, RUN_FILES[kind]);
    const root = await read(file);
    if (root === undefined) return [];
    const key = wrapperKey(root, FORMATS[kind]);
    const wrapper = key === undefined ? "" : `/${key}`;
    const entries = valueAt(root, wrapper);
    for (const error of validateDocument(entries, FORMATS[kind]).errors) {
      problems.push({ file, ...error, pointer: wrapper + error.pointer });
    }
    return Array.isArray(entries) ? entries : [];
  }

  const ledger = await readEntries("ledger");
  const records = await readEntries("findings");
  const metadataFile = join(folder, RUN_FILES.metadata);
  const metadata = existsSync(metadataFile) ? await read(metadataFile) : undefined;

  const units = ledger.filter(hasUnitShape);
  const findings = records.filter(hasRecordShape);
  const olderFindings = records.filter(isOlderRecord);
  const skipped = {
    ledger: ledger.length - units.length,
    findings: records.length - findings.length - olderFindings.length,
  };
  return {
    units,
    findings,
    olderFindings,
    metadata: isObject(metadata) ? metadata : undefined,
    skipped,
    problems,
  };
}
