import { SEVERITIES, type Severity, terminalText } from "@audit/contracts";
import { digest } from "@audit/contracts/node";
import type { Brief, CallResult, Checked } from "@audit/orchestrator";
import { renderRanges } from "@audit/source";
import { z } from "zod";
import { readAsset } from "../assets.js";
import { listSome } from "../lists.js";
import { type Claim, checkClaim, claimSchema, placeOf, sinkOf } from "./claim.js";
import { LONG_ANSWER_TOKENS, type Session } from "./session.js";
import type { Slice } from "./slices.js";
import { type Subject, textOf } from "./subject.js";
import { isLastTry, type Unit } from "./unit.js";

// The same for every hunter: a schema that named its units would defeat the prompt cache.
const answerSchema = z.object({
  candidates: z.array(
    claimSchema.extend({
      severity: z.enum(SEVERITIES),
      unit: z.string().describe("The closest, like u1"),
    }),
  ),
  units: z.array(
    z.object({ unit: z.string(), status: z.enum(["reviewed", "blocked"]), note: z.string() }),
  ),
  summary: z.string().describe("Two sentences: what this code does, and what it trusts"),
  hardening: z.array(z.string()),
  uncovered: z.array(z.string()),
});
type Answer = z.infer<typeof answerSchema>;

export interface Hunt extends Pick<Answer, "summary" | "hardening" | "uncovered"> {
  candidates: { claim: Claim; severity: Severity; unit: Unit }[];
  closed: { unit: Unit; blocked: boolean; note: string }[];
}

export interface Assignment {
  slice: Slice;
  units: Unit[];
  /** Flaws that earlier waves raised in this slice. */
  known: Claim[];
  priority: number;
}

const MAX_LEADS = 30;
/** A ledger unit holds 1,000 fingerprints, those of replaced claims included. */
const MAX_CANDIDATES = 300;

export function hunt(session: Session, assignment: Assignment): Promise<CallResult<Hunt>> {
  const { subject } = session;
  const { slice, units, priority } = assignment;
  const { prompt, ...brief } = briefFor(subject, assignment, 1);
  return session.context.call(prompt, {
    ...brief,
    key: keyOf(subject, slice, prompt),
    role: "hunter",
    phase: "hunting",
    label: units.length === 1 ? `${slice.label}: ${units[0]?.attackClass.name}` : slice.label,
    instructions: readAsset("security/hunter.md"),
    background: session.background,
    schema: answerSchema,
    priority,
    maxSteps: 8,
    maxOutputTokens: LONG_ANSWER_TOKENS,
    check: (answer) => checkHunt(subject, units, answer),
    isUnfinished: ({ closed }) =>
      closed.some(
        ({ unit, blocked }) => blocked && (subject.profile === "quick" || isLastTry(unit)),
      ),
    narrow: (attempt) => briefFor(subject, assignment, attempt),
  });
}

/** Borrowed code counts by its text, or a line added to a shared helper would undo many reviews. */
function keyOf({ snapshot, ownerContext }: Subject, slice: Slice, task: string): string {
  const borrowed = slice.pack.borrowed.map((range) => textOf(snapshot, range));
  return digest(JSON.stringify([ownerContext, slice.digest, borrowed, task]));
}

/** Retries lose the borrowed code, then the tools. They never lose an assigned line or a unit. */
function briefFor(subject: Subject, assignment: Assignment, attempt: number): Brief {
  const { slice } = assignment;
  const borrowed = attempt === 1 ? renderRanges(subject.snapshot, slice.pack.borrowed) : "";
  const pack = [
    `# Assigned source\n\n${slice.source}`,
    ...(borrowed ? [`# Code that it relies on, assigned to others\n\n${borrowed}`] : []),
  ];
  const brevity = attempt === 1 ? "" : "\n\nStay within the assigned source, and keep notes short.";
  return {
    prompt: taskOf(assignment) + brevity,
    context: [...subject.ownerContext, pack.join("\n\n")],
    tools: attempt < 3 ? subject.tools : [],
  };
}

/** Paths and other agents' words are kept to one line, so that none can pass for a heading. */
function taskOf({ slice, units, known }: Assignment): string {
  const sections = ["# Task\n\nReview the assigned source for these units."];
  sections.push(...units.map((unit, position) => describeUnit(unit, position, units)));
  if (slice.leads.length > 0) {
    const leads = slice.leads.map(
      ({ title, trace }) => `- ${title}: ${[...new Set(trace.map(placeOf))].join(" > ")}`,
    );
    sections.push(`## Static leads\n${listSome(leads, MAX_LEADS, "\n")}`);
  }
  if (known.length > 0) {
    const claims = known.map((claim) => `- ${claim.cwe} at ${placeOf(sinkOf(claim))}`);
    sections.push(`## Already raised: do not repeat\n${claims.map(terminalText).join("\n")}`);
  }
  return sections.join("\n\n");
}

function describeUnit(unit: Unit, position: number, units: Unit[]): string {
  const { attackClass, focus, lifecycle, attempts } = unit;
  const firstOfClass = units.find((other) => other.attackClass === attackClass) === unit;
  return [
    `## u${position + 1}: ${attackClass.name}`,
    focus && terminalText(`Question, about ${focus.name} in ${focus.file}: ${focus.question}`),
    lifecycle && `Look at the paths for ${lifecycle}.`,
    attempts.length > 0 && terminalText(`An earlier hunter was blocked: ${attempts.at(-1)?.note}`),
    firstOfClass && attackClass.text,
  ]
    .filter(Boolean)
    .join("\n");
}

function checkHunt(subject: Subject, units: Unit[], answer: Answer): Checked<Hunt> {
  if (answer.candidates.length > MAX_CANDIDATES) {
    return { problems: [`candidates may hold at most ${MAX_CANDIDATES}: give the most serious.`] };
  }
  const problems: string[] = [];
  const unitNamed = (name: string) => units[Number(/^\s*u?(\d+)/i.exec(name)?.[1]) - 1];
  const range = units.length === 1 ? "u1" : `u1 to u${units.length}`;

  const closed = units.flatMap((unit, position) => {
    const [entry, ...repeats] = answer.units.filter((given) => unitNamed(given.unit) === unit);
    if (entry && repeats.length === 0 && entry.note.trim() !== "") {
      return { unit, blocked: entry.status === "blocked", note: entry.note };
    }
    problems.push(`units must hold u${position + 1} exactly once, with a note.`);
    return [];
  });
  const candidates = answer.candidates.flatMap((candidate, position) => {
    const name = `candidates[${position}]`;
    const checked = checkClaim(subject.snapshot, candidate, name);
    const unit = unitNamed(candidate.unit);
    if (!unit) problems.push(`${name}.unit must be ${range}.`);
    if ("problems" in checked) problems.push(...checked.problems);
    return unit && "value" in checked
      ? { claim: checked.value, severity: candidate.severity, unit }
      : [];
  });
  return problems.length > 0 ? { problems } : { value: { ...answer, candidates, closed } };
}
