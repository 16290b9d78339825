import type { Job, JobHost, Outcome } from "@audit/contracts";
import { digest } from "@audit/contracts/node";
import { Attempt } from "./attempt.js";
import type { Connection } from "./connection.js";
import { enqueueMissing } from "./enqueue.js";
import {
  type Assignment,
  type Directive,
  type Report,
  resultKey,
  type StoredResult,
} from "./protocol.js";
import type { SharedState } from "./shared-state.js";

const CANCELLED: Outcome = {
  status: "failed",
  reason: "cancelled",
  message: "The job was withdrawn from the queue.",
};

/**
 * One run's jobs on the queue. Nothing depends on a message arriving: every beat compares Redis
 * with what the run waits for, which is also how it recovers from a restart of either.
 */
export class Coordinator {
  readonly channel: string;
  private readonly attempts = new Map<string, Attempt>();
  private readonly collected = new Set<string>();
  private readonly stopped = new Set<string>();
  /** Results that were handed to the run, and stay in Redis until it has journalled them. */
  private readonly spentResults = new Set<string>();
  private isReconciling = false;
  private isDue = false;

  constructor(
    private readonly connection: Connection,
    private readonly shared: SharedState,
    private readonly runId: string,
  ) {
    this.channel = connection.channel(`run:${digest(runId)}`);
  }

  run(job: Job, host: JobHost): Promise<Outcome> {
    if (host.signal.aborted) return Promise.resolve(CANCELLED);
    const { callId, model, effort, instructions, context, prompt } = job;
    const key = digest(
      JSON.stringify([this.runId, callId, model, effort, instructions, context, prompt]),
    );
    return new Promise((resolve) => {
      const withdraw = () => this.withdraw(attempt);
      const attempt = new Attempt(key, job, host, (outcome) => {
        if (this.attempts.get(key) === attempt) this.attempts.delete(key);
        host.signal.removeEventListener("abort", withdraw);
        resolve(outcome);
      });
      this.attempts.set(key, attempt);
      // Being asked again, the run has turned that result down. A resume must not find it.
      if (this.spentResults.delete(key)) this.deleteResults([key]);
      host.signal.addEventListener("abort", withdraw);
      host.progress({ type: "waiting" });
      this.reconcile();
    });
  }

  beat(): void {
    const { redis, subscriber, address } = this.connection;
    if (redis.status !== "ready" || subscriber.status !== "ready") {
      const message = `Redis at ${address} is not answering. The run goes on when it is back.`;
      for (const attempt of this.attempts.values()) attempt.wait(message);
      return;
    }
    for (const attempt of this.attempts.values()) attempt.countSilence();
    this.deleteSpentResults();
    this.reconcile();
  }

  close(): void {
    for (const attempt of this.attempts.values()) this.withdraw(attempt);
    this.deleteSpentResults();
    this.shared.withdraw().catch(() => {});
  }

  async receive(report: Report): Promise<void> {
    const { key, execution, replyTo, question } = report;
    const attempt = this.attempts.get(key);
    if (report.hasResult) return this.collect(attempt ? [attempt] : []);
    if (question?.kind === "assignment") {
      return this.send(replyTo, { question: question.id, reply: await this.assign(report) });
    }
    if (
      this.stopped.has(execution) ||
      this.collected.has(execution) ||
      attempt?.admits(report) === false
    ) {
      return this.send(replyTo, { stop: execution });
    }
    // A job that is unknown is not stopped: a resumed run may be about to ask for it again.
    attempt?.hear(report);
    if (question) {
      this.send(replyTo, {
        question: question.id,
        reply: (await attempt?.reply(question)) ?? null,
      });
    }
  }

  private async assign(report: Report): Promise<Assignment | null> {
    const attempt = this.attempts.get(report.key);
    if (!attempt) return null;
    await this.collect([attempt]);
    if (attempt.holder || this.attempts.get(report.key) !== attempt) return null;
    attempt.assigned.set(report.execution, report.replyTo);
    const tools = attempt.host.tools.map(({ name, description, inputSchema }) => ({
      name,
      description,
      inputSchema,
    }));
    return { job: attempt.job, tools, snapshot: this.shared.snapshotHash };
  }

  /** Calls that come while a pass is under way share the next one. */
  private async reconcile(): Promise<void> {
    this.isDue = true;
    if (this.isReconciling) return;
    this.isReconciling = true;
    while (this.isDue && this.attempts.size > 0) {
      this.isDue = false;
      const message = await this.compareWithRedis().catch(
        (error) =>
          `Redis turned down a command, which is being retried: ${this.connection.describe(error)}`,
      );
      for (const attempt of this.waiting()) attempt.wait(message);
    }
    this.isReconciling = false;
  }

  /** Resolves with the reason why jobs cannot start, if there is one. */
  private async compareWithRedis(): Promise<string | undefined> {
    const { redis, address, channel } = this.connection;
    await this.shared.renew();
    await this.collect([...this.attempts.values()]);
    await enqueueMissing(this.connection, this.channel, this.waiting());
    if (await redis.publish(channel("workers"), "")) return undefined;
    return `No worker is alive, so the run is waiting. Start one: audit worker --queue ${address} --model VENDOR/NAME`;
  }

  private async collect(attempts: readonly Attempt[]): Promise<void> {
    if (attempts.length === 0) return;
    const stored = await this.connection.redis.mget(attempts.map(({ key }) => resultKey(key)));
    for (const [index, attempt] of attempts.entries()) {
      const text = stored[index];
      const isOpen = this.attempts.get(attempt.key) === attempt;
      if (text && isOpen) this.deliver(attempt, JSON.parse(text));
    }
  }

  private deliver(attempt: Attempt, result: StoredResult): void {
    const { execution, outcome, worker } = result;
    // A failure from before this attempt, such as a key that has since been mended, is no news.
    const isStale = outcome.status === "failed" && !attempt.holder;
    if (isStale || this.collected.has(execution) || !attempt.admits(result)) return;
    this.collected.add(execution);
    this.spentResults.add(attempt.key);
    attempt.relay(result);
    attempt.settle({ ...outcome, worker, recovered: !attempt.assigned.has(execution) });
  }

  private waiting(): Attempt[] {
    return [...this.attempts.values()].filter(({ holder }) => !holder);
  }

  private withdraw(attempt: Attempt): void {
    const executions = new Map(attempt.assigned);
    if (attempt.holder) executions.set(attempt.holder.execution, attempt.holder.replyTo);
    for (const [execution, replyTo] of executions) {
      this.stopped.add(execution);
      this.send(replyTo, { stop: execution });
    }
    attempt.settle(CANCELLED);
  }

  private deleteSpentResults(): void {
    this.deleteResults([...this.spentResults]);
    this.spentResults.clear();
  }

  /** If this fails, they expire. */
  private deleteResults(keys: readonly string[]): void {
    if (keys.length > 0) this.connection.redis.del(keys.map(resultKey)).catch(() => {});
  }

  /** If this fails, the worker asks again. */
  private send(channel: string, directive: Directive): void {
    this.connection.redis.publish(channel, JSON.stringify(directive)).catch(() => {});
  }
}
