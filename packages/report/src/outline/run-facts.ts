import { type AuditResult, compareText, groupDigits, plural, sortedUnique } from "@audit/contracts";
import { dollars, percent, spendText, tokensOf } from "./wording.js";

/** Undefined for a script, which has no target to cover. */
export function coverageText({ target, reviewer, coverage }: AuditResult): string | undefined {
  if (!target) return undefined;
  const { linesInScope, linesReviewed, files, excluded } = coverage;
  if (files.length + excluded.length + linesInScope === 0) return "No line coverage was recorded";
  const pending = files.filter((file) => file.linesReviewed < file.lines).length;
  const lines = plural(linesInScope, "line");
  const parts = [
    linesInScope === 0
      ? "No lines were in scope"
      : reviewer
        ? `${groupDigits(linesReviewed)} of ${lines} reviewed (${percent(linesReviewed, linesInScope)})`
        : `None of ${lines} in ${plural(files.length, "file")} reviewed by a model`,
    reviewer && pending > 0 && `${plural(pending, "file")} pending`,
    excluded.length > 0 && `${plural(excluded.length, "path")} excluded`,
  ];
  return parts.filter(Boolean).join("; ");
}

export function costText({ usage, planned, reviewer }: AuditResult): string {
  const { agents, reusedAgents, estimatedAgents, costUsd } = usage;
  if (agents + reusedAgents === 0) {
    return reviewer ? "No spend was recorded" : "Nothing: no model was called";
  }
  const parts = [
    spendText(agents, tokensOf(usage), costUsd) + (costUsd === null ? ", price unknown" : ""),
    planned && `planned ${spendText(planned.agents, planned.tokens, planned.costUsd)}`,
    reusedAgents > 0 && `${plural(reusedAgents, "answer")} reused from earlier runs`,
    estimatedAgents > 0 && `usage of ${plural(estimatedAgents, "agent")} estimated`,
  ];
  return parts.filter(Boolean).join("; ");
}

export function runFacts(result: AuditResult): [label: string, value: string][] {
  const { profile, reviewer, target } = result;
  const models = sortedUnique(reviewer?.models ?? []).join(", ");
  const facts = {
    Source: sourceText(result),
    Profile: reviewer && (profile === "quick" ? "quick (a partial review)" : profile),
    Scope: target && scopeText(result),
    Reviewer: reviewer ? (models ? `${models} (${reviewer.provider})` : reviewer.provider) : "none",
    Execution: target && (result.sandboxed ? "sandboxed local checks" : "source only"),
  };
  return Object.entries(facts).flatMap(([label, value]) => (value ? [[label, value]] : []));
}

function sourceText({ target }: AuditResult): string | undefined {
  if (!target) return undefined;
  const { commit, dirty, revision } = target;
  if (commit) return `commit ${commit.slice(0, 12)}${dirty ? " with uncommitted changes" : ""}`;
  return revision && `snapshot ${revision.slice(0, 12)}`;
}

function scopeText({ scope, diff }: AuditResult): string {
  const limits = [...sortedUnique(scope), ...(diff ? [`changes since ${diff}`] : [])];
  return limits.length > 0 ? `${limits.join(", ")} (a partial review)` : "whole target";
}

/** Rows of phase, agents, tokens and cost, the dearest first. */
export function phaseSpend({ usage }: AuditResult): string[][] {
  return Object.entries(usage.byPhase)
    .sort(
      ([firstName, first], [secondName, second]) =>
        tokensOf(second) - tokensOf(first) || compareText(firstName, secondName),
    )
    .map(([phase, spend]) => [
      phase,
      groupDigits(spend.agents),
      groupDigits(tokensOf(spend)),
      spend.costUsd === null ? "unknown" : dollars(spend.costUsd),
    ]);
}
