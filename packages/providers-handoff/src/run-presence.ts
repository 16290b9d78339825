import { RUN_FILES, type RunEvent } from "@audit/contracts";
import { parseLine, readEndpoint, readLines } from "./run-folder.js";

export type Presence = "absent" | "starting" | "over" | "stopped";

/** Why nothing answers on a run's channel. */
export function presenceOf(folder: string): Presence {
  const endpoint = readEndpoint(folder);
  const boundary = lastBoundary(folder);
  if (boundary?.type === "run-end") return boundary.stopReason === "cancelled" ? "stopped" : "over";
  if (boundary?.type === "run-start") {
    const hasOpenedChannel = boundary.pid === endpoint?.pid && endpoint.channel !== undefined;
    return !hasOpenedChannel && isAlive(boundary.pid) ? "starting" : "stopped";
  }
  if (!endpoint) return "absent";
  return endpoint.channel ? "stopped" : "over";
}

function lastBoundary(folder: string): RunEvent | undefined {
  return readLines(folder, RUN_FILES.journal)
    .filter((line) => line.includes('"run-'))
    .flatMap(parseLine<RunEvent>)
    .findLast(({ type }) => type === "run-start" || type === "run-end");
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
