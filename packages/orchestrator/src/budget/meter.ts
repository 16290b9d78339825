import { addUsage, type Charge, NO_USAGE, type Usage } from "@audit/contracts";
import type { PriceList } from "./prices.js";
import { addCost } from "./spend.js";

/** A missing or negative count would switch the caps off, so such usage is taken as unknown. */
export function isCountable(usage: Usage | undefined): usage is Usage {
  if (!usage) return false;
  const { inputTokens, cachedInputTokens, cacheWriteTokens, outputTokens, costUsd = 0 } = usage;
  const counts = [inputTokens, cachedInputTokens, cacheWriteTokens, outputTokens, costUsd];
  return counts.every((count) => Number.isFinite(count) && count >= 0);
}

/** What one attempt has used, and the most that it may yet turn out to have used. */
export class Meter {
  reported: Usage = NO_USAGE;
  /** Requests whose usage has not been reported, at their worst. */
  private readonly open: Charge[] = [];
  private longestRequest = 0;

  constructor(
    private readonly prices: PriceList,
    private readonly model: string | undefined,
    private readonly maxOutputTokens: number,
  ) {}

  /** The ceiling, with one more request where its input is given. */
  ceiling(nextInputTokens?: number): Charge {
    const next = nextInputTokens === undefined ? [] : [this.worstCase(nextInputTokens)];
    return [...this.open, ...next].reduce(
      (sum, { usage, costUsd }) => ({
        usage: addUsage(sum.usage, usage),
        costUsd: addCost(sum.costUsd, costUsd),
      }),
      this.charge(this.reported),
    );
  }

  begin(inputTokens: number): void {
    this.open.push(this.worstCase(inputTokens));
    this.longestRequest = Math.max(this.longestRequest, inputTokens);
  }

  report(usage: Usage): void {
    this.open.shift();
    this.reported = addUsage(this.reported, usage);
    this.longestRequest = Math.max(this.longestRequest, usage.inputTokens);
  }

  /** `answeringModel` sets the price only where the call named no model. */
  charge(usage: Usage, answeringModel?: string): Charge {
    const longestRequest = Math.min(this.longestRequest, usage.inputTokens);
    return this.prices.charge(this.model ?? answeringModel, usage, longestRequest);
  }

  private worstCase(inputTokens: number): Charge {
    return this.prices.worstCase(this.model, Math.ceil(inputTokens), this.maxOutputTokens);
  }
}
