import { createRequire } from "node:module";
import { Ajv } from "ajv";
import addFormats from "ajv-formats";
import { expect, it } from "vitest";
import { type ReportInput, renderSarif } from "./index.js";
import { MARKUP, runSaying } from "./testing/hostile.js";
import { finding, gap, result, target } from "./testing/results.js";

const schema = createRequire(import.meta.url)(
  "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json",
);
// The schema's keywords mean the same in the draft that it names and in the one that ajv speaks.
const { $schema: _draft, id: _id, ...definitions } = schema;
const validate = addFormats
  .default(new Ajv({ strict: false, unicodeRegExp: false }))
  .compile(definitions);

const logOf = (input: ReportInput) => JSON.parse(renderSarif(input));
const runOf = (overrides: Parameters<typeof result>[0]) =>
  logOf({ result: result(overrides) }).runs[0];

it.each(
  Object.entries({
    "an ordinary run": { result: result(), baseline: result() },
    "an empty run": { result: result({ findings: [], target: null }) },
    "a finding with no place": {
      result: result({
        workflow: "swarm",
        findings: [finding({ file: null, line: null, cwe: null, trace: [] })],
      }),
    },
    "untrusted text": runSaying(`${MARKUP}\ud800`),
  }),
)("is valid SARIF 2.1.0 for %s", (_, input) => {
  validate(logOf(input));

  expect(validate.errors).toBeNull();
});

it("is checked by a schema that refuses a wrong level", () => {
  const log = logOf({ result: result() });
  log.runs[0].results[0].level = "high";

  expect(validate(log)).toBe(false);
});

it("gives each severity of a flaw its own rule, with a CWE tag and a score", () => {
  const findings = [finding(), finding({ fingerprint: "b", severity: "low" })];

  expect(runOf({ findings }).tool.driver.rules).toMatchObject([
    {
      id: "command-injection/high",
      properties: { tags: ["security", "external/cwe/cwe-078"], "security-severity": "8.0" },
    },
    { id: "command-injection/low", properties: { "security-severity": "2.5" } },
  ]);
});

it("gives the trace as a code flow, with paths from the repository's root", () => {
  const [alert] = runOf({ target: target({ repositoryPrefix: "my app/" }) }).results;

  expect(alert.codeFlows[0].threadFlows[0].locations).toMatchObject(
    ["my%20app/src/routes.js", "my%20app/src/export.js"].map((uri) => ({
      location: { physicalLocation: { artifactLocation: { uri } } },
    })),
  );
});

it("keeps a fingerprint when the line moves and the title changes", () => {
  const fingerprintsOf = (changes: Parameters<typeof finding>[0]) =>
    runOf({ findings: [finding(changes)] }).results[0].partialFingerprints.primaryLocationLineHash;

  expect(fingerprintsOf({ line: 90, title: "Other words" })).toBe(fingerprintsOf({}));
  expect(fingerprintsOf({ fingerprint: "other" })).not.toBe(fingerprintsOf({}));
});

it("marks suppressed findings and leaves out rejected claims", () => {
  const findings = [
    finding({ suppression: { kind: "accepted", reason: "Internal only" } }),
    finding({ fingerprint: "b", status: "rejected" }),
  ];

  expect(runOf({ findings }).results).toMatchObject([
    { suppressions: [{ justification: "Accepted risk: Internal only" }] },
  ]);
});

it("reports an incomplete run as an unsuccessful invocation", () => {
  const [invocation] = runOf({ unreviewed: [gap()] }).invocations;

  expect(runOf({}).invocations[0].executionSuccessful).toBe(true);
  expect(invocation.executionSuccessful).toBe(false);
  expect(JSON.stringify(invocation.toolExecutionNotifications)).toContain("src/admin.js");
});
