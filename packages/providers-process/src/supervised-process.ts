import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/**
 * Runs "$@" beside a watcher that waits on descriptor 3. Only this process holds its other end,
 * so however this process dies, the watcher wakes, removes the folder and kills the whole group.
 */
const SUPERVISOR = `
folder=$1; shift
(trap '' TERM; read -r _ <&3; kill -TERM 0; /bin/sleep 1; /bin/rm -rf -- "$folder"; kill -KILL 0) \\
  </dev/null >/dev/null 2>&1 &
watcher=$!
trap stopping=1 TERM
"$@" 3<&-
status=$?
[ -z "$stopping" ] && kill -0 "$PPID" && kill -KILL "$watcher" && wait "$watcher" 2>/dev/null
exit "$status"
`;

/** Time to finish writing, say, a renewed login. */
const GRACE_MS = 1000;
const KEPT_ERROR_CHARACTERS = 4000;

export interface Command {
  executable: string;
  args: string[];
  environment: NodeJS.ProcessEnv;
  /** From `withScratchFolder`. The program runs in an empty folder inside it. */
  folder: string;
  input?: string;
  signal: AbortSignal;
  onLine(line: string): void;
}

export interface Exit {
  code: number | null;
  /** The end of its standard error. */
  errors: string;
}

export async function withScratchFolder<Result>(
  use: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "audit-client-"));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Resolves once the program and everything that it started have been stopped. */
export async function runSupervised(command: Command): Promise<Exit> {
  const { executable, args, environment: env, folder, signal } = command;
  if (signal.aborted) return { code: null, errors: "" };
  const cwd = join(folder, "empty");
  mkdirSync(cwd);
  const child = spawn("/bin/sh", ["-c", SUPERVISOR, "sh", folder, executable, ...args], {
    cwd,
    env,
    detached: true,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
  const signalGroup = (name: NodeJS.Signals) => {
    try {
      if (child.pid) process.kill(-child.pid, name);
    } catch {
      // The group has already gone.
    }
  };
  let deadline: NodeJS.Timeout | undefined;
  const stop = () => {
    signalGroup("SIGTERM");
    deadline = setTimeout(signalGroup, GRACE_MS, "SIGKILL");
  };
  let errors = "";
  child.stderr.setEncoding("utf8").on("data", (chunk) => {
    errors = (errors + chunk).slice(-KEPT_ERROR_CHARACTERS);
  });
  createInterface({ input: child.stdout }).on("line", command.onLine);
  // A program that exits without reading its input says why on standard error.
  child.stdin.on("error", () => {}).end(command.input);
  child.once("exit", () => signalGroup("SIGKILL"));
  signal.addEventListener("abort", stop);
  try {
    const [code] = await once(child, "close");
    return { code, errors };
  } finally {
    signal.removeEventListener("abort", stop);
    clearTimeout(deadline);
  }
}
