import { parseArgs } from "node:util";
import { messageOf, terminalText } from "@audit/contracts";
import { evaluateStatic, prepareCorpus, readTruth, scoreRun } from "./index.js";

const USAGE = `Usage: node tools/eval/dist/main.js COMMAND

  prepare TRUTH.json CORPUS            download the labelled code into a folder
  static  TRUTH.json CORPUS            score static leads on a prepared folder
  score   TRUTH.json RUN [--case ID]   score a run folder's result.json`;

async function main(): Promise<unknown> {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { case: { type: "string" } },
  });
  const [command, truth, folder] = positionals;
  if (truth && folder && positionals.length === 3) {
    if (command === "prepare") return prepareCorpus(readTruth(truth), folder);
    if (command === "static") return evaluateStatic(readTruth(truth), folder);
    if (command === "score") return scoreRun(readTruth(truth), folder, values.case);
  }
  throw new Error(USAGE);
}

try {
  console.log(JSON.stringify(await main(), null, 2));
} catch (error) {
  console.error(messageOf(error).split("\n").map(terminalText).join("\n"));
  process.exitCode = 2;
}
