import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, posix } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { readManifest } from "../workspace.js";
import { run, writeFiles } from "./programs.js";

const TSC = createRequire(import.meta.url).resolve("typescript/bin/tsc");

export async function lintTarball(tarball: string): Promise<void> {
  const listing = (await run("tar", ["-tzf", tarball], { cwd: "." })).split("\n");
  for (const name of ["README.md", "LICENSE"]) {
    assert(listing.includes(`package/${name}`), `It has no ${name}.`);
  }
  const strays = listing.filter((path) => /\.test\.|\/testing\/|\.tsbuildinfo$/.test(path));
  assert(strays.length === 0, `It holds ${strays.join(", ")}.`);

  const pack = { tarball: new Uint8Array(readFileSync(tarball)).buffer };
  const { messages, pkg } = await publint({ pack, level: "warning" });
  assert(messages.length === 0, messages.map((message) => formatMessage(message, pkg)).join("\n"));
}

/** Compiles every entry point's declarations and each README's example, as an adopter would. */
export async function compileExamples(project: string, names: string[]): Promise<void> {
  const entryPoints = names.flatMap((name) => {
    const { exports = {} } = readManifest(join(project, "node_modules", name));
    const typed = Object.keys(exports).filter((path) => typeof exports[path] !== "string");
    return typed.map((path) => posix.join(name, path));
  });
  const compilerOptions = {
    module: "nodenext",
    strict: true,
    allowJs: true,
    types: ["node"],
    rootDir: "examples",
    outDir: "built",
  };
  writeFiles(join(project, "examples"), {
    "entry-points.ts": entryPoints.map((path, at) => `export * as _${at} from "${path}";`).join(""),
    ...Object.fromEntries(names.map((name) => exampleOf(project, name))),
  });
  writeFiles(project, { "tsconfig.json": JSON.stringify({ compilerOptions }) });
  await run(process.execPath, [TSC], { cwd: project });
  await run(process.execPath, ["built/entry-points.js"], { cwd: project });
}

function exampleOf(project: string, name: string): [path: string, code: string] {
  const readme = readFileSync(join(project, "node_modules", name, "README.md"), "utf8");
  const [, language, code] = readme.match(/^```(ts|js)\n(.*?)^```$/ms) ?? [];
  assert(code, `The README of ${name} has no ts or js block.`);
  return [`${name}/example.${language}`, code];
}

export async function runExample(project: string, name: string, env: NodeJS.ProcessEnv) {
  const cwd = join(project, "built", name);
  assert(await run(process.execPath, ["example.js"], { cwd, env }), "It printed nothing.");
}

export async function runLedgerCommand(project: string, env: NodeJS.ProcessEnv): Promise<void> {
  const command = join(project, "node_modules/.bin/audit-ledger");
  writeFiles(project, { "valid/findings.json": "[]", "invalid/findings.json": "[{}]" });
  await run(command, ["valid/findings.json"], { cwd: project, env });
  await run(command, ["invalid/findings.json"], { cwd: project, env, exitCode: 1 });
}
