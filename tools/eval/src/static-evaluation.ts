import { analyse, type Lead } from "@audit/leads";
import { takeSnapshot } from "@audit/source";
import { applicationFolder, packageFolder } from "./corpus.js";
import { matchesAdvisory, ratio, remainsAfterFix, type Score, scoreApplication } from "./score.js";
import type { Advisory, Truth } from "./truth.js";

export interface AdvisoriesScore {
  flaws: number;
  found: number;
  recall: number | null;
  /** Over the vulnerable versions, of every kind. */
  leads: number;
  foundWithFixedVersion: number;
  remainingAfterFix: string[];
  misses: string[];
  leadsByPackage: Record<string, number>;
}

/** Scores static leads on a prepared corpus, with no model. */
export async function evaluateStatic(
  truth: Truth,
  corpus: string,
): Promise<Score | AdvisoriesScore> {
  if (!("repository" in truth)) return evaluateAdvisories(truth.cases, corpus);
  return scoreApplication(await leadsIn(applicationFolder(corpus, truth)), truth.cases);
}

async function leadsIn(folder: string): Promise<Lead[]> {
  return (await analyse(await takeSnapshot(folder))).leads;
}

async function evaluateAdvisories(
  advisories: Advisory[],
  corpus: string,
): Promise<AdvisoriesScore> {
  const score: AdvisoriesScore = {
    flaws: advisories.length,
    found: 0,
    recall: null,
    leads: 0,
    foundWithFixedVersion: 0,
    remainingAfterFix: [],
    misses: [],
    leadsByPackage: {},
  };
  for (const advisory of advisories) {
    const { package: title, version, fixedVersion } = advisory;
    const leads = await leadsIn(packageFolder(corpus, title, version));
    const name = `${title}@${version} ${advisory.class} ${advisory.file}:${advisory.line}`;
    score.leads += leads.length;
    score.leadsByPackage[`${title}@${version}`] = leads.length;
    if (!leads.some((lead) => matchesAdvisory(lead, advisory))) {
      score.misses.push(name);
      continue;
    }
    score.found++;
    if (!fixedVersion) continue;
    score.foundWithFixedVersion++;
    const after = await leadsIn(packageFolder(corpus, title, fixedVersion));
    if (after.some((lead) => remainsAfterFix(lead, advisory))) score.remainingAfterFix.push(name);
  }
  return { ...score, recall: ratio(score.found, score.flaws) };
}
