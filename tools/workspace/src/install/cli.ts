import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { scriptedAuditor, startMockModel } from "@audit/mock-model";
import { run, writeFiles } from "./programs.js";

const FILES = {
  "target/package.json": '{ "name": "target", "main": "index.js" }',
  "target/index.js": `const { exec } = require("child_process");
exports.list = (folder) => exec("ls " + folder);
`,
  "workflow.ts": "export default async (): Promise<number> => 7;",
};

/** Between them these runs load the grammars, ripgrep, sucrase, the prompts and the report page. */
export async function runInstalledCli(project: string, env: NodeJS.ProcessEnv): Promise<void> {
  writeFiles(project, FILES);
  const command = join(project, "node_modules/.bin/audit");
  const audit = async (words: string[], exitCode: number) =>
    JSON.parse(await run(command, [...words, "--json"], { cwd: project, env, exitCode }));
  const expectFlaw = async (out: string, flags: string[], expected: string) => {
    const { findings } = await audit(["run", "target", "--fail-on=low", "--out", out, ...flags], 1);
    const { file, line, status } = findings[0];
    assert.deepEqual({ file, line, status }, { file: "index.js", line: 2, status: expected });
    assert(existsSync(join(project, out, "report.html")), "No report was written.");
  };

  await expectFlaw("static", ["--static"], "unverified");

  const mock = await startMockModel({
    respond: scriptedAuditor({ flaw: /exec\(/, useTools: true }),
  });
  try {
    const model = ["--model=compatible/mock", `--base-url=${mock.url}`];
    await expectFlaw("model", model, "needs_validation");
    const searches = mock.requests.flatMap((request) => request.toolResults);
    assert.match(searches[0]?.text ?? "", /child_process/);
    assert.equal((await audit(["workflow", "workflow.ts", ...model], 0)).value, 7);
  } finally {
    await mock.close();
  }
}
