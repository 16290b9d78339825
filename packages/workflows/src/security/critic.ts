import { posix } from "node:path";
import { groupBy, terminalText, truncate } from "@audit/contracts";
import type { Reservation } from "@audit/orchestrator";
import { z } from "zod";
import { readAsset } from "../assets.js";
import { chunks, listSome } from "../lists.js";
import type { Books } from "./books.js";
import { placeOf, sinkOf } from "./claim.js";
import { checkFocuses, classList } from "./focus-check.js";
import { type Session, SHORT_ANSWER_TOKENS } from "./session.js";
import type { Slice } from "./slices.js";
import { nearestGuards } from "./survey.js";
import { type Focus, focusSchema } from "./unit.js";

export const SLICES_PER_CRITIC = 60;

const answerSchema = z.object({ assessment: z.string(), proposals: z.array(focusSchema) });

export interface Critique {
  proposals: Focus[];
  assessments: string[];
  /** The slices whose critic answered. */
  seen: Slice[];
  unaffordable: boolean;
}

/** Fresh critics, each with as many slices as one can weigh. */
export async function critique(
  session: Session,
  books: Books,
  round: { title: string; slices: Slice[]; reservation: Reservation },
): Promise<Critique> {
  const { context, subject } = session;
  const shares = chunks(round.slices, SLICES_PER_CRITIC);
  const results = await context.parallel(
    shares.map((slices, position) => () => {
      const prompt = [
        `# ${round.title}`,
        ...describeSlices(session, books, slices),
        classList(subject),
      ];
      return context.call(prompt.join("\n\n"), {
        role: "critic",
        phase: "critique",
        label: shares.length === 1 ? round.title : `${round.title}, part ${position + 1}`,
        instructions: readAsset("security/critic.md"),
        background: session.background,
        context: subject.ownerContext,
        tools: subject.tools,
        schema: answerSchema,
        reservation: round.reservation,
        maxSteps: 4,
        maxOutputTokens: SHORT_ANSWER_TOKENS,
        check: ({ assessment, proposals }) => {
          const checked = checkFocuses(subject, proposals);
          if ("problems" in checked) return checked;
          return { value: { assessment, proposals: checked.value, slices } };
        },
      });
    }),
  );
  const answers = results.flatMap((result) =>
    result?.status === "completed" ? result.output : [],
  );
  return {
    proposals: answers.flatMap(({ proposals }) => proposals),
    assessments: answers.map(({ assessment }) => assessment),
    seen: answers.flatMap(({ slices }) => slices),
    unaffordable: results.some(
      (result) => result?.status === "failed" && result.reason === "budget",
    ),
  };
}

function describeSlices({ subject }: Session, books: Books, slices: Slice[]): string[] {
  const entryPoints = groupBy(subject.index.entryPoints, ({ path, line }) =>
    subject.sliceAt(path, line),
  );
  const units = groupBy(books.units, ({ slice }) => slice);
  // A critic with few slices has room to see all their names.
  const most = Math.max(12, Math.floor(240 / slices.length));
  return slices.map((slice) => {
    const folders = [...groupBy(slice.paths, posix.dirname)].map(
      ([folder, paths]) =>
        `${folder}/{${listSome(
          paths.map((path) => posix.basename(path)),
          most,
          ",",
        )}}`,
    );
    const entries = (entryPoints.get(slice) ?? []).map(({ name, guards }) =>
      guards.length > 0 ? `${name} [${nearestGuards(guards)}]` : name,
    );
    const hunts = books.huntsOf(slice);
    const lines = {
      "Entry points": entries.length > 0 ? [listSome(entries, most)] : [],
      Hunter: hunts.slice(0, 1).map(({ summary }) => truncate(summary, 500)),
      Uncovered: hunts.flatMap(({ uncovered }) => uncovered.map((trail) => truncate(trail, 300))),
      Asked: (units.get(slice) ?? []).flatMap(({ focus }) =>
        focus ? truncate(focus.question, 200) : [],
      ),
      // Verdicts are left out: they arrive later, and would make a resumed run pay for a new critic.
      Candidate: books.candidates
        .in(slice)
        .map(
          ({ claim }) => `${claim.cwe} at ${placeOf(sinkOf(claim))}: ${truncate(claim.title, 100)}`,
        ),
    };
    const facts = Object.entries(lines).flatMap(([name, values]) =>
      values.map((value) => `${name}: ${value}`),
    );
    return [`## ${listSome(folders, most, " ")}`, ...facts].map(terminalText).join("\n");
  });
}
