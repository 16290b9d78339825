import { truncate } from "@audit/contracts";
import type { WorkflowContext } from "@audit/orchestrator";
import { z } from "zod";
import { readAsset } from "../assets.js";
import { checkFocuses, classList } from "./focus-check.js";
import { SHORT_ANSWER_TOKENS } from "./session.js";
import { type Subject, sourceTokens } from "./subject.js";
import { shapeOf, surveyOf } from "./survey.js";
import { type Focus, focusSchema } from "./unit.js";

export interface Recon {
  /** Empty when there was no recon. */
  architecture: string;
  surfaces: Focus[];
}

const answerSchema = z.object({ summary: z.string(), surfaces: z.array(focusSchema) });

/** Every later agent is sent all four summaries, so each is held to about 250 words. */
const MAX_SUMMARY_CHARACTERS = 2_000;

/** Hunters who between them see a few slices need no map, and would each pay to read one. */
export function needsRecon({ profile, snapshot, slices }: Subject): boolean {
  if (slices.length === 0) return false;
  return profile !== "quick" || sourceTokens(snapshot) > 90_000;
}

export function reconQuestions(): { topic: string; question: string }[] {
  return readAsset("security/recon-questions.md")
    .split(/^## /m)
    .slice(1)
    .map((section) => {
      const [topic = "", ...lines] = section.split("\n");
      return { topic, question: lines.join("\n").trim() };
    });
}

export async function reconnoitre(context: WorkflowContext, subject: Subject): Promise<Recon> {
  const survey = surveyOf(subject);
  const shape = shapeOf(subject);
  const answers = await context.parallel(
    reconQuestions().map(({ topic, question }) => async () => {
      const prompt = `# ${topic}\n\n${question}\n\n${classList(subject)}`;
      const result = await context.call(prompt, {
        role: "recon",
        label: topic,
        instructions: readAsset("security/recon.md"),
        context: [...subject.ownerContext, survey],
        key: JSON.stringify([prompt, subject.ownerContext, shape]),
        replayTools: false,
        tools: subject.tools,
        schema: answerSchema,
        maxSteps: 6,
        maxOutputTokens: SHORT_ANSWER_TOKENS,
        check: ({ summary, surfaces }) => {
          if (summary.trim() === "") return { problems: ["summary is empty."] };
          const checked = checkFocuses(subject, surfaces);
          return "problems" in checked ? checked : { value: { summary, surfaces: checked.value } };
        },
      });
      return result.status === "completed" ? { topic, ...result.output } : null;
    }),
  );
  const answered = answers.filter((answer) => answer !== null);
  return {
    architecture: answered
      .map(
        ({ topic, summary }) =>
          `## ${topic}\n\n${truncate(summary.trim(), MAX_SUMMARY_CHARACTERS)}`,
      )
      .join("\n\n"),
    surfaces: answered.flatMap(({ surfaces }) => surfaces),
  };
}
