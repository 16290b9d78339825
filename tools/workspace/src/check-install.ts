// Proves that what is packed works outside the checkout. --git adds an install of HEAD by git URL.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { bareEnvironment } from "./install/bare-environment.js";
import { runInstalledCli } from "./install/cli.js";
import { compileExamples, lintTarball, runExample, runLedgerCommand } from "./install/libraries.js";
import { installedSize, installProject, run } from "./install/programs.js";
import { ROOT, readManifest, readProjects } from "./workspace.js";

const CLI = "@audit/cli";
const LEDGER = "@audit/ledger";
const CLI_MEGABYTES = 100;
const LEDGER_MEGABYTES = 2;

const { values: flags } = parseArgs({ options: { git: { type: "boolean" } } });
const scratch = mkdtempSync(join(tmpdir(), "audit-install-"));
const environment = bareEnvironment(join(scratch, "home"));
const nodeTypes = `@types/node@${readManifest(ROOT).devDependencies?.["@types/node"]}`;
const versions = new Map(
  readProjects(ROOT)
    .filter(({ manifest }) => !manifest.private)
    .map(({ manifest }) => [manifest.name, manifest.version]),
);

function tarballOf(name: string): string {
  return join(scratch, `${name.replace("@audit/", "audit-")}-${versions.get(name)}.tgz`);
}

/** A failure is printed and the checks go on, so that one run shows everything to mend. */
async function check(title: string, action: () => Promise<unknown>): Promise<void> {
  try {
    await action();
    console.log(`ok    ${title}`);
  } catch (error) {
    console.log(`FAIL  ${title}\n${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}

async function installWithin(megabytes: number, project: string, specifier: string) {
  await installProject(project, [specifier]);
  const size = await installedSize(project);
  console.log(`      installed size: ${size.toFixed(1)} MB (limit ${megabytes} MB)`);
  assert(size < megabytes, "It is too large.");
}

async function checkLibraries(): Promise<void> {
  const project = join(scratch, "libraries");
  const names = [...versions.keys()].filter((name) => name !== CLI);
  await check("the libraries install together and compile", async () => {
    await installProject(project, [...names.map(tarballOf), nodeTypes]);
    await compileExamples(project, names);
  });
  for (const name of names) {
    await check(`the example of ${name} runs`, () => runExample(project, name, environment));
  }
}

async function checkLedgerAlone(): Promise<void> {
  const project = join(scratch, "ledger");
  await installWithin(LEDGER_MEGABYTES, project, tarballOf(LEDGER));
  await runLedgerCommand(project, environment);
  await installProject(project, [tarballOf(LEDGER), nodeTypes]);
  await compileExamples(project, [LEDGER]);
  await runExample(project, LEDGER, environment);
}

async function checkCli(folder: string, specifier: string): Promise<void> {
  await installWithin(CLI_MEGABYTES, join(scratch, folder), specifier);
  await runInstalledCli(join(scratch, folder), environment);
}

try {
  await run("npm", ["run", "tarballs", "--", scratch], { cwd: ROOT });
  for (const name of versions.keys()) {
    await check(`${name} is well packed`, () => lintTarball(tarballOf(name)));
  }
  await checkLibraries();
  await check("the ledger works alone", checkLedgerAlone);
  await check("the CLI works from its tarball", () => checkCli("cli", tarballOf(CLI)));
  if (flags.git) {
    await check("the CLI works from a git URL", () =>
      checkCli("git", `git+${pathToFileURL(ROOT).href}`),
    );
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
