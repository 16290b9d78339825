import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

interface RunOptions {
  cwd: string;
  env?: NodeJS.ProcessEnv;
  /** Default 0. */
  exitCode?: number;
}

const TIME_LIMIT_MS = 600_000;

/** Resolves to what the program printed on stdout, and rejects on any other exit code. */
export function run(program: string, words: string[], options: RunOptions): Promise<string> {
  const { exitCode = 0, ...rest } = options;
  const limits = { timeout: TIME_LIMIT_MS, maxBuffer: Number.POSITIVE_INFINITY };
  return new Promise((resolve, reject) => {
    execFile(program, words, { ...rest, ...limits }, (error, stdout, stderr) => {
      const code = error ? error.code : 0;
      if (code === exitCode) resolve(stdout);
      else
        reject(new Error(`${program} ${words.join(" ")} ended with ${code}\n${stdout}${stderr}`));
    });
  });
}

export function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** Makes an empty project, and installs into it as a user would. */
export async function installProject(folder: string, specifiers: string[]): Promise<void> {
  writeFiles(folder, { "package.json": '{ "private": true, "type": "module" }' });
  const flags = ["--no-audit", "--no-fund", "--prefer-offline"];
  await run("npm", ["install", ...flags, ...specifiers], { cwd: folder });
}

/** Megabytes on disk. */
export async function installedSize(project: string): Promise<number> {
  return Number.parseInt(await run("du", ["-sk", "node_modules"], { cwd: project }), 10) / 1024;
}
