import { compareText, shellWord, type Unreviewed } from "@audit/contracts";
import { raisingFlag } from "./budget/cap.js";
import type { Run } from "./run.js";

export function unreviewedOf(run: Run): Unreviewed[] {
  const resume = resumeCommandOf(run);
  return run.unreviewed
    .map((work) => ({ ...work, resume: work.resume ?? resume }))
    .sort(compareUnreviewed);
}

/** Empty for a run that kept no journal. */
function resumeCommandOf({ options: { folder, resumeCommand }, capReached }: Run): string {
  const command = resumeCommand ?? (folder && `audit resume ${shellWord(folder)}`) ?? "";
  return command && capReached ? `${command} ${raisingFlag(capReached)}` : command;
}

function compareUnreviewed(first: Unreviewed, second: Unreviewed): number {
  return (
    compareText(first.role, second.role) ||
    compareText(first.subject, second.subject) ||
    compareText(first.reason, second.reason)
  );
}
