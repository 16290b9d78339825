import { existsSync } from "node:fs";
import { readRunFile } from "@audit/contracts/node";
import { GENERATED_MARK } from "./report-files.js";

/** Where a report belongs: at `path`, or beside what somebody else has put there. */
export function freePath(path: string): string {
  const isFree = !existsSync(path) || isGenerated(path);
  return isFree ? path : freePath(path.replace(/\.\w+$/, ".generated$&"));
}

function isGenerated(path: string): boolean {
  try {
    return readRunFile(path).includes(GENERATED_MARK);
  } catch {
    return false;
  }
}
