import { compareText, groupBy } from "@audit/contracts";
import type { SwarmRecord } from "./record.js";

export type Statistics = ReturnType<typeof statisticsOf>;

export function statisticsOf({ topics, findings, facts, critiques, caps }: SwarmRecord) {
  const lenses = topics.filter(({ gap }) => !gap);
  const investigations = topics.flatMap(({ investigation }) => investigation ?? []);
  const lensesInvestigated = lenses.filter(({ investigation }) => investigation).length;
  const votes = findings.flatMap((finding) => finding.votes);
  const documentClaims = investigations.flatMap((each) => each.documentClaims);
  return {
    lenses: lenses.length,
    lensesInvestigated,
    gapsInvestigated: investigations.length - lensesInvestigated,
    criticRounds: critiques.length,
    raised: investigations.flatMap((each) => each.findings).length,
    omitted: investigations.reduce((sum, { omittedFindings }) => sum + omittedFindings, 0),
    findings: findings.length,
    statuses: tally(findings.map(({ status }) => status)),
    votes: tally(votes.map(({ verdict }) => verdict)),
    facts: tally(facts.map(({ label }) => label)),
    factsDowngraded: facts.filter(({ downgraded }) => downgraded).length,
    documentClaims: tally(documentClaims.map(({ grade }) => grade)),
    /** What each limit left out. */
    caps: caps.toSorted(compareText),
  };
}

function tally(names: string[]): Record<string, number> {
  const groups = [...groupBy(names.toSorted(compareText), (name) => name)];
  return Object.fromEntries(groups.map(([name, members]) => [name, members.length]));
}
