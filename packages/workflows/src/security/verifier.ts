import { SEVERITIES, type ToolCallRecord } from "@audit/contracts";
import type { AgentOptions, CallResult, Checked, Reservation } from "@audit/orchestrator";
import { contextFor, renderRanges } from "@audit/source";
import { z } from "zod";
import { readAsset } from "../assets.js";
import { type Claim, checkClaim, claimSchema, placeOf, sinkOf } from "./claim.js";
import type { Reproduction } from "./reproductions.js";
import { type Session, SHORT_ANSWER_TOKENS } from "./session.js";

const assessmentSchema = z.object({
  severity: z.enum(SEVERITIES),
  impact: z.string(),
  fix: z.string(),
  validationPlan: z.string(),
});
export type Assessment = z.infer<typeof assessmentSchema>;

const sourceOnlySchema = z.object({
  reason: z.string(),
  decision: z.enum(["stands", "rejected"]),
  ...assessmentSchema.shape,
  replacement: claimSchema.nullable(),
});
const sandboxedSchema = sourceOnlySchema.extend({
  decision: z.enum(["stands", "confirmed", "rejected"]),
  marker: z.string(),
});

const recordSchema = z.object({
  reason: z.string(),
  decision: z.enum(["verified", "replace", "rejected"]),
  record: claimSchema
    .extend({ ...assessmentSchema.shape, keepReproduction: z.boolean() })
    .nullable(),
});

/** What a verifier is asked about, and who may not be asked. */
export interface Case {
  fingerprint: string;
  claim: Claim;
  involved: string[];
  reservation: Reservation;
}

export type Opinion = { reason: string } & (
  | { decision: "rejected" }
  | {
      decision: "stands";
      assessment: Assessment;
      replacement?: Claim;
      /** The run that the verifier says shows the flaw. The host has yet to look. */
      shown?: { marker: string; toolCalls: readonly ToolCallRecord[] };
    }
);

export type RecordOpinion = { reason: string } & (
  | { decision: "verified" | "rejected" }
  | { decision: "replace"; claim: Claim; assessment: Assessment; keepReproduction: boolean }
);

/** A fresh agent gets the claim and its places, never the reasoning behind it. */
export function askVerifier(session: Session, item: Case): Promise<CallResult<Opinion>> {
  const { subject, reproductions } = session;
  const { title, cwe, attacker, claim, trace } = item.claim;
  const stated = {
    fingerprint: item.fingerprint,
    title,
    cwe,
    attacker,
    claim,
    trace: trace.map(placeOf),
  };
  const instructions = readAsset("security/verifier.md");
  return session.context.call<
    z.infer<typeof sandboxedSchema> | z.infer<typeof sourceOnlySchema>,
    Opinion
  >(`# Claim\n\n${JSON.stringify(stated)}`, {
    ...commonOptions(session, item),
    role: "verifier",
    phase: "verification",
    priority: 1,
    instructions,
    schema: sourceOnlySchema,
    ...(reproductions && {
      instructions: `${instructions}\n\n${readAsset("security/verifier-sandbox.md")}`,
      schema: sandboxedSchema,
      tools: [...subject.tools, reproductions.tool],
      maxSteps: 14,
      // The evidence must lie in this run's folder.
      reusable: false,
    }),
    check(answer, { toolCalls }): Checked<Opinion> {
      const { reason, decision } = answer;
      const needed =
        decision === "rejected" ? { reason } : { reason, impact: answer.impact, fix: answer.fix };
      const problems = emptyFields(needed);
      if (problems.length > 0) return { problems };
      if (decision === "rejected") return { value: { decision, reason } };
      const checked =
        answer.replacement && checkClaim(subject.snapshot, answer.replacement, "replacement");
      if (checked && "problems" in checked) return checked;
      const shown = decision === "confirmed" ? { marker: answer.marker, toolCalls } : undefined;
      const assessment = assessmentSchema.parse(answer);
      return {
        value: { decision: "stands", reason, assessment, replacement: checked?.value, shown },
      };
    },
  });
}

/** Another fresh agent gets the record as it would be reported, but no verifier's reasons. */
export function askRecordVerifier(
  session: Session,
  item: Case & { assessment: Assessment; reproduction?: Reproduction },
): Promise<CallResult<RecordOpinion>> {
  const { fingerprint, claim, assessment, reproduction } = item;
  const record = {
    fingerprint,
    ...claim,
    ...assessment,
    reproduction: reproduction && { command: reproduction.command, replay: reproduction.replay },
  };
  return session.context.call(`# Record\n\n${JSON.stringify(record)}`, {
    ...commonOptions(session, item),
    role: "record-verifier",
    phase: "record verification",
    // Finishing a record is worth more than starting one.
    priority: 2,
    instructions: readAsset("security/record-verifier.md"),
    schema: recordSchema,
    check({ reason, decision, record: corrected }): Checked<RecordOpinion> {
      if (reason.trim() === "") return { problems: emptyFields({ reason }) };
      if (decision !== "replace") return { value: { decision, reason } };
      if (!corrected) return { problems: ["replace needs the whole corrected record."] };
      const problems = emptyFields({ impact: corrected.impact, fix: corrected.fix });
      if (problems.length > 0) return { problems };
      const checked = checkClaim(session.subject.snapshot, corrected, "record");
      if ("problems" in checked) return checked;
      const { keepReproduction } = corrected;
      const assessment = assessmentSchema.parse(corrected);
      return { value: { decision, reason, claim: checked.value, assessment, keepReproduction } };
    },
  });
}

function commonOptions({ subject, background }: Session, { claim, involved, reservation }: Case) {
  const places = claim.trace.map(({ file, line }) => ({ path: file, line }));
  const source = renderRanges(
    subject.snapshot,
    contextFor(subject.snapshot, subject.index, places, {}),
  );
  return {
    label: `${claim.cwe} at ${placeOf(sinkOf(claim))}`,
    background,
    context: [...subject.ownerContext, `# Source\n\n${source}`],
    tools: subject.tools,
    independentOf: involved,
    reservation,
    maxSteps: 6,
    maxOutputTokens: SHORT_ANSWER_TOKENS,
  } satisfies AgentOptions;
}

function emptyFields(fields: Record<string, string | undefined>): string[] {
  return Object.entries(fields)
    .filter(([, text]) => text?.trim() === "")
    .map(([name]) => `${name} is empty.`);
}
