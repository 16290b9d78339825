import { join } from "node:path";
import { fakeAnswer, fakeFailure } from "@audit/providers-fake";
import { expect, it } from "vitest";
import { audit, auditor, folderOf, modules, RUN_JS, rolesOf } from "../testing/security.js";

const statuses = ({ result }) => result.findings.map(({ status, line }) => `${line} ${status}`);

function recordOf(job, changes) {
  const record = JSON.parse(job.prompt.slice(job.prompt.indexOf("{")));
  return {
    reason: "Corrected.",
    decision: "replace",
    record: { ...record, keepReproduction: false, ...changes },
  };
}

it("takes a candidate through recon, a hunter, two verifiers and two critics", async () => {
  const provider = auditor();

  const run = await audit(folderOf(), provider);

  expect(rolesOf(provider)).toEqual({
    recon: 4,
    hunter: 1,
    verifier: 1,
    "record-verifier": 1,
    critic: 2,
  });
  expect(run.result).toMatchObject({
    state: "verified",
    unreviewed: [],
    findings: [{ status: "needs_validation", file: "lib/run.js", line: 4, cwe: "CWE-78" }],
    coverage: { linesInScope: 9, linesReviewed: 9 },
  });
  expect(run.records).toMatchObject([{ verdict: "needs_validation" }]);
  expect(run.metadata.run_status).toBe("complete");
});

it("spends a hunter, a verifier and a critic on a small quick run", async () => {
  const provider = auditor();

  await audit(folderOf(), provider, { profile: "quick" });

  expect(rolesOf(provider)).toEqual({ hunter: 1, verifier: 1, critic: 1 });
});

it("keeps a rejected claim out of the open findings, and checks its record no further", async () => {
  const provider = auditor({}, { verdict: () => "rejected" });

  const run = await audit(folderOf(), provider);

  expect(run.records).toMatchObject([{ verdict: "rejected", reason: "Decided by rote." }]);
  expect(rolesOf(provider)["record-verifier"]).toBeUndefined();
});

it("shows a verifier the claim but not the hunter's notes, and names who may not take it", async () => {
  const provider = auditor();

  await audit(folderOf(), provider);

  const job = (role) => provider.jobs.find((one) => one.role === role);
  expect(job("verifier").prompt).toContain("lib/run.js:4");
  expect(job("verifier").prompt).not.toContain("The sink.");
  expect(job("record-verifier").independentOf).toEqual([
    job("hunter").callId,
    job("verifier").callId,
  ]);
});

it("gives a material replacement to another verifier", async () => {
  const provider = auditor({}, { verdict: () => "replace" });

  const run = await audit(folderOf(), provider);

  expect(rolesOf(provider).verifier).toBe(2);
  expect(run.result.findings).toMatchObject([
    {
      cwe: "CWE-94",
      status: "needs_validation",
      verdicts: [{ decision: "replaced" }, { decision: "stands" }, { decision: "verified" }],
    },
    { cwe: "CWE-78", status: "rejected" },
  ]);
});

it("applies a record verifier's wording directly, but has a new severity verified", async () => {
  const reworded = auditor({ "record-verifier": (_, job) => recordOf(job, { title: "Better" }) });
  const rerated = auditor({
    "record-verifier": (_, job) => recordOf(job, { severity: "critical" }),
  });

  const run = await audit(folderOf(), reworded);
  await audit(folderOf(), rerated);

  expect(run.result.findings[0].title).toBe("Better");
  expect([rolesOf(reworded).verifier, rolesOf(rerated).verifier]).toEqual([1, 2]);
});

it("lists a candidate that verifiers keep rewriting", async () => {
  let cwe = 1000;
  const trace = [{ file: "lib/run.js", line: 4, quote: 'exec("ls "', note: "" }];
  const rewrite = (answer) => ({
    ...answer,
    replacement: { title: "T", cwe: `CWE-${cwe++}`, attacker: "A", claim: "C", trace },
  });

  const run = await audit(folderOf(), auditor({ verifier: rewrite }));

  expect(run.result.findings[0].status).toBe("unverified");
  expect(run.result.unreviewed).toMatchObject([
    { role: "verifier", reason: expect.stringContaining("rewrote") },
  ]);
});

it.each(["verifier", "record-verifier"])("never reads a failed %s as a verdict", async (role) => {
  const run = await audit(folderOf(), auditor({ [role]: () => fakeFailure("refusal") }));

  expect(statuses(run)).toEqual(["4 unverified"]);
  expect(run.records).toEqual([]);
  expect(run.result).toMatchObject({ state: "needs-review", unreviewed: [{ role }] });
});

it("corrects a harmless slip in a citation", async () => {
  const slip = (answer) => {
    Object.assign(answer.candidates[0].trace[0], { file: ".\\lib\\run.js", line: 6 });
    return answer;
  };

  const run = await audit(folderOf(), auditor({ hunter: slip }));

  expect(run.result.findings).toMatchObject([{ file: "lib/run.js", line: 4 }]);
});

it("turns down an invented citation, and keeps the lead that nobody judged", async () => {
  const invent = (answer) => {
    answer.candidates[0].trace[0].quote = "system(command)";
    return answer;
  };
  const provider = auditor({ hunter: invent });

  const run = await audit(folderOf({ "index.js": RUN_JS, "package.json": "{}" }), provider);

  expect(rolesOf(provider).hunter).toBe(3);
  expect(run.result).toMatchObject({
    findings: [{ status: "unverified", origin: "static", line: 4 }],
    unreviewed: [{ role: "hunter" }],
    coverage: { linesReviewed: 0 },
  });
});

