import type { Lead } from "@audit/leads";
import type { Checked } from "@audit/orchestrator";
import { checkCitation, lineAt, type Snapshot } from "@audit/source";
import { z } from "zod";

const MAX_STEPS = 50;

export const claimSchema = z.object({
  title: z.string(),
  cwe: z.string().describe("The best-known one that fits, like CWE-89"),
  attacker: z.string().describe("Who, and what they control"),
  claim: z.string().describe("Which control fails, and what results"),
  trace: z.array(
    z.object({ file: z.string(), line: z.number(), quote: z.string(), note: z.string() }),
  ),
});

export type Claim = z.infer<typeof claimSchema>;
export type ClaimStep = Claim["trace"][number];

export function sinkOf(claim: Claim): ClaimStep {
  const sink = claim.trace.at(-1);
  if (!sink) throw new Error("A checked claim always has a trace.");
  return sink;
}

/** Holds a claim to the snapshot. `name` tells the model which claim each problem is about. */
export function checkClaim(snapshot: Snapshot, claim: Claim, name: string): Checked<Claim> {
  const problems: string[] = [];
  const number = /^\s*(?:CWE\W?)?0*(\d+)/i.exec(claim.cwe)?.[1];
  if (!number) problems.push(`${name}.cwe must look like CWE-89.`);
  for (const field of ["title", "claim"] as const) {
    if (claim[field].trim() === "") problems.push(`${name}.${field} is empty.`);
  }
  if (claim.trace.length === 0 || claim.trace.length > MAX_STEPS) {
    problems.push(`${name}.trace needs from 1 to ${MAX_STEPS} steps, with the sink last.`);
  }
  const trace = claim.trace.map((step, position) => {
    const cited = checkCitation(snapshot, step);
    if (!("problem" in cited)) return { ...step, file: cited.file, line: cited.line };
    problems.push(`${name}.trace[${position}]: ${cited.problem}`);
    return step;
  });
  if (problems.length > 0) return { problems };
  const { title, attacker } = claim;
  const cwe = `CWE-${number}`;
  return { value: { title, cwe, attacker, claim: claim.claim, trace: withoutRepeats(trace) } };
}

export function claimOfLead(snapshot: Snapshot, lead: Lead): Claim {
  const trace = lead.trace.map(({ file, line, description }) => ({
    file,
    line,
    quote: lineAt(snapshot, file, line).trim().slice(0, 200),
    note: description,
  }));
  const { title, cwe, description } = lead;
  return { title, cwe, attacker: "", claim: description, trace: withoutRepeats(trace) };
}

export function placeOf(step: { file: string; line: number }): string {
  return `${step.file}:${step.line}`;
}

/** Keeps the last visit to each place, so that the sink stays last. */
function withoutRepeats(trace: ClaimStep[]): ClaimStep[] {
  const places = trace.map(placeOf);
  return trace.filter((step, position) => places.lastIndexOf(placeOf(step)) === position);
}
