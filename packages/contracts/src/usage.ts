export interface Usage {
  /** All input, cached and cache-written tokens included. */
  inputTokens: number;
  cachedInputTokens: number;
  cacheWriteTokens: number;
  outputTokens: number;
  /** Set only by a provider that is told the price. */
  costUsd?: number;
}

export const NO_USAGE: Readonly<Usage> = Object.freeze({
  inputTokens: 0,
  cachedInputTokens: 0,
  cacheWriteTokens: 0,
  outputTokens: 0,
});

export function addUsage(first: Usage, second: Usage): Usage {
  const sum: Usage = {
    inputTokens: first.inputTokens + second.inputTokens,
    cachedInputTokens: first.cachedInputTokens + second.cachedInputTokens,
    cacheWriteTokens: first.cacheWriteTokens + second.cacheWriteTokens,
    outputTokens: first.outputTokens + second.outputTokens,
  };
  if (first.costUsd !== undefined || second.costUsd !== undefined) {
    sum.costUsd = (first.costUsd ?? 0) + (second.costUsd ?? 0);
  }
  return sum;
}

/** Numbered source runs at about this many characters a token. */
export const CHARACTERS_PER_TOKEN = 3.3;

export function estimateTokens(text: string): number {
  return Math.ceil(text.length / CHARACTERS_PER_TOKEN);
}
