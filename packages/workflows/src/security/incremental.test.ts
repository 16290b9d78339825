import { cpSync } from "node:fs";
import { fakeAnswer, fakeFailure } from "@audit/providers-fake";
import { expect, it } from "vitest";
import { reopenAudit } from "../index.js";
import {
  audit,
  auditor,
  commitAll,
  folderOf,
  modules,
  RUN_JS,
  rolesOf,
  write,
} from "../testing/security.js";

const FILES = modules(4, (name) => `exec("ls " + ${name});`);
const SLICED = { packTokens: 500 };

async function rerun(target, request = SLICED, provider = auditor()) {
  return {
    ...(await audit(target, provider, request)),
    roles: rolesOf(provider),
    jobs: provider.jobs,
  };
}

it("asks nothing when nothing changed, follow-ups included", async () => {
  const target = folderOf(FILES);
  const proposal = {
    file: "part1/index.js",
    name: "n",
    boundary: "b",
    attackClass: "Wildcard",
    question: "q",
  };
  const first = await audit(
    target,
    auditor({ critic: (answer) => ({ ...answer, proposals: [proposal] }) }),
    SLICED,
  );

  const second = await rerun(target);

  expect(second.roles).toEqual({});
  expect(second.result.findings).toEqual(first.result.findings);
  expect(second.units).toHaveLength(first.units.length);
  expect(second.result.coverage).toEqual(first.result.coverage);
  expect(second.units[0].prior_status).toBe("prior_covered_same_source");
});

