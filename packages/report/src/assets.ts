import { readFileSync } from "node:fs";

const ASSETS = new URL("../assets/report/", import.meta.url);

export function readAsset(name: string): string {
  return readFileSync(new URL(name, ASSETS), "utf8");
}
