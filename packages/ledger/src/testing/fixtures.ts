import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import {
  assignUnit,
  type ConfirmedRecord,
  closeUnit,
  type NeedsValidationRecord,
  planUnit,
  type RunMetadata,
  runValidateCommand,
  type UnitCheck,
  type Validation,
} from "../index.js";

export function planned(surface = "api.ts#put") {
  return planUnit({
    canonical_refs: { surface, boundary: "auth.ts#own", subsystem: "api", attack_class: "access" },
    starting_paths: ["api.ts"],
  });
}

export function check(agent_id: string, changes: Partial<UnitCheck> = {}): UnitCheck {
  return {
    agent_id,
    reviewed_paths: ["api.ts"],
    invariant: "Only an author edits a note.",
    method: "source",
    result: "put never calls own.",
    artifact: null,
    ...changes,
  };
}

export function localCheck(agent: string): UnitCheck {
  return check(agent, { method: "local", artifact: `agents/${agent}/artifacts/output.txt` });
}

export function candidate(surface?: string) {
  const unit = assignUnit(planned(surface), "hunter-1");
  return closeUnit(unit, { checks: [check("hunter-1")], fingerprints: ["no-owner"] });
}

function recordBase(fingerprint: string) {
  const step = { file: "api.ts", scope: "put", description: "A step." };
  return {
    fingerprint,
    title: "Any user may edit any note",
    description: "The handler skips the ownership test.",
    trace: [
      { kind: "entrypoint" as const, line: 1, ...step },
      { kind: "sink" as const, line: 2, ...step },
    ],
    evidence: [{ file: "api.ts", line: 2, description: "No guard." }],
  };
}

export function needsValidation(fingerprint = "no-owner"): NeedsValidationRecord {
  return {
    verdict: "needs_validation",
    ...recordBase(fingerprint),
    claimed_root_cause: "put never calls own.",
    blockers: ["Nothing was run."],
    validation_plan: { local: "Call put as another user." },
  };
}

export function confirmed(fingerprint = "no-owner"): ConfirmedRecord {
  const rating = { score: "medium" as const, reason: "As traced." };
  return {
    verdict: "confirmed",
    ...recordBase(fingerprint),
    root_cause: "put never calls own.",
    intended_behavior: "Authors only.",
    conditions: [{ kind: "authentication_level", description: "Any account." }],
    execution: {
      attacker_perspective: "Another user.",
      payloads: [""],
      instructions: ["Call put."],
      observed_result: "The note changed.",
    },
    remediation: { strategy: "Call own.", code_changes: [{ file_name: "api.ts", fixed_code: "" }] },
    severity: { likelihood: { ...rating }, impact: { ...rating }, overall_severity: "medium" },
    confidence: rating,
  };
}

export function metadata(changes: Partial<RunMetadata> = {}): RunMetadata {
  return {
    run_id: "run-1",
    repo: "notes",
    target: "/notes",
    source_ref: { commit: null },
    profile: "quick",
    scope_paths: ["."],
    budget: null,
    execution_policy: "sandboxed-source-and-local-only",
    run_status: "complete",
    ...changes,
  };
}

/** A copy with the value at `pointer` replaced, or removed by `undefined`. */
export function changed(document: unknown, pointer: string, value: unknown): unknown {
  const copy = JSON.parse(JSON.stringify(document));
  const keys = pointer.split("/").slice(1);
  const parent = keys.slice(0, -1).reduce((inner, key) => inner[key], copy);
  parent[String(keys.at(-1))] = value;
  return JSON.parse(JSON.stringify(copy));
}

export function faults(errors: Validation["errors"]): string[] {
  return errors.map(({ code, pointer }) => `${code} ${pointer}`.trim());
}

/** A folder that lasts for one test. Strings and bytes are written as they are, the rest as JSON. */
export function folderWith(files: Record<string, unknown>): string {
  const folder = mkdtempSync(join(tmpdir(), "ledger-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    if (content === undefined) continue;
    const isRaw = typeof content === "string" || Buffer.isBuffer(content);
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

export function fileWith(content: unknown, name = "input.json"): string {
  return join(folderWith({ [name]: content }), name);
}

export function runFolder(files: Record<string, unknown> = {}): string {
  return folderWith({
    "run-metadata.json": metadata(),
    "coverage-ledger.json": [candidate()],
    "findings.json": [needsValidation()],
    ...files,
  });
}

export async function command(argv: string[], input = "") {
  const output = { stdout: "", stderr: "" };
  const stream = (name: keyof typeof output) => ({
    write(text: string) {
      output[name] += text;
    },
  });
  async function* stdin() {
    yield input;
  }
  const code = await runValidateCommand(argv, {
    stdin: stdin(),
    stdout: stream("stdout"),
    stderr: stream("stderr"),
  });
  return { code, ...output };
}
