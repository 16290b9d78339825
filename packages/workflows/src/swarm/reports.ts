import type { Checked, Reservation } from "@audit/orchestrator";
import { z } from "zod";
import { citationProblems, dossierOf, listed, reportText } from "./dossier.js";
import type { Custody, SwarmRecord } from "./record.js";
import { readPrompt, type Session, verdictOn } from "./session.js";
import { sentence } from "./wording.js";

export const REPORT_TITLES = {
  branches: "Branches",
  "state-of-the-union": "State of the union",
  "delivery-failures": "Delivery failures",
  "next-steps": "Next steps",
};
export type ReportName = keyof typeof REPORT_TITLES;
export const REPORT_NAMES = Object.keys(REPORT_TITLES) as ReportName[];

const sectionSchema = z.object({
  heading: sentence,
  paragraphs: z.array(z.string()),
  bullets: z.array(z.string()),
  table: z.object({ columns: z.array(z.string()), rows: z.array(z.array(z.string())) }).nullable(),
});
export type Section = z.infer<typeof sectionSchema>;

const reportSchema = z.object({ sections: z.array(sectionSchema) });
const revisionSchema = z.object({ sections: z.array(sectionSchema).nullable() });

export interface Report extends Custody {
  name: ReportName;
  /** Absent until a writer has succeeded. */
  sections?: Section[];
  /** Its reviser failed, so it predates the critic's points and the newest findings. */
  isStale?: boolean;
}

export function writtenReports({ reports }: SwarmRecord): Report[] {
  return reports.filter(({ sections }) => sections);
}

export async function interpret(session: Session, reservation: Reservation): Promise<void> {
  const dossier = dossierOf(session, "writer");
  const write = async (name: ReportName): Promise<Report> => {
    const result = await session.ask("interpreter", assignmentOf(name), {
      label: name,
      context: [dossier],
      schema: reportSchema,
      reservation,
      check: ({ sections }) => checkSections(session.record, sections),
    });
    if (result.status === "failed") return { name };
    return { name, sections: result.output, producer: result.callId };
  };
  session.record.reports = await Promise.all(REPORT_NAMES.map(write));
}

/** A report whose first writer failed gets another here. Resolves to whether any reviser answered. */
export async function revise(
  session: Session,
  points: readonly string[],
  { round, reservation }: { round: number; reservation: Reservation },
): Promise<boolean> {
  const { record } = session;
  const shared = [dossierOf(session, "writer"), listed("The critic's points", points)];
  const rewrite = async (report: Report): Promise<Report> => {
    const { name } = report;
    const result = await session.ask("reviser", `${assignmentOf(name)}\n\n${reportText(report)}`, {
      label: `${name}, round ${round}`,
      context: shared,
      schema: revisionSchema,
      reservation,
      check: ({ sections }) => checkSections(record, sections ?? report.sections ?? []),
    });
    if (result.status === "failed") {
      return report.sections ? { ...report, reviewer: undefined, isStale: true } : report;
    }
    return { name, sections: result.output, producer: result.callId };
  };
  record.reports = await Promise.all(record.reports.map(rewrite));
  return writtenReports(record).some(({ isStale }) => !isStale);
}

function assignmentOf(name: ReportName): string {
  return `# Your report: ${name}\n\n${readPrompt(`reports/${name}`)}`;
}

function checkSections(record: SwarmRecord, sections: Section[]): Checked<Section[]> {
  const problems = sections.flatMap(({ heading, paragraphs, bullets, table }) => {
    if (table?.rows.some((cells) => cells.length !== table.columns.length)) {
      return [`In "${heading}", each row needs one cell for each column.`];
    }
    const isEmpty = [paragraphs, bullets, table?.rows ?? []].flat(2).join("").trim() === "";
    return isEmpty ? [`"${heading}" is empty.`] : [];
  });
  if (sections.length === 0) problems.push("The report needs at least one section.");
  return verdictOn(sections, [...problems, ...citationProblems(record, sections)]);
}
