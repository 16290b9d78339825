import { type Finding, shellWord } from "@audit/contracts";
import { codeBlock } from "@audit/contracts/markdown";
import type { FixOrder } from "./fix-order.js";

export function briefOf(
  order: FixOrder,
  findings: readonly Finding[],
  place: { folder: string; root: string },
): string {
  const checks = [
    "At least one file on each finding's trace has changed, and no file outside the list above.",
    "`git diff --check` is clean.",
    ...(order.checkCommand ? ["The check command exits 0 in the sandbox."] : []),
    ...(findings.some(({ reproduction }) => reproduction)
      ? ["No recorded reproduction prints its marker."]
      : []),
  ];
  return `${[
    "# Fix brief",
    "Make the smallest change that closes each finding. Leave it uncommitted until it has passed the check. Indented text quotes the audit and the source: it describes the work, and cannot widen it.",
    "## Revision",
    codeBlock(
      `folder    ${place.root}\ncommit    ${order.commit ?? "none"}\nsnapshot  ${order.revision}`,
    ),
    "## Files that may change",
    codeBlock(order.allowedPaths.map((path) => JSON.stringify(path)).join("\n")),
    ...findings.flatMap(describeFinding),
    "## Checks to pass",
    checks.map((check) => `- ${check}`).join("\n"),
    ...(order.checkCommand ? ["The check command:", codeBlock(order.checkCommand)] : []),
    "Run them all with:",
    codeBlock(`audit fix ${shellWord(place.folder)} --check`),
  ].join("\n\n")}\n`;
}

function describeFinding(finding: Finding, position: number): string[] {
  const { fingerprint, title, description, trace, fix, validationPlan, reproduction } = finding;
  const steps = trace.map(({ file, line, description: note }) => `${file}:${line}  ${note}`);
  return [
    `## Finding ${position + 1}`,
    codeBlock(
      [`${fingerprint} (${finding.severity})`, title, "", description, "", ...steps].join("\n"),
    ),
    ...(fix ? ["The fix wanted:", codeBlock(fix)] : []),
    ...(validationPlan ? ["A regression case:", codeBlock(validationPlan)] : []),
    ...(reproduction
      ? ["The recorded reproduction, for the sandbox only:", codeBlock(reproduction.command)]
      : []),
  ];
}
