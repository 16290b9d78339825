import type { Readiness } from "@audit/contracts";
import { apiReadiness } from "@audit/providers-api";
import { claudeCodeReadiness } from "@audit/providers-claude-code";
import { codexReadiness } from "@audit/providers-codex";
import { sandboxReadiness } from "@audit/sandbox";
import { inertLines, print, printJson } from "../output.js";

export async function doctor({ json }: { json?: boolean }): Promise<void> {
  const [claudeCode, codex, sandbox] = await Promise.all([
    claudeCodeReadiness(),
    codexReadiness(),
    sandboxReadiness(),
  ]);
  const using = (readiness: Readiness, flags: string) => ({
    ...readiness,
    command: `audit run PATH ${flags}`,
  });
  const rows = [
    using(
      { name: "static", usable: true, detail: "Needs nothing. No model reviews the code." },
      "--static",
    ),
    ...apiReadiness().map((vendor) =>
      using(
        vendor,
        `--model ${vendor.name}/NAME${vendor.name === "compatible" ? " --base-url URL" : ""}`,
      ),
    ),
    using(claudeCode, "--provider claude-code"),
    using(codex, "--provider codex"),
    using(
      { name: "handoff", usable: true, detail: "Any coding agent or harness answers the jobs." },
      "--provider handoff",
    ),
    using(sandbox, "--model VENDOR/NAME --sandbox"),
  ];
  if (json) return printJson(rows);
  const lines = rows.map(
    ({ name, usable, detail, command }) =>
      `${usable ? "yes" : "no "}  ${name.padEnd(13)}${detail}\n${" ".repeat(18)}${command}`,
  );
  print(inertLines(lines.join("\n")));
}
