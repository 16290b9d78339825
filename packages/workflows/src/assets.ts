import { readFileSync } from "node:fs";

export const ASSETS = new URL("../assets/workflows/", import.meta.url);

const texts = new Map<string, string>();

/** A prompt, by its path below the assets folder. */
export function readAsset(path: string): string {
  const text = texts.get(path) ?? readFileSync(new URL(path, ASSETS), "utf8").trim();
  texts.set(path, text);
  return text;
}