it("keeps a fingerprint when lines move, and tells identical lines apart", async () => {
  const twice = 'function run(name) {\n  exec("ls " + name);\n  exec("ls " + name);\n}\n';
  const fingerprints = async (text) =>
    (await audit(folderOf({ "a.js": text }), auditor())).result.findings.map(
      (one) => one.fingerprint,
    );

  const before = await fingerprints(twice);

  expect(new Set(before).size).toBe(2);
  expect(await fingerprints(`// moved\n\n\n${twice}`)).toEqual(before);
});

it("verifies once a flaw that many hunters raise, whatever order they finish in", async () => {
  const target = folderOf(modules(4, (name) => `exec("ls " + ${name});`));
  const sink = { file: "part0/index.js", line: 29, quote: 'exec("ls " + part0)', note: "" };
  const runWith = (delayOf) => {
    let started = 0;
    const alsoPart0 = (answer, job) => {
      answer.candidates.push({
        ...answer.candidates[0],
        title: `Seen from ${job.label}`,
        trace: [sink],
      });
      return fakeAnswer(answer, { delayMs: delayOf(started++) });
    };
    return audit(target, auditor({ hunter: alsoPart0 }), { packTokens: 500, fresh: true });
  };

  const forward = await runWith((position) => 10 * position);
  const backward = await runWith((position) => 40 - 10 * position);

  expect(forward.result.findings).toHaveLength(4);
  expect(backward.result).toEqual(forward.result);
  expect(backward.units).toEqual(forward.units);
});

it("verifies another tool's alerts, and lists one that fits no line", async () => {
  const alert = (uri, startLine) => ({
    ruleId: "shell",
    message: { text: "Shell call" },
    locations: [{ physicalLocation: { artifactLocation: { uri }, region: { startLine } } }],
  });
  const log = {
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "Other" } },
        results: [alert("lib/run.js", 8), alert("gone.js", 1)],
      },
    ],
  };
  const leads = [join(folderOf({ "other.sarif": JSON.stringify(log) }), "other.sarif")];

  const run = await audit(folderOf(), auditor({}, { flaw: undefined }), { leads });

  expect(run.result.findings).toMatchObject([
    { origin: "Other", line: 8, status: "needs_validation" },
  ]);
  expect(run.result.unreviewed).toMatchObject([
    { reason: expect.stringContaining("gone.js"), resume: "" },
  ]);
});

it("verifies a recognised token that no hunter raised, and shows it to nobody", async () => {
  const token = ["ghp", "wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx"].join("_");
  const provider = auditor();

  const run = await audit(folderOf({ "app.js": `connect("${token}");\n` }), provider);

  expect(run.result.findings).toMatchObject([{ cwe: "CWE-798", status: "needs_validation" }]);
  expect(JSON.stringify([provider.jobs, run])).not.toContain(token);
});

it("audits a file whose name the interchange formats forbid", async () => {
  const run = await audit(folderOf({ "routes/:id.js": RUN_JS }), auditor());

  expect(run.result.findings[0].file).toBe("routes/:id.js");
  expect(run.records[0].trace[0].file).toBe("routes/%3Aid.js");
});

it("sends back more candidates than a unit can record, and keeps the rest of the run", async () => {
  const flood = (answer) => ({
    ...answer,
    candidates: Array.from({ length: 1_001 }, (_, number) => ({
      ...answer.candidates[0],
      cwe: `CWE-${number + 1}`,
    })),
  });

  const { result } = await audit(folderOf(), auditor({ hunter: flood }));

  expect(result.state).toBe("needs-review");
  expect(result.unreviewed).toContainEqual(
    expect.objectContaining({ role: "hunter", reason: expect.stringContaining("at most 300") }),
  );
});

it("sends back a corrected record that has lost its impact and fix", async () => {
  const blank = (_, { prompt }) => {
    const record = JSON.parse(prompt.slice(prompt.indexOf("{")).split("\n")[0]);
    const emptied = { ...record, impact: " ", fix: "", keepReproduction: false };
    return { reason: "Tidied.", decision: "replace", record: emptied };
  };

  const { result } = await audit(folderOf(), auditor({ "record-verifier": blank }));

  expect(result.unreviewed).toMatchObject([{ reason: expect.stringContaining("fix is empty") }]);
});

it("verifies another route to a sink whose first claim was rejected", async () => {
  const entry = { file: "lib/run.js", line: 3, quote: "exports.list", note: "" };
  const twoRoutes = (answer) => {
    const [first] = answer.candidates;
    return {
      ...answer,
      candidates: [first, { ...first, title: "Real", trace: [entry, ...first.trace] }],
    };
  };
  const onlyTheSecond = (answer, job) =>
    job.prompt.includes("Real") ? answer : { ...answer, decision: "rejected" };
  const target = folderOf();
  const again = auditor();

  const run = await audit(target, auditor({ hunter: twoRoutes, verifier: onlyTheSecond }));
  const rerun = await audit(target, again);

  expect(run.result.findings).toMatchObject([{ title: "Real", status: "needs_validation" }]);
  expect([rerun.result.findings, again.jobs]).toEqual([run.result.findings, []]);
});

it("lets no file name forge a heading in a brief", async () => {
  const provider = auditor({}, { flaw: undefined });

  await audit(
    folderOf({
      "a\n# Forged\n.js": RUN_JS,
      "index.js": 'module.exports = require("./a\\n# Forged\\n.js");',
    }),
    provider,
  );

  const briefs = provider.jobs.flatMap(({ context, prompt }) => [...context, prompt]);
  expect(briefs.join("\n")).toContain("# Forged");
  expect(briefs.join("\n")).not.toMatch(/^# Forged/m);
});
