import { plural } from "@audit/contracts";
import type { Reservation } from "@audit/orchestrator";
import { edit } from "./editor.js";
import { investigateGaps, investigateLenses } from "./investigation.js";
import { checkpointOf } from "./render/documents.js";
import { interpret, revise, writtenReports } from "./reports.js";
import { criticise, pointsOf, reconcile } from "./review.js";
import type { Session } from "./session.js";
import { verifyFindings } from "./verification.js";
import { type Sizes, workOf } from "./workloads.js";

const MAX_GAPS = 10;

/** Takes a swarm as far as it can go. Whatever it has made by then is in the session's record. */
export async function conduct(session: Session, sizes: Sizes): Promise<void> {
  const { context, record } = session;
  const work = workOf(sizes);
  // Held before anything is spent, so that investigators and refuters cannot starve the master.
  const forEditor = context.reserve([work.editor]);
  const forInterpreters = context.reserve([work.interpreters]);
  const forCritic = context.reserve([work.critic]);

  context.phase("investigate");
  await investigateLenses(session);
  if (!record.topics.some(({ producer }) => producer)) {
    return leave(session, "interpreter", "the four reports", "No lens was investigated.");
  }
  context.phase("verify");
  await verifyFindings(session, ["evidence", "materiality"]);
  checkpoint(session, "verified");

  context.phase("interpret");
  await interpret(session, forInterpreters);
  forInterpreters.release();
  if (writtenReports(record).length === 0) {
    return leave(session, "editor", "summary", "No report was written.");
  }
  checkpoint(session, "interpreted");

  for (let round = 1; round <= session.input.criticRounds; round++) {
    if (!(await improve(session, sizes, { round, reservation: forCritic }))) break;
  }
  context.phase("assemble");
  await edit(session, forEditor);
}

/** One round of the critic loop. Resolves to whether another would have anything new to read. */
async function improve(
  session: Session,
  sizes: Sizes,
  turn: { round: number; reservation: Reservation },
): Promise<boolean> {
  const { context } = session;
  const { round } = turn;
  context.phase(`critique ${round}`);
  const critique = await criticise(session, turn);
  turn.reservation.release();
  const points = critique ? pointsOf(critique) : [];
  if (!critique || points.length === 0) return false;

  // What gap investigators find is wasted unless it reaches the reports.
  const { revisers, reconciler } = workOf(sizes);
  const reservation = context.reserve([revisers, reconciler]);
  context.phase(`fill gaps ${round}`);
  const excess = critique.gaps.slice(MAX_GAPS);
  if (excess.length > 0) {
    const left = `${plural(excess.length, "gap")} beyond the first ${MAX_GAPS}`;
    session.noteCap(`Round ${round} did not investigate ${left}: ${excess.join(" ")}`);
  }
  await investigateGaps(session, critique.gaps.slice(0, MAX_GAPS), round);
  await verifyFindings(session, ["evidence"]);

  context.phase(`revise ${round}`);
  const isRevised = await revise(session, points, { round, reservation });
  if (isRevised) {
    context.phase(`reconcile ${round}`);
    await reconcile(session, { round, reservation });
    checkpoint(session, `round-${round}`);
  }
  reservation.release();
  return isRevised;
}

function checkpoint(session: Session, stage: string): void {
  const { checkpoints, findings, facts } = session.record;
  const name = `${checkpoints.length + 1}-${stage}`;
  checkpoints.push({ name, text: checkpointOf(session, name) });
  session.context.count({ findings: findings.length, facts: facts.length });
}

function leave({ context }: Session, role: string, subject: string, cause: string): void {
  context.listUnreviewed({ role, subject, reason: `not-run: ${cause}` });
}
