import { readFile } from "node:fs/promises";
import { messageOf, type Tool, terminalText } from "@audit/contracts";
import { runWorkflow, type WorkflowContext } from "@audit/orchestrator";
import { patternProvider } from "./pattern-provider.js";

const [folder, ...paths] = process.argv.slice(2);
if (paths.length === 0) {
  console.error("Usage: node main.js RUN_FOLDER FILE...");
  process.exit(2);
}

const schema = {
  type: "object",
  properties: { lines: { type: "array", items: { type: "integer", minimum: 1 } } },
  required: ["lines"],
};

const read: Tool = {
  name: "read",
  description: "Shows one of the files under review.",
  inputSchema: { type: "object", properties: { path: { type: "string" } }, required: ["path"] },
  async run(input) {
    const path = paths.find((allowed) => allowed === Object(input).path);
    if (!path) return { text: `Name one of: ${paths.join(", ")}.`, isError: true };
    return readFile(path, "utf8").then(
      (text) => ({ text }),
      (error) => ({ text: messageOf(error), isError: true }),
    );
  },
};

async function findEval({ agent, pipeline }: WorkflowContext): Promise<string[]> {
  const places = await pipeline(
    paths,
    (path) =>
      agent<{ lines: number[] }>(`Which lines of ${path} run text as code?`, {
        role: "reviewer",
        label: path,
        schema,
        tools: [read],
        // The host saw every tool call, so an agent cannot claim to have read what it did not.
        check: (answer, { toolCalls }) =>
          toolCalls.some(({ isError }) => !isError)
            ? { value: answer }
            : { problems: ["Read the file first."] },
      }),
    (answer, path) => answer?.lines.map((line) => `${path}:${line}`) ?? [],
  );
  return places.flatMap((found) => found ?? []);
}

const interrupt = new AbortController();
process.once("SIGINT", () => interrupt.abort());

const run = await runWorkflow(findEval, {
  provider: patternProvider,
  folder,
  budget: { maxAgents: 100, maxTokens: 1_000_000 },
  signal: interrupt.signal,
});

const lines = [
  ...(run.value ?? []).map((place) => `eval at ${place}`),
  ...run.unreviewed.map(({ subject, reason }) => `unreviewed: ${subject} (${reason})`),
  `${run.state}; agents so far: ${run.usage.agents}`,
];
console.log(lines.map(terminalText).join("\n"));
process.exitCode = run.state === "verified" ? 0 : 3;
