import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Tool } from "@audit/contracts";
import { onTestFinished } from "vitest";

export type Files = Record<string, string | Buffer>;

/** In a real format, and put together here so that no scanner takes this repository for leaking. */
export const GITHUB_TOKEN = ["ghp", "a1B2".repeat(9)].join("_");

export function write(folder: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

export function folderOf(files: Files): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "audit-target-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  write(folder, files);
  return folder;
}

export function git(folder: string, ...words: string[]): string {
  const settings = [
    "user.name=Test",
    "user.email=test@example.invalid",
    "protocol.file.allow=always",
  ];
  return execFileSync("git", [...settings.flatMap((setting) => ["-c", setting]), ...words], {
    cwd: folder,
    env: { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" },
    encoding: "utf8",
    stdio: "pipe",
  }).trim();
}

export function commit(folder: string, files: Files, message = "Change"): void {
  write(folder, files);
  git(folder, "add", "--all", "--force");
  git(folder, "commit", "--message", message);
}

export function repositoryOf(files: Files): string {
  const folder = folderOf({});
  git(folder, "init", "--initial-branch=main");
  commit(folder, files, "Start");
  return folder;
}

export function numbered(count: number): string {
  return Array.from({ length: count }, (_, index) => `step(${index + 1});\n`).join("");
}

export function call(tools: Tool[], name: string, input: unknown) {
  const tool = tools.find((candidate) => candidate.name === name);
  if (!tool) throw new Error(`There is no tool ${name}.`);
  return tool.run(input);
}
