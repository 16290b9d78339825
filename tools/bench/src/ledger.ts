import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type CoverageUnit, coverageId, serializeLedger, validateFile } from "@audit/ledger";
import { median, type Row, type Sample, timingOf } from "./figures.js";
import {
  type Bench,
  cleanEnvironment,
  folderIn,
  measure,
  measureInProcess,
  ROOT,
  repeat,
} from "./measure.js";

const COMMAND = [process.execPath, join(ROOT, "packages/ledger/bin/audit-ledger.cjs")];
const UNITS_IN_FIVE_MEGABYTES = 4_200;

export async function benchLedger(bench: Bench): Promise<Row[]> {
  const environment = cleanEnvironment(bench);
  const command = (file: string) => () => measure([...COMMAND, file], environment);
  const bare = () => measure([process.execPath, "--eval", "0"], environment);
  const aboveNode = async (units: number, limit: number) => {
    const { file, input } = writeLedger(bench, units);
    const [ours, node] = await inTurns(5 * bench.runs, command(file), bare);
    return { name: "audit-ledger above bare Node, wall ms", input, value: ours - node, limit };
  };
  const rows: Row[] = [await aboveNode(1, 15), await aboveNode(UNITS_IN_FIVE_MEGABYTES, 115)];

  const { file, input } = writeLedger(bench, UNITS_IN_FIVE_MEGABYTES);
  const [validating, parsing] = await inTurns(
    5 * bench.runs,
    () => measureInProcess(() => validateFile(file)),
    () => measureInProcess(() => JSON.parse(readFileSync(file, "utf8"))),
  );
  const name = "validateFile, times reading and JSON.parse";
  rows.push({ name, input, value: validating / parsing, limit: 2 });

  for (const units of [10_000, 100_000]) {
    const { file, input } = writeLedger(bench, units);
    const samples = await repeat(bench, command(file));
    rows.push(timingOf({ through: "audit-ledger", input, operation: "validate" }, samples));
  }
  return rows;
}

/** Median wall times. Taking turns puts both under the same load. */
async function inTurns(runs: number, first: () => Promise<Sample>, second: () => Promise<Sample>) {
  const [firsts, seconds]: [number[], number[]] = [[], []];
  for (let run = 0; run < runs; run++) {
    firsts.push((await first()).wallMs);
    seconds.push((await second()).wallMs);
  }
  return [median(firsts), median(seconds)] as const;
}

function writeLedger(bench: Bench, units: number) {
  const file = join(folderIn(bench), "coverage-ledger.json");
  const text = serializeLedger(Array.from({ length: units }, (_, index) => coveredUnit(index)));
  writeFileSync(file, text);
  return { file, input: `${units}-unit ledger, ${(text.length / 1e6).toFixed(1)} MB` };
}

function coveredUnit(index: number): CoverageUnit {
  const path = `src/module-${index % 97}/handler-${index}.ts`;
  const attackClass = "ATTACK-CLASSES.md#Injection";
  const refs = { surface: path, boundary: "request", subsystem: "api", attack_class: attackClass };
  const agent_id = `hunter-${index}`;
  return {
    ...refs,
    coverage_id: coverageId(refs),
    canonical_refs: refs,
    starting_paths: [path],
    ordinary_attack_class_block: attackClass,
    selected_companion_blocks: [],
    excluded_blocks: [],
    prior_status: "none",
    attempts: [],
    wave: 1,
    status: "covered",
    agent_id,
    reviewed_paths: [path],
    local_checks: [
      {
        agent_id,
        reviewed_paths: [path],
        invariant: "Request values reach a query only as bound parameters.",
        method: "source",
        result: "Every query binds its values.",
        artifact: null,
      },
    ],
    result_fingerprints: [],
    unresolved: [],
  };
}
