import type { Attempt } from "./attempt.js";
import type { Connection } from "./connection.js";

const LAST_TURN = 2 ** 21 - 1;

/**
 * Queues those of a run's waiting jobs that Redis does not hold. Each takes the turn after the
 * run's previous one, starting from the turn that is now being served, so runs alternate.
 */
export async function enqueueMissing(
  { redis, queue }: Connection,
  run: string,
  waiting: readonly Attempt[],
): Promise<void> {
  const isHeld = await Promise.all(waiting.map(({ key }) => redis.exists(queue.toKey(key))));
  const missing = waiting.filter((_attempt, index) => !isHeld[index]);
  if (missing.length === 0) return;

  const [next] = await queue.getJobs("prioritized", 0, 0, true);
  let turn = waiting.reduce(
    (latest, attempt, index) => Math.max(latest, (isHeld[index] && attempt.turn) || 0),
    (next?.priority ?? 1) - 1,
  );
  await queue.addBulk(
    missing.map((attempt) => {
      const { key, job } = attempt;
      attempt.turn = Math.min(++turn, LAST_TURN);
      const opts = {
        jobId: key,
        priority: attempt.turn,
        removeOnComplete: true,
        removeOnFail: true,
      };
      return { name: job.role, data: { run, key }, opts };
    }),
  );
}
