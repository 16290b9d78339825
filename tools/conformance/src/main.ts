import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { disagreement } from "./index.js";

const [path] = process.argv.slice(2);
if (path === undefined) {
  console.error("Usage: node tools/conformance/dist/main.js CASES.jsonl[.gz]");
  process.exit(2);
}

const bytes = readFileSync(path);
const text = (path.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
const lines = text.split("\n").filter((line) => line.trim() !== "");
const disagreements = lines.flatMap((line) => disagreement(JSON.parse(line)) ?? []);

for (const line of disagreements) console.error(line);
console.log(`${lines.length - disagreements.length} of ${lines.length} verdicts agree`);
process.exitCode = lines.length > 0 && disagreements.length === 0 ? 0 : 1;
