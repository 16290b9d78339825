import { cpSync } from "node:fs";
import { join } from "node:path";
import { fakeAnswer, fakeFailure, fakeSequence } from "@audit/providers-fake";
import { describe, expect, it } from "vitest";
import { reopenAudit } from "../index.js";
import {
  claim,
  critique,
  git,
  investigation,
  readOutcome,
  reconciliation,
  report,
  sectionOf,
  shop,
  shopWithBranches,
  swarm,
  swarmProvider,
  vote,
} from "./testing/swarm.js";

const broken = fakeFailure("bad-request");
const oneGap = () => fakeSequence(critique({ gaps: ["Was it ever released?"] }), critique());
const statusOf = ({ ledger }, product) => ledger.find((row) => row.product === product).status;

describe("a whole swarm", () => {
  it("delivers a master in which every product has a producer and a reviewer", async () => {
    const { result, value, master, read } = await swarm();

    expect(result).toMatchObject({ state: "verified", unreviewed: [] });
    expect(result.findings).toMatchObject([{ file: "src/pay.js", line: 2, origin: "product-gap" }]);
    expect(value.ledger.map(({ status }) => status)).toEqual(Array(7).fill("complete"));
    expect(master.match(/^## .*/gm).slice(0, 5)).toEqual(
      ["Summary", "Branches", "State of the union", "Delivery failures", "Next steps"].map(
        (title) => `## ${title}`,
      ),
    );
    expect(sectionOf(master, "Closing report").match(/(?<=^- \*\*)[^:]+/gm)).toEqual([
      ...["Status", "Delivered", "Verified", "Not done", "Questions", "Out of scope"],
    ]);
    expect(read("lenses/product-gap.md")).toContain("Payments are a stub");
    expect(read("checkpoints/2-interpreted.md")).toContain(read("reports/branches.md").slice(-30));
    expect(result.notes[0]).toMatch(/^DONE\./);
  });

  it("claims no coverage, and says how much its agents opened", async () => {
    const toolCalls = [{ tool: "read", input: { path: "src/pay.js" } }];

    const { result } = await swarm({ investigator: fakeAnswer(investigation(), { toolCalls }) });

    expect(result.coverage.linesReviewed).toBe(0);
    expect(result.notes.at(-1)).toContain("opened 3 of 6 lines, in 1 file");
  });

  it("gives each role its own model, and no effort that was not asked for", async () => {
    const roles = { investigator: { model: "cheap" }, refuter: { model: "cheap", effort: "high" } };

    const { jobs } = await swarm({ critic: oneGap() }, { request: { model: "strong", roles } });

    expect(new Set(jobs.map(({ role, model, effort }) => `${role} ${model} ${effort}`))).toEqual(
      new Set([
        "investigator cheap undefined",
        "refuter cheap high",
        ...["interpreter", "critic", "reviser", "reconciler", "editor"].map(
          (role) => `${role} strong undefined`,
        ),
      ]),
    );
  });
});

describe("the critic loop", () => {
  it("fills gaps, checks new findings once, revises, and only then reconciles", async () => {
    const investigator = (job) =>
      investigation(job.label.startsWith("gap") ? { findings: [claim("Never released")] } : {});
    const edits = [{ report: "branches", find: "Revised", replace: "Reconciled" }];

    const run = await swarm({
      investigator,
      critic: oneGap(),
      reviser: report("Revised [F2]."),
      reconciler: reconciliation({ edits }),
    });

    expect(run.jobs.slice(7).map(({ role }) => role)).toEqual([
      ...["critic", "investigator", "refuter", "reviser", "reviser", "reviser", "reviser"],
      ...["reconciler", "critic", "editor"],
    ]);
    expect(run.jobsOf("reconciler")[0].prompt.match(/Revised/g)).toHaveLength(4);
    expect(sectionOf(run.master, "Branches")).toContain("Reconciled (F2 confirmed by one vote).");
    expect(run.result.unreviewed).toEqual([]);
  });

  it("prints what is unresolved when the rounds run out", async () => {
    const critic = critique({ contradictions: ["Two dates."] });
    const reconciler = reconciliation({ unresolved: ["The release date is disputed."] });

    const run = await swarm({ critic, reconciler, reviser: { sections: null } });

    expect(run.jobsOf("critic")).toHaveLength(2);
    expect(sectionOf(run.master, "Open points")).toContain("The release date is disputed.");
    expect(sectionOf(run.master, "Branches")).toContain("Payments never shipped");
  });

  it("names the gaps beyond the tenth", async () => {
    const gaps = Array.from({ length: 11 }, (_, number) => `Gap number ${number + 1}?`);

    const run = await swarm({ critic: fakeSequence(critique({ gaps }), critique()) });

    expect(run.jobsOf("investigator")).toHaveLength(11);
    expect(run.value.stats.caps).toEqual([expect.stringContaining("Gap number 11?")]);
  });

  it("sends back a report that cites a finding that does not exist", async () => {
    const run = await swarm({ interpreter: fakeSequence(report("So [F9]."), report()) });

    expect(run.jobsOf("interpreter").at(-1).prompt).toContain("There is no F9");
    expect(run.master).not.toContain("F9");
  });
});

describe("failures", () => {
  it("tries a lens three times, ever narrower, and then lists it", async () => {
    const investigator = (job) => (job.label === "timeline" ? null : investigation());

    const run = await swarm({ investigator }, { input: { lenses: ["code-build", "timeline"] } });

    const prompts = run.jobs
      .filter(({ label }) => label === "timeline")
      .map(({ prompt }) => prompt);
    expect(prompts.map((prompt) => /at most (\w+) tool/.exec(prompt)?.[1])).toEqual([
      ...[undefined, "eight", "three"],
    ]);
    expect(run.result.unreviewed).toMatchObject([{ role: "investigator", subject: "timeline" }]);
    expect(sectionOf(run.master, "Unreviewed")).toMatch(/timeline.*audit resume/s);
    expect(statusOf(run.value, "lens timeline")).toBe("not produced");
    expect(run.jobsOf("interpreter")[0].context.join()).toContain("timeline: NOT INVESTIGATED");
    expect(run.value.closing.status).toBe("PARTIAL");
  });

  it("keeps and marks reports whose critic failed", async () => {
    const { master, value, result, read } = await swarm({ critic: broken });

    expect(sectionOf(master, "Branches")).toMatch(/PRODUCED BUT UNREVIEWED.*never shipped/s);
    expect(read("reports/next-steps.md")).toContain("PRODUCED BUT UNREVIEWED");
    expect(statusOf(value, "report branches")).toBe("PRODUCED BUT UNREVIEWED");
    expect(result).toMatchObject({ state: "needs-review", unreviewed: [{ role: "critic" }] });
  });

  it("marks revisions whose reconciler failed, and keeps the critic's points open", async () => {
    const run = await swarm(
      { critic: oneGap(), reconciler: broken },
      { input: { criticRounds: 1 } },
    );

    expect(sectionOf(run.master, "Branches")).toMatch(/PRODUCED BUT UNREVIEWED.*Revised/s);
    expect(sectionOf(run.master, "Open points")).toContain("Was it ever released?");
  });

  it("keeps the text of a failed reviser, for the next critic to read in full", async () => {
    const reviser = (job) => (job.label.startsWith("branches") ? broken : report("Revised."));

    const run = await swarm({ critic: oneGap(), reviser });

    expect(run.jobsOf("critic")[1].prompt).toMatch(/branches \(PRODUCED BUT UNREVIEWED\)/);
    expect(sectionOf(run.master, "Branches")).toContain("Payments never shipped");
  });

  it("says that a report is missing rather than leaving it out", async () => {
    const interpreter = (job) => (job.label === "branches" ? broken : report());

    const { master, value } = await swarm({ interpreter });

    expect(sectionOf(master, "Branches")).toContain("This report was not produced.");
    expect(statusOf(value, "report branches")).toBe("not produced");
  });

  it.each([
    [{ maxAgents: 12 }, "--max-agents 24"],
    [{ maxTokens: 400_000 }, "--max-tokens 800000"],
  ])("keeps back enough of %o for the reports and the editor", async (budget, flag) => {
    const findings = Array.from({ length: 15 }, (_, number) => claim(`Problem ${number}`));
    const refuter = fakeAnswer(vote(), { usage: { inputTokens: 15_000 } });

    const run = await swarm(
      { investigator: investigation({ findings }), refuter },
      { request: { budget } },
    );

    expect(new Set(run.result.unreviewed.map(({ role }) => role))).toEqual(new Set(["refuter"]));
    expect(sectionOf(run.master, "Summary")).toContain("Delivery failed at the merge.");
    expect(sectionOf(run.master, "Unreviewed")).toContain(flag);
  });
});

describe("a run that is cut before the editor", () => {
  it("is assembled from its latest checkpoint when cancelled", async () => {
    const stop = new AbortController();
    const onEvent = ({ title }) => title === "assemble" && stop.abort();

    const run = await swarm({ critic: oneGap() }, { options: { signal: stop.signal, onEvent } });

    expect(sectionOf(run.master, "Summary")).toContain("from checkpoint 3-round-1");
    expect(sectionOf(run.master, "Branches")).toContain("Revised");
    expect(run.value.closing.status).toBe("STOPPED");
    expect(run.result.unreviewed).toMatchObject([{ role: "editor" }]);
  });

  /** The folder as a kill would leave it, just after the first critic was sent. */
  async function killedRun(target) {
    const out = join(shop(), "run");
    const copy = join(shop(), "run");
    const critic = () => {
      cpSync(out, copy, { recursive: true, filter: (path) => !/lock|claim/.test(path) });
      return critique();
    };
    const whole = await swarm({ critic }, { target, input: { date: undefined }, options: { out } });
    return { whole, copy };
  }

  it("is rebuilt from the journal when killed", async () => {
    const { copy } = await killedRun(shop());

    const { master, read } = readOutcome(await (await reopenAudit(copy)).replay());

    expect(sectionOf(master, "Summary")).toContain("from checkpoint 2-interpreted");
    expect(read("checkpoints/2-interpreted.md")).toContain("Payments never shipped");
  });

  it("pays only for the rest on resume, though branches have moved", async () => {
    const target = shopWithBranches();
    const { whole, copy } = await killedRun(target);
    git(target, "branch", "-D", "payments");
    const provider = swarmProvider();

    const { master } = readOutcome(await (await reopenAudit(copy)).start({ provider }));

    expect(provider.jobs.map(({ role }) => role)).toEqual(["critic", "editor"]);
    expect(master).toBe(whole.master);
  });
});
