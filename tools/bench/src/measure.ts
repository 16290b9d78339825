import { execFile, execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { type Sample, sum } from "./figures.js";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const CLI = join(ROOT, "apps/audit/bin/audit.js");

export interface Pace {
  runs: number;
  /** An operation is not repeated once it has taken this long, so that the whole stays short. */
  patienceMs: number;
}

export interface Bench extends Pace {
  /** Where tarballs are kept for the next time. */
  cache: string;
  /** Removed at the end. */
  scratch: string;
}

export type Environment = Record<string, string>;

export function folderIn({ scratch }: Pick<Bench, "scratch">): string {
  return mkdtempSync(join(scratch, "folder-"));
}

/** No key, no settings of the user's and no earlier runs. */
export function cleanEnvironment(bench: Pick<Bench, "scratch">): Environment {
  return { PATH: process.env.PATH ?? "", HOME: folderIn(bench) };
}

/** Puts a command under GNU time. `sample` may be read once the command has ended. */
export function timed(command: readonly string[], { HOME = "" }: Environment) {
  const file = join(mkdtempSync(join(HOME, "time-")), "usage");
  const startedAt = performance.now();
  return {
    command: "/usr/bin/time",
    args: ["--quiet", "--format=%U %S %M", `--output=${file}`, ...command],
    sample(): Sample {
      const wallMs = performance.now() - startedAt;
      const [user = 0, system = 0, peak = 0] = readFileSync(file, "utf8").split(" ").map(Number);
      return { cpuMs: 1_000 * (user + system), wallMs, peakMegabytes: peak / 1_024 };
    },
  };
}

/** Rejects unless the command exits 0: a failure must not pass for a fast run. */
export async function measure(words: readonly string[], env: Environment, cwd = env.HOME) {
  const { command, args, sample } = timed(words, env);
  const { stdout } = await promisify(execFile)(command, args, { env, cwd, maxBuffer: 2 ** 28 });
  return { ...sample(), stdout };
}

export async function measureInProcess(work: () => unknown): Promise<Sample> {
  const [cpuBefore, startedAt] = [process.cpuUsage(), performance.now()];
  await work();
  const { user, system } = process.cpuUsage(cpuBefore);
  return { cpuMs: (user + system) / 1_000, wallMs: performance.now() - startedAt };
}

export async function repeat<Result extends Sample>(
  { runs, patienceMs }: Pace,
  once: () => Promise<Result>,
): Promise<[Result, ...Result[]]> {
  const samples: [Result, ...Result[]] = [await once()];
  const spent = () => sum(samples.map(({ wallMs }) => wallMs));
  while (samples.length < runs && spent() < patienceMs) samples.push(await once());
  return samples;
}

/** For a figure that has a limit: every run is made, however slow. */
export function patiently({ runs }: Pick<Bench, "runs">): Pace {
  return { runs, patienceMs: Infinity };
}

/** The command that runs another module of this package. */
export function sibling(name: string): string[] {
  return [process.execPath, fileURLToPath(new URL(name, import.meta.url))];
}

export function megabytesOf(cwd: string, paths: readonly string[]): number {
  const flags = ["--summarize", "--total", "--bytes"];
  const listing = execFileSync("du", [...flags, ...paths], { cwd, encoding: "utf8" });
  return Number(/(\d+)\ttotal/.exec(listing)?.[1]) / 1e6;
}
