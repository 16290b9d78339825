import { cweOf } from "@audit/contracts";
import type { Lead } from "@audit/leads";
import type { Reservation, Workload } from "@audit/orchestrator";
import type { Books } from "./books.js";
import type { Candidate } from "./candidates.js";
import { claimOfLead, placeOf } from "./claim.js";
import { type Assignment, hunt } from "./hunter.js";
import type { Session } from "./session.js";
import type { Slice } from "./slices.js";
import type { Subject } from "./subject.js";
import { verify } from "./verification.js";
import { expectedCandidates, hunterWork, verificationWork } from "./workloads.js";

/** Verification is kept 30% of what hunters and verifiers spend together. */
const VERIFIERS_PER_HUNTER = 0.3 / 0.7;

/** Hunts the planned units and verifies what they raise. Returns the slices with new answers. */
export async function runWave(session: Session, books: Books, wave: number): Promise<Slice[]> {
  const { context, subject } = session;
  const groups = books.assignments(wave);
  const hunters = groups.flat();
  const roomy = context.canAfford([
    hunterWork(hunters),
    ...verificationWork(subject, 2 * expectedCandidates(subject)),
  ]);
  const reservation = context.reserve([verificationReserve(session, hunters)]);
  const fresh = new Set<Slice>();
  let hunting = groups.length;
  const verifyAll = (candidates: Candidate[]) =>
    context.parallel(
      candidates.filter(isDue).map((one) => () => decide(session, books, one, reservation)),
    );

  const strays = await context.pipeline(
    groups,
    (group) =>
      Promise.all(
        group.map(async (assignment) => ({ assignment, result: await hunt(session, assignment) })),
      ),
    async (answers) => {
      const later = answers.flatMap(({ assignment, result }) => {
        books.record(assignment, result);
        if (result.status === "failed") return [];
        if (!result.reused) fresh.add(assignment.slice);
        const raised = result.output.candidates;
        const own = raised.filter(
          ({ claim }) => books.candidates.sliceOf(claim) === assignment.slice,
        );
        books.admit(own, result.callId);
        return { hunter: result.callId, raised: raised.filter((one) => !own.includes(one)) };
      });
      publishCounts(session, books);
      if (--hunting === 0) context.phase("verification");
      // Only this slice can raise these now, so they need not wait for the rest of the wave.
      if (roomy) await verifyAll(books.candidates.in(answers[0]?.assignment.slice));
      return later;
    },
  );

  // The rest are merged in the order of the plan, so that arrival decides nothing.
  for (const { hunter, raised } of strays.flatMap((stray) => stray ?? []))
    books.admit(raised, hunter);
  if (wave === 1) admitOutsideCandidates(session, books);
  if (roomy) await verifyAll(books.candidates.all());
  reservation.release();
  await verifyInOrder(session, books);
  return [...fresh];
}

export function publishCounts({ context }: Session, { units, candidates }: Books): void {
  context.count({
    units: units.length,
    closed: units.filter(({ closure }) => closure).length,
    ...candidates.tally(),
  });
}

/** Sized for the hunters that the budget can fund beside it. The others will be deferred. */
function verificationReserve({ context }: Session, hunters: Assignment[]): Workload {
  const each = hunterWork(hunters);
  const reserveFor = (count: number) => ({
    ...each,
    role: "verifier",
    agents: Math.max(1, Math.ceil(count * VERIFIERS_PER_HUNTER)),
  });
  let count = hunters.length;
  while (count > 0 && !context.canAfford([{ ...each, agents: count }, reserveFor(count)])) count--;
  return reserveFor(count);
}

function admitOutsideCandidates({ subject }: Session, { candidates }: Books): void {
  for (const lead of [...subject.importedLeads, ...recognisedSecrets(subject)]) {
    const { severity, origin } = lead;
    candidates.admit({ claim: claimOfLead(subject.snapshot, lead), severity, origin });
  }
}

/** A hunter sees only a mask, so its silence about a real token's format proves nothing. */
function recognisedSecrets({ slices, snapshot }: Subject): Lead[] {
  const places = new Set(
    snapshot.secrets
      .filter(({ certain }) => certain)
      .map(({ path, line }) => placeOf({ file: path, line })),
  );
  return slices
    .flatMap(({ leads }) => leads)
    .filter((lead) => lead.cwe === cweOf("hardcoded-secret") && places.has(placeOf(lead)));
}

/** Starts only candidates that it can finish, so a short budget is not spent on half-verdicts. */
export async function verifyInOrder(session: Session, books: Books): Promise<void> {
  const { context, subject } = session;
  const waiting = books.candidates.all().filter(isDue);
  while (waiting.length > 0) {
    let size = 1;
    while (size < waiting.length && context.canAfford(verificationWork(subject, size + 1))) size++;
    const reservation = context.reserve(verificationWork(subject, size));
    await context.parallel(
      waiting.splice(0, size).map((one) => () => decide(session, books, one, reservation)),
    );
    reservation.release();
  }
}

async function decide(
  session: Session,
  books: Books,
  candidate: Candidate,
  reservation: Reservation,
) {
  while (isDue(candidate)) {
    const claim = candidate.routes[candidate.routesTried++] ?? candidate.claim;
    candidate.verification = await verify(session, candidate, claim, reservation);
  }
  publishCounts(session, books);
}

function isDue({ verification, routes, routesTried }: Candidate): boolean {
  return !verification || (verification.status === "rejected" && routesTried < routes.length);
}
