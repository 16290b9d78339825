export const RUN_STATES = [
  "planned",
  "running",
  "joined",
  "verified",
  "handed-off",
  "failed",
  "needs-review",
] as const;
export type RunState = (typeof RUN_STATES)[number];
