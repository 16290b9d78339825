import { basename } from "node:path";
import { RUN_FILES } from "@audit/contracts";
import { type DocumentFormat, validateDocument, wrapperKey } from "../validate/document.js";
import { FINDINGS_FORMAT } from "../validate/findings.js";
import { LEDGER_FORMAT } from "../validate/ledger.js";
import type { Problem, Validation } from "../validate/problems.js";
import { isObject } from "../values.js";
import { type Position, type Reading, readJsonFile } from "./read-json.js";

export type FileKind = "ledger" | "findings";

export const FORMATS: Record<FileKind, DocumentFormat> = {
  ledger: LEDGER_FORMAT,
  findings: FINDINGS_FORMAT,
};

/** It has no line and column when it concerns the file as a whole. */
export interface FileProblem extends Problem, Partial<Position> {
  file: string;
}

export interface FileValidation extends Validation {
  file: string;
  kind: FileKind;
  /** How many units or findings it holds. */
  count: number;
  errors: FileProblem[];
}

export interface FileOptions {
  /** By default told from the file's name, or else from its content. */
  kind?: FileKind;
}

/** A file that cannot be read is invalid; nothing is thrown for it. */
export async function validateFile(
  path: string,
  options: FileOptions = {},
): Promise<FileValidation> {
  return validateReading(path, await readJsonFile(path), options.kind);
}

export async function validateReading(
  file: string,
  reading: Reading,
  kind = kindOf(file, reading),
): Promise<FileValidation> {
  if ("problem" in reading) {
    return {
      file,
      kind,
      valid: false,
      count: 0,
      errors: [{ file, ...reading.problem }],
      notes: [],
    };
  }
  const { value } = reading;
  const { valid, errors, notes } = validateDocument(value, FORMATS[kind]);
  return {
    file,
    kind,
    valid,
    count: Array.isArray(value) ? value.length : 0,
    errors: await placeProblems(file, reading.text, errors),
    notes: [...reading.notes, ...notes],
  };
}

export async function placeProblems(
  file: string,
  text: string,
  problems: readonly Problem[],
): Promise<FileProblem[]> {
  if (problems.length === 0) return [];
  const { locate } = await import("./json-text.js");
  const positions = locate(
    text,
    problems.map(({ pointer }) => pointer),
  );
  return problems.map((problem) => ({ file, ...positions.get(problem.pointer), ...problem }));
}

export function kindOf(file: string, reading: Reading): FileKind {
  const name = basename(file);
  if (name === RUN_FILES.ledger) return "ledger";
  if (name === RUN_FILES.findings) return "findings";
  const value = "value" in reading ? reading.value : undefined;
  if (wrapperKey(value, LEDGER_FORMAT)) return "ledger";
  if (wrapperKey(value, FINDINGS_FORMAT)) return "findings";
  for (const entry of Array.isArray(value) ? value : [value]) {
    if (!isObject(entry)) continue;
    if ("coverage_id" in entry || "canonical_refs" in entry) return "ledger";
    if ("verdict" in entry || "fingerprint" in entry) return "findings";
  }
  return /finding/i.test(name) ? "findings" : "ledger";
}
