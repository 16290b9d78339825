import { z } from "zod";
import type { Checked } from "./agent-options.js";
import { checkPresence } from "./calls/check-answer.js";

/** What a stage demands of a result before it may count as evidence. */
export interface ResultContract {
  role: string;
  /** The revision that the agent was given. */
  revision: string;
  /** Findings may cite these files, and anything under those that end in `/`. */
  citablePaths: readonly string[];
  /** Of the answer as JSON. Default 50,000. */
  maxBytes?: number;
  /** Default: only `complete`. */
  statuses?: readonly string[];
}

/** The least that a result under contract states. Extend it with your own fields. */
export const contractResultSchema = z.object({
  status: z.string(),
  role: z.string(),
  revision: z.string(),
  findings: z.array(z.looseObject({ path: z.string(), line: z.int().min(1) })),
});

/** A `check` that holds an answer to the contract. */
export function resultContract(contract: ResultContract) {
  const { role, revision, maxBytes = 50_000, statuses = ["complete"] } = contract;
  const files = new Set(contract.citablePaths);
  const folders = contract.citablePaths.filter((path) => path.endsWith("/"));
  const isCitable = (path: string) =>
    files.has(path) ||
    (!path.split(/[/\\]/).includes("..") && folders.some((folder) => path.startsWith(folder)));

  return <Answer>(answer: Answer): Checked<Answer> => {
    const present = checkPresence(answer, maxBytes);
    if ("problems" in present) return present;
    const result = contractResultSchema.safeParse(answer).data;
    if (!result) {
      const problem = "State status, role, revision and findings, each with a path and a line.";
      return { problems: [problem] };
    }
    if (result.revision !== revision) {
      const problem = `The result is for revision ${result.revision}, not ${revision}.`;
      return { reason: "stale-revision", problems: [problem] };
    }
    const problems = result.findings
      .filter(({ path }) => !isCitable(path))
      .map(({ path }) => `${path} is not among the files that this stage may cite.`);
    if (result.role !== role) problems.push(`The role is ${result.role}, not ${role}.`);
    if (!statuses.includes(result.status)) {
      problems.push(`The status is ${result.status}, not ${statuses.join(" or ")}.`);
    }
    return problems.length > 0 ? { problems } : { value: answer };
  };
}
