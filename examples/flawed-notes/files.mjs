import { execSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";

const SHARED = process.env.SHARED_FOLDER ?? "shared";

export function readAttachment(name) {
  return readFile(join(SHARED, name), "utf8");
}

export function wordCount(name) {
  return execSync(`wc -w ${SHARED}/${name}`, { encoding: "utf8" });
}
