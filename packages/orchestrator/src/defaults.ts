export const MINUTE_MS = 60_000;

export const DEFAULTS = {
  role: "agent",
  phase: "main",
  attempts: 3,
  concurrency: 100,
  maxSteps: 12,
  maxOutputTokens: 16_000,
  stallMs: 10 * MINUTE_MS,
  timeLimitMs: 60 * MINUTE_MS,
} as const;
