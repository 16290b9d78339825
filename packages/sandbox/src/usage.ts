import { readdirSync, readFileSync, statfsSync } from "node:fs";
import { SCRATCH } from "./mounts.js";

const TICKS_PER_SECOND = 100;
/** Even an empty file takes about this much of the kernel's memory. */
const BYTES_PER_FILE = 1024;

export interface Usage {
  memoryBytes: number;
  cpuSeconds: number;
}

/** What all of a sandbox's processes use together. Undefined once it has ended. */
export function usageOf(firstProcess: number): Usage | undefined {
  const root = `/proc/${firstProcess}/root`;
  return unlessGone(() => {
    const files = [SCRATCH, "/dev/shm"].map((folder) => statfsSync(root + folder));
    const total = {
      memoryBytes: sum(files.map(({ files, ffree }) => files - ffree)) * BYTES_PER_FILE,
      cpuSeconds: 0,
    };
    for (const name of readdirSync(`${root}/proc`).filter((entry) => /^\d+$/.test(entry))) {
      total.memoryBytes += unlessGone(() => memoryOf(`${root}/proc/${name}`)) ?? 0;
      total.cpuSeconds += unlessGone(() => cpuOf(`${root}/proc/${name}`)) ?? 0;
    }
    return total;
  });
}

/** Asks the newest thread, because a process whose main thread has exited reports nothing. */
function memoryOf(process: string): number {
  const thread = readdirSync(`${process}/task`).at(-1);
  const status = readFileSync(`${process}/task/${thread}/status`, "latin1");
  const sizes = status.matchAll(/^(?:RssAnon|RssShmem|VmSwap|VmPTE):\s+(\d+) kB$/gm);
  return sum([...sizes].map(([, kilobytes]) => Number(kilobytes))) * 1024;
}

/** Its own user and system time, and that of its finished children. */
function cpuOf(process: string): number {
  const stat = readFileSync(`${process}/stat`, "latin1");
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return sum(fields.slice(11, 15).map(Number)) / TICKS_PER_SECOND;
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function unlessGone<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
