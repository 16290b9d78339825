import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished } from "vitest";

const MAIN = fileURLToPath(new URL("../dist/main.js", import.meta.url));

it("lists the file that it could not review, and pays only for that one on a second run", () => {
  const cwd = mkdtempSync(join(tmpdir(), "custom-harness-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const run = () =>
    spawnSync(process.execPath, [MAIN, "run", "a.js", "b.js"], { cwd, encoding: "utf8" });
  writeFileSync(join(cwd, "a.js"), "const code = input();\neval(code);\n");

  const first = run();
  writeFileSync(join(cwd, "b.js"), "export {};\n");
  const second = run();

  expect(first).toMatchObject({ status: 3, stdout: expect.stringContaining("unreviewed: b.js") });
  expect(second).toMatchObject({
    status: 0,
    stdout: "eval at a.js:2\nverified; agents so far: 3\n",
  });
});
