import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import {
  addCheck,
  deferUnit,
  readRunFolder,
  reopenUnit,
  toInterchangePath,
  validateRun,
} from "../index.js";
import {
  candidate,
  changed,
  confirmed,
  faults,
  fileWith,
  folderWith,
  localCheck,
  metadata,
  needsValidation,
  planned,
  runFolder,
} from "../testing/fixtures.js";

const LEDGER = "coverage-ledger.json";
const FINDINGS = "findings.json";
const METADATA = "run-metadata.json";
const reproduced = [addCheck(candidate(), localCheck("verifier-1"))];
const incomplete = metadata({ run_status: "incomplete", incomplete_reason: "No model." });
const citing = (file: string, line: number) => ({
  [FINDINGS]: changed([needsValidation()], "/0/evidence/0", { file, line, description: "Here." }),
});

it.each([
  ["a complete run", {}],
  ["an incomplete run with a ledger-only candidate", { [METADATA]: incomplete, [FINDINGS]: [] }],
  [
    "a finding linked from an attempt",
    { [LEDGER]: [deferUnit(reopenUnit(candidate(), "Again."), "Later.")] },
  ],
  [
    "a reproduced finding",
    {
      [LEDGER]: reproduced,
      [FINDINGS]: [confirmed()],
      "agents/verifier-1/artifacts/output.txt": "",
    },
  ],
  [
    "a run under way",
    {
      [METADATA]: metadata({ run_status: "in_progress" }),
      [LEDGER]: [planned()],
      [FINDINGS]: undefined,
    },
  ],
])("passes %s", async (_name, files) => {
  expect(await validateRun(runFolder(files))).toMatchObject({
    valid: true,
    errors: [],
    inconsistencies: [],
  });
});

it.each([
  [{ [LEDGER]: [] }, "unlinked-finding /0/fingerprint"],
  [{ [FINDINGS]: [] }, "unverified-candidate /0/result_fingerprints/0"],
  [{ [FINDINGS]: [confirmed()] }, "unproven-confirmation /0/verdict"],
  [{ [LEDGER]: reproduced }, "missing-artifact /0/local_checks/1/artifact"],
  [{ [LEDGER]: [candidate(), planned("z")] }, "unfinished-unit /1/status"],
  [{ [METADATA]: metadata({ run_status: "incomplete" }) }, "status-mismatch /run_status"],
  [{ [METADATA]: { ...metadata(), profile: "thorough" } }, "invalid-value /profile"],
  [{ [METADATA]: undefined }, "unreadable"],
])("reports case %# apart from format errors", async (files, fault) => {
  const result = await validateRun(runFolder(files));
  expect(result).toMatchObject({ valid: false, errors: [] });
  expect(faults(result.inconsistencies)).toEqual([fault]);
});

it("does not blame findings for a ledger that cannot be read", async () => {
  const result = await validateRun(runFolder({ [LEDGER]: "[" }));
  expect(result).toMatchObject({ valid: false, errors: [{ code: "syntax" }], inconsistencies: [] });
});

it.each([
  ["api.ts", 2, []],
  ["api.ts", 3, ["missing-source-line /0/evidence/0/line"]],
  ["gone.ts", 1, ["missing-source-file /0/evidence/0/file"]],
  [toInterchangePath("routes/:id.ts"), 1, []],
  ["outside.ts", 1, ["missing-source-file /0/evidence/0/file"]],
])("checks %s:%i against the source", async (file, line, expected) => {
  const source = folderWith({ "api.ts": "one\r\ntwo\r\n", "routes/:id.ts": "one" });
  symlinkSync(fileWith("one"), join(source, "outside.ts"));
  const result = await validateRun(runFolder(citing(file, line)), { source });
  expect(faults(result.inconsistencies)).toEqual(expected);
});

it("reads what is usable of another tool's run, and accounts for the rest", async () => {
  const older = { verdict: "rejected", reason: "Guarded." };
  const run = await readRunFolder(
    runFolder({
      [LEDGER]: `\ufeff${JSON.stringify({ units: [planned(), { id: 1 }] })}`,
      [FINDINGS]: [confirmed(), older],
    }),
  );
  expect(run).toMatchObject({
    units: [planned()],
    findings: [confirmed()],
    olderFindings: [older],
    metadata: metadata(),
    skipped: { ledger: 1, findings: 0 },
  });
  expect(faults(run.problems)).toEqual(["partial-units /units/1", "older-form /1"]);
});