it("reviews an edited file again, and shows the critics only that", async () => {
  const target = folderOf(FILES);
  await audit(target, auditor(), SLICED);
  write(target, { "part2/index.js": `${FILES["part2/index.js"]}// edited\n` });

  const { roles, jobs } = await rerun(target);

  expect(roles).toEqual({ hunter: 1, verifier: 1, "record-verifier": 1, critic: 2 });
  expect(jobs.at(-1).prompt.match(/^## .*/gm)).toEqual(["## part2/{index.js}"]);
});

it("repeats a hunter whose search would now show something else", async () => {
  const target = folderOf(FILES);
  const search = (answer, job) =>
    job.label.startsWith("part0")
      ? fakeAnswer(answer, { toolCalls: [{ tool: "search", input: { pattern: "needle" } }] })
      : answer;
  await audit(target, auditor({ hunter: search }), SLICED);
  write(target, { "part3/index.js": `${FILES["part3/index.js"]}// needle\n` });

  const { jobs } = await rerun(target);

  const hunted = jobs.filter(({ role }) => role === "hunter").map(({ label }) => label);
  expect(hunted.sort()).toEqual(["part0/index.js", "part3/index.js"]);
});

it("repeats recon when a manifest changes, but no hunter of unchanged code", async () => {
  const target = folderOf({ ...FILES, "go.mod": "module a\n" });
  await audit(target, auditor(), SLICED);
  write(target, { "go.mod": "module b\n" });

  const { roles } = await rerun(
    target,
    SLICED,
    auditor({ recon: (answer) => ({ ...answer, summary: "New words." }) }),
  );

  expect(roles).toMatchObject({ recon: 4, hunter: 1 });
});

it("verifies again an earlier finding that the new hunter missed", async () => {
  const target = folderOf();
  const first = await audit(target, auditor());
  write(target, { "lib/run.js": `${"\n".repeat(60)}${RUN_JS}` });

  const { result } = await rerun(target, {}, auditor({}, { flaw: undefined }));

  const { fingerprint } = first.result.findings[0];
  expect(result.findings).toMatchObject([{ fingerprint, line: 64, status: "needs_validation" }]);
});

it("lets go of a finding whose sink is gone", async () => {
  const target = folderOf();
  await audit(target, auditor());
  write(target, { "lib/run.js": RUN_JS.replace('exec("ls " + folder)', "readdir(folder)") });

  expect((await rerun(target, {})).result.findings).toEqual([]);
});

it("reuses nothing for --fresh, another model or a copy elsewhere", async () => {
  const target = folderOf();
  const copy = folderOf({});
  cpSync(target, copy, { recursive: true });
  await audit(target, auditor());

  const reruns = [
    await rerun(target, { fresh: true }),
    await rerun(target, { model: "other" }),
    await rerun(copy, {}),
  ];

  expect(reruns.map(({ result }) => result.usage.agents)).toEqual([9, 9, 9]);
});

it("reviews only what a diff touches, and files the rest as out of scope", async () => {
  const target = folderOf(FILES);
  commitAll(target);
  write(target, { "part1/index.js": `${FILES["part1/index.js"]}exec("cat " + name);\n` });

  const { result, units, roles } = await rerun(target, { ...SLICED, diff: "HEAD" });

  expect(roles.hunter).toBe(1);
  expect(result.coverage.files.map(({ path }) => path)).toEqual(["part1/index.js"]);
  expect(result.coverage.excluded).toContainEqual({
    path: "part0/index.js",
    reason: "not affected by the diff",
  });
  expect(units.some(({ status }) => status === "out_of_scope")).toBe(true);
});

it("lists changed code that excludes itself from a diff as unreviewed", async () => {
  const target = folderOf();
  commitAll(target);
  write(target, { "helper.gen.js": "// generated\nexec(request.query.command);\n" });

  const { result } = await rerun(target, { diff: "HEAD" });
  const excused = await rerun(target, { diff: "HEAD", exclude: ["*.gen.js"] });

  expect(result.unreviewed).toMatchObject([{ subject: "helper.gen.js" }]);
  expect([result.state, excused.result.state]).toEqual(["needs-review", "verified"]);
});

it("asks nothing for an empty diff", async () => {
  const target = folderOf();
  commitAll(target);

  const { result, roles } = await rerun(target, { diff: "HEAD" });

  expect([roles, result.state, result.coverage.linesInScope]).toEqual([{}, "verified", 0]);
});

const QUESTION = {
  file: "part1/index.js",
  name: "n",
  boundary: "b",
  attackClass: "Wildcard",
  question: "Look again",
};

/** Only a hunter that is asked to look again finds anything. */
const onSecondLook = (answer, job) =>
  job.prompt.includes("Look again") ? answer : { ...answer, candidates: [] };

it("asks nothing again about what a follow-up found", async () => {
  const target = folderOf(FILES);
  const critic = (answer) => ({ ...answer, proposals: [QUESTION] });
  await audit(target, auditor({ critic, hunter: onSecondLook }), SLICED);

  const { roles, result } = await rerun(target);

  expect([roles, result.findings.length]).toEqual([{}, 1]);
});

it("keeps what a follow-up found when a resumed run's critic no longer asks for it", async () => {
  const critic = (answer) => ({ ...answer, proposals: [QUESTION] });
  const hunter = (answer, job) =>
    job.label.startsWith("part3") ? fakeFailure("refusal") : onSecondLook(answer, job);
  const first = await audit(folderOf(FILES), auditor({ critic, hunter }), SLICED);
  const provider = auditor({ hunter: onSecondLook });

  const { result } = await (await reopenAudit(first.folder)).start({ provider });

  expect(result.findings).toMatchObject([{ file: "part1/index.js", status: "needs_validation" }]);
  expect(rolesOf(provider)).toEqual({ hunter: 1, critic: 2 });
});

it("pays no hunter again when a resumed run's recon names new surfaces", async () => {
  const first = await audit(
    folderOf(FILES),
    auditor({ recon: () => fakeFailure("refusal") }),
    SLICED,
  );
  const provider = auditor({ recon: (answer) => ({ ...answer, surfaces: [QUESTION] }) });

  await (await reopenAudit(first.folder)).start({ provider });

  expect(rolesOf(provider)).toEqual({ recon: 4 });
});

it("keeps a finding's name when a later hunter cites another line of it", async () => {
  const text = 'function run(name) {\n  const line = "ls " + name;\n  exec(line);\n}\n';
  const steps = [
    { file: "a.js", line: 1, quote: "function run(name)", note: "" },
    { file: "a.js", line: 2, quote: '"ls " + name', note: "" },
    { file: "a.js", line: 3, quote: "exec(line)", note: "" },
  ];
  const citing = (trace) =>
    auditor(
      { hunter: (answer) => ({ ...answer, candidates: [{ ...answer.candidates[0], trace }] }) },
      { flaw: /exec/ },
    );
  const target = folderOf({ "a.js": text });
  const first = await audit(target, citing(steps));
  write(target, { "a.js": `${text}// edited\n` });

  const { result } = await audit(target, citing(steps.slice(0, 2)));

  expect(result.findings).toMatchObject([{ fingerprint: first.result.findings[0].fingerprint }]);
});

it("keeps its answers when it is resumed with another model", async () => {
  const first = await audit(folderOf(), auditor({ verifier: () => fakeFailure("quota") }), {
    model: "first",
  });
  const provider = auditor();

  await (await reopenAudit(first.folder, { changes: { model: "second" } })).start({ provider });

  expect(rolesOf(provider)).toEqual({ verifier: 1, "record-verifier": 1, critic: 2 });
  expect(provider.jobs[0].model).toBe("second");
});
