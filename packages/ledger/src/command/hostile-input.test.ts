import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readRunFolder } from "../index.js";
import { command, fileWith, needsValidation, planned, runFolder } from "../testing/fixtures.js";

const WIDE = Array(1001).fill(0);
const nested = (depth: number) => `${'{"a":'.repeat(depth)}0${"}".repeat(depth)}`;

function runLinking(name: string, target: string): string {
  const folder = runFolder({ [name]: undefined });
  symlinkSync(target, join(folder, name));
  return folder;
}

it.each(["findings.json", "coverage-ledger.json", "run-metadata.json"])(
  "reads nothing through a run's %s that is a link",
  async (name) => {
    const folder = runLinking(name, fileWith("[privateword]"));

    const { code, stderr } = await command([folder]);

    expect(code).toBe(1);
    expect(stderr + JSON.stringify(await readRunFolder(folder))).not.toContain("privateword");
    expect(stderr).toContain("is a link");
  },
);

it("fixes nothing through a link in a run", async () => {
  const text = JSON.stringify([{ ...planned(), coverage_id: "x" }]);
  const outside = fileWith(text);

  await command(["--fix", runLinking("coverage-ledger.json", outside)]);

  expect(readFileSync(outside, "utf8")).toBe(text);
});

it("quotes nothing from a file that is not JSON at all", async () => {
  const { stderr } = await command([fileWith("privateword\n")]);

  expect(stderr).toContain("[syntax]");
  expect(stderr).not.toContain("privateword");
});

it.runIf(existsSync("/proc/self/stat"))("reads no more than a file's stated size", async () => {
  const file = join(runLinking("linked.json", "/proc/self/stat"), "linked.json");

  expect((await command([file])).stderr).toContain("[empty-file]");
});

it("prints no CI command from a key with --json", async () => {
  const { stdout } = await command(["--json", fileWith([{ "##vso[task.complete]": WIDE }])]);

  expect(stdout).not.toContain("##vso[");
  expect(JSON.parse(stdout).results[0].errors[0].pointer).toBe("/0/##vso[task.complete]");
});

it("places a problem below a very long key", async () => {
  const text = `[{"${"~".repeat(100_000)}":{${'"a":0,'.repeat(3000)}\n"z":[${WIDE}]}}]`;

  expect((await command(["-"], text)).stderr).toContain("(<stdin>:2:5)");
});

it("survives nesting that a repeated key hides, and does not rewrite it", async () => {
  const text = `[{"a":${nested(50_000)},"a":1,"fingerprint":"b"},{"fingerprint":"a"}]`;
  const file = fileWith(text, "findings.json");

  expect((await command(["--fix", file])).stderr).toContain("NOT FIXED");
  expect(readFileSync(file, "utf8")).toBe(text);
});

it.each([
  ["deep", nested(50_000)],
  ["wide", `{${Array.from({ length: 20_000 }, (_, index) => `"k${index}":{}`)}}`],
])("refuses a run with a very %s item of evidence", async (_, item) => {
  const evidence = ["ITEM", ...Array(8).keys()];
  const findings = JSON.stringify([{ ...needsValidation(), evidence }]).replace('"ITEM"', item);

  expect((await command([runFolder({ "findings.json": findings })])).code).toBe(1);
});
