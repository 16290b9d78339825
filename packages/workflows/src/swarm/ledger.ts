import { isMaterial } from "./findings.js";
import { type Custody, type SwarmRecord, UNREVIEWED_MARK } from "./record.js";

export interface LedgerRow {
  product: string;
  /** Call ids, as in the journal. Null where that party did not finish. */
  producer: string | null;
  reviewer: string | null;
  status: "complete" | "not produced" | typeof UNREVIEWED_MARK;
}

/** Every product, complete only when its producer and its reviewer have both finished. */
export function ledgerOf({ topics, findings, reports, summary }: SwarmRecord): LedgerRow[] {
  const material = findings.filter((finding) => isMaterial(finding) || finding.votes.length > 0);
  return [
    ...topics.map((topic) => rowOf(topic.gap ? topic.name : `lens ${topic.name}`, topic)),
    ...material.map(({ id, producer, votes, isFullyReviewed }) => {
      const reviewer = isFullyReviewed ? votes.map(({ agent }) => agent).join(", ") : undefined;
      return rowOf(`finding ${id}`, { producer, reviewer });
    }),
    ...reports.map((report) => rowOf(`report ${report.name}`, report)),
    // No agent comes after the editor. The host checks its citations and its length.
    rowOf("summary", summary ? { producer: summary.producer, reviewer: "host" } : {}),
  ];
}

function rowOf(product: string, { producer, reviewer }: Custody): LedgerRow {
  const produced = reviewer ? "complete" : UNREVIEWED_MARK;
  const status = producer ? produced : "not produced";
  return { product, producer: producer ?? null, reviewer: reviewer ?? null, status };
}
