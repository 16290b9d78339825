import type { ModelReply, ModelRequest } from "./exchange.js";

export interface AuditorScript {
  /** Hunters raise a candidate at each assigned line that matches. Default: none. */
  flaw?: RegExp;
  /** By the sink's `file:line`. `replace` moves the claim to another CWE. Default `stands`. */
  verdict?(sink: string): "stands" | "rejected" | "replace";
  /** Hunters search once before they answer. */
  useTools?: boolean;
}

interface Brief {
  instructions: string;
  /** The context and the prompt together. */
  prompt: string;
}

interface SourceLine {
  file: string;
  line: number;
  quote: string;
}

const RAISED_CWE = "CWE-78";
const REPLACED_CWE = "CWE-94";

const OPENINGS = {
  recon: "You map a repository",
  hunter: "You are a security auditor",
  critic: "You review the coverage",
  verifier: "You verify one claim",
  "record-verifier": "You are the last check",
};

export function roleOf({ instructions }: Pick<Brief, "instructions">): string | undefined {
  return Object.entries(OPENINGS).find(([, opening]) => instructions.includes(opening))?.[0];
}

/** Plays every role of the security audit by rote. It proves plumbing, never audit quality. */
export function scriptedAuditor(script: AuditorScript = {}): (request: ModelRequest) => ModelReply {
  return (request) => {
    const mustSearch =
      script.useTools && roleOf(request) === "hunter" && request.toolResults.length === 0;
    return mustSearch && request.tools.includes("search")
      ? { type: "tool-calls", calls: [{ name: "search", input: { pattern: "require" } }] }
      : { type: "answer", value: scriptedAnswer(request, script) };
  };
}

export function scriptedAnswer(brief: Brief, script: AuditorScript = {}): Record<string, unknown> {
  const answers: Record<string, () => Record<string, unknown>> = {
    recon: () => ({ summary: "A scripted summary.", surfaces: [] }),
    hunter: () => hunt(brief.prompt, script),
    critic: () => ({ assessment: "Coverage is sound.", proposals: [] }),
    verifier: () => judge(brief.prompt, script),
    "record-verifier": () => ({
      reason: "The record matches.",
      decision: "verified",
      record: null,
    }),
  };
  const answer = answers[roleOf(brief) ?? ""];
  if (!answer) throw new Error("The scripted auditor does not know this role.");
  return answer();
}

function hunt(prompt: string, { flaw }: AuditorScript) {
  const task = prompt.slice(prompt.lastIndexOf("# Task"));
  const [assigned = ""] = prompt
    .slice(prompt.indexOf("# Assigned source"))
    .split("\n# Code that it relies on");
  const units = [...task.matchAll(/^## (u\d+):/gm)].map(([, unit]) => unit);
  const sinks = flaw ? sourceLines(assigned).filter(({ quote }) => flaw.test(quote)) : [];
  return {
    candidates: sinks.map((sink) => ({
      ...claimAt(sink, RAISED_CWE),
      severity: "high",
      unit: "u1",
    })),
    units: units.map((unit) => ({ unit, status: "reviewed", note: "Read by rote." })),
    summary: "Scripted.",
    hardening: [],
    uncovered: [],
  };
}

function judge(prompt: string, { verdict }: AuditorScript) {
  const claim = JSON.parse(/^\{"fingerprint".*/m.exec(prompt)?.[0] ?? "{}");
  const place: string = claim.trace.at(-1);
  const decision = verdict?.(place) ?? "stands";
  const sink = sourceLines(prompt).find(({ file, line }) => `${file}:${line}` === place);
  const replaces = decision === "replace" && claim.cwe === RAISED_CWE && sink;
  return {
    reason: "Decided by rote.",
    decision: decision === "rejected" ? "rejected" : "stands",
    severity: "high",
    impact: "A caller runs a command.",
    fix: "Pass an argument list.",
    validationPlan: "Call it with a harmless marker.",
    replacement: replaces ? claimAt(sink, REPLACED_CWE) : null,
  };
}

function claimAt(sink: SourceLine, cwe: string) {
  return {
    title: `Scripted flaw in ${sink.file}`,
    cwe,
    attacker: "A caller",
    claim: "Input reaches this line unchecked.",
    trace: [{ ...sink, note: "The sink." }],
  };
}

function sourceLines(text: string): SourceLine[] {
  let file = "";
  return text.split("\n").flatMap((row) => {
    const header = /^=== (.+) \([\d,]+ lines?\)$/.exec(row)?.[1];
    if (header) file = header.startsWith('"') ? JSON.parse(header) : header;
    const [, line, quote = ""] = /^(\d+)\|(.*)/.exec(row) ?? [];
    return line ? { file, line: Number(line), quote: quote.trim() } : [];
  });
}
