import type { Checked } from "@audit/orchestrator";
import type { Subject } from "./subject.js";
import type { Focus } from "./unit.js";

const MAX_FOCUSES = 20;

/** Questions must start from a real file, or no slice could take them. */
export function checkFocuses({ snapshot }: Subject, focuses: Focus[]): Checked<Focus[]> {
  if (focuses.length > MAX_FOCUSES) return { problems: ["Keep the eight most valuable entries."] };
  const value = focuses.map((focus) => ({
    ...focus,
    file: snapshot.files.has(focus.file)
      ? focus.file
      : focus.file.replaceAll("\\", "/").replace(/^\.?\/|:\d+(-\d+)?$/g, ""),
  }));
  const problems = value
    .filter(({ file }) => !snapshot.files.has(file))
    .map(({ file }) => `${JSON.stringify(file)} is not a file here. Name one file, from the root.`);
  return problems.length > 0 ? { problems } : { value };
}

export function classList({ playbook }: Subject): string {
  return `Attack classes: ${playbook.map(({ name }) => name).join("; ")}.`;
}
