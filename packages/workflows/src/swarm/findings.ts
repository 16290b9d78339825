import { z } from "zod";
import { citedSchema, type Evidence } from "./evidence.js";
import type { Topic } from "./record.js";
import type { Status, Vote } from "./verdict.js";
import { sentence } from "./wording.js";

/** Worst first. */
export const SEVERITIES = ["critical", "high", "medium", "low", "info"] as const;
export type Severity = (typeof SEVERITIES)[number];
/** Surest first. */
export const CONFIDENCES = ["high", "medium", "low"] as const;
const KEY_LENGTH = 70;

export const claimSchema = z.object({
  title: sentence,
  category: z.enum([
    "security",
    "correctness",
    "delivery",
    "documentation",
    "operations",
    "data",
    "dependencies",
    "product",
  ]),
  severity: z.enum(SEVERITIES),
  claim: sentence,
  evidence: z.array(citedSchema),
  impact: sentence,
  recommended_action: sentence,
  owner: z.enum(["owner", "agent", "either"]),
  disclosed: z.boolean(),
  confidence: z.enum(CONFIDENCES),
});
export type Claim = Omit<z.infer<typeof claimSchema>, "evidence"> & { evidence: Evidence[] };

export interface SwarmFinding extends Claim {
  id: string;
  /** Made from the first title, which a correction may have replaced since. */
  key: string;
  lenses: string[];
  producer: string;
  status: Status;
  /** The limit that kept it from its refuters. */
  cappedBy?: "maxVerify" | "verifyFrom";
  votes: Vote[];
  /** Whether every agent that was asked about it answered. */
  isFullyReviewed: boolean;
}

export function rankOf(severity: Severity): number {
  return SEVERITIES.indexOf(severity);
}

export function isMaterial({ severity }: Claim): boolean {
  return rankOf(severity) <= rankOf("medium");
}

export function byUrgency(first: Claim, second: Claim): number {
  return (
    rankOf(first.severity) - rankOf(second.severity) ||
    CONFIDENCES.indexOf(first.confidence) - CONFIDENCES.indexOf(second.confidence)
  );
}

/** Adds the topics' findings, worst first. A repeated title only adds its lens and severity. */
export function admitFindings(findings: SwarmFinding[], topics: readonly Topic[]): void {
  const byKey = new Map(findings.map((finding) => [finding.key, finding]));
  for (const { name, producer = "", investigation } of topics) {
    for (const claim of investigation?.findings ?? []) {
      const key = keyOf(claim.title);
      const unchecked = { status: "UNVERIFIED" as const, votes: [], isFullyReviewed: false };
      const first = byKey.get(key) ?? { ...claim, ...unchecked, id: "", key, lenses: [], producer };
      byKey.set(key, first);
      if (!first.lenses.includes(name)) first.lenses.push(name);
      // A severity that refuters have weighed is not for an investigator to raise.
      const isWorse = rankOf(claim.severity) < rankOf(first.severity);
      if (isWorse && first.status === "UNVERIFIED") first.severity = claim.severity;
    }
  }
  for (const finding of [...byKey.values()].slice(findings.length).sort(byUrgency)) {
    findings.push({ ...finding, id: `F${findings.length + 1}` });
  }
}

function keyOf(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [title];
  return words.join(" ").slice(0, KEY_LENGTH);
}
