// Measures deepsec. `benchPeer` starts this where there is no network but the loopback.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { startMockModel } from "@audit/mock-model";
import { cpuMsPerAgent, type Row, timingOf } from "./figures.js";
import { REFERENCE } from "./inputs.js";
import {
  cleanEnvironment,
  type Environment,
  measure,
  megabytesOf,
  patiently,
  repeat,
} from "./measure.js";

const [peer = "", target = "", scratch = "", runs = ""] = process.argv.slice(2);
const bench = { scratch, runs: Number(runs) };
const DEEPSEC = [join(peer, "bin/node"), join(peer, "node_modules/deepsec/dist/cli.mjs")];
const rows: Row[] = [];

const mock = await startMockModel({
  // Its second request asks whether anything was refused.
  respond: ({ step }) => ({
    type: "prose",
    text: `\`\`\`json\n${step === 1 ? "[]" : '{"refused":false,"skipped":[]}'}\n\`\`\``,
  }),
});

function newWorkspace(): Environment {
  const environment = cleanEnvironment(bench);
  const config = JSON.stringify({ projects: [{ id: "bench", root: target }] });
  writeFileSync(join(environment.HOME ?? "", "deepsec.config.mjs"), `export default ${config};`);
  return { ...environment, MOCK_KEY: "dummy" };
}

async function time(operation: string, input: string, command: string) {
  const samples = await repeat(patiently(bench), async () => {
    const workspace = newWorkspace();
    return { ...(await measure([...DEEPSEC, command], workspace)), workspace };
  });
  rows.push(timingOf({ through: "deepsec", input, operation }, samples));
  return samples[0].workspace;
}

async function investigate(workspace: Environment, ...flags: string[]) {
  const route = `--ai-provider openai --ai-base-url ${mock.url} --ai-api-key-env MOCK_KEY`;
  const words = `process --agent pi --model openai/gpt-5.5 ${route}`.split(" ");
  mock.requests.length = 0;
  const sample = await measure([...DEEPSEC, ...words, ...flags], workspace);
  const agents = mock.requests.filter(({ step }) => step === 1).length;
  const operation = `process with Pi, ${agents} agents`;
  rows.push(timingOf({ through: "deepsec", input: REFERENCE, operation }, [sample]));
  return { ...sample, agents };
}

try {
  await time("start-up", "", "--help");
  const workspace = await time("static run", REFERENCE, "scan");
  const few = await investigate(workspace, "--limit", "5");
  const many = await investigate(workspace);
  const figures = {
    "Host CPU per further agent over HTTP, ms": cpuMsPerAgent(few, many),
    "Requests per agent": mock.requests.length / many.agents,
    "Installed size, MB": megabytesOf(peer, ["node_modules"]),
  };
  for (const [name, value] of Object.entries(figures)) rows.push({ name, input: "deepsec", value });
  console.log(JSON.stringify(rows));
} finally {
  await mock.close();
}
