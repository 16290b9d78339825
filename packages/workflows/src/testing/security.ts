import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { validateRun } from "@audit/ledger";
import { scriptedAnswer } from "@audit/mock-model";
import { fakeProvider } from "@audit/providers-fake";
import { expect, onTestFinished } from "vitest";
import { runAudit } from "../index.js";

export const RUN_JS = `const { exec } = require("child_process");

exports.list = (folder) => {
  exec("ls " + folder);
};

exports.date = () => {
  exec("date");
};
`;

export function write(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

export function folderOf(files = { "lib/run.js": RUN_JS }) {
  const folder = mkdtempSync(join(tmpdir(), "audit-workflows-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  write(folder, files);
  return folder;
}

/** One module in each of `count` folders. With `packTokens: 500`, each is a slice of its own. */
export function modules(count, body = (_name) => "") {
  const filler = (name) =>
    Array.from(
      { length: 28 },
      (_, line) => `const ${name}Value${line} = "some padding for line ${line}";`,
    );
  const names = Array.from({ length: count }, (_, number) => `part${number}`);
  return Object.fromEntries(
    names.map((name) => [`${name}/index.js`, `${filler(name).join("\n")}\n${body(name)}\n`]),
  );
}

export function commitAll(folder) {
  const git = (...words) =>
    execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.test", ...words], {
      cwd: folder,
    });
  git("init", "-q");
  git("add", "-A");
  git("commit", "-q", "--allow-empty", "-m", "Commit");
}

/** Answers by rote. A role's override is given the rote answer, the job and the host. */
export function auditor(overrides = {}, script = {}) {
  return fakeProvider((job, host) => {
    const brief = {
      instructions: job.instructions,
      prompt: [...job.context, job.prompt].join("\n\n"),
    };
    const answer = scriptedAnswer(brief, { flaw: /exec\(.*\+/, ...script });
    return overrides[job.role]?.(answer, job, host) ?? answer;
  });
}

/** Every run of every test must also leave a folder that validates against its source. */
export async function audit(target, provider, request = {}, options = {}) {
  const outcome = await runAudit({ target, ...request }, { provider, ...options });
  expect(await validateRun(outcome.folder, { source: target })).toMatchObject({
    errors: [],
    inconsistencies: [],
  });
  const read = (name) => JSON.parse(readFileSync(join(outcome.folder, name), "utf8"));
  return {
    ...outcome,
    units: read("coverage-ledger.json"),
    records: read("findings.json"),
    metadata: read("run-metadata.json"),
  };
}

export function rolesOf(provider) {
  const roles = {};
  for (const { role } of provider.jobs) roles[role] = (roles[role] ?? 0) + 1;
  return roles;
}
