import { addUsage, type Charge, NO_USAGE, type Usage } from "@audit/contracts";
import { densestInput } from "./amount.js";
import type { PriceList } from "./prices.js";
import { addCost } from "./spend.js";

/** A missing or negative count would switch the caps off, so such usage is taken as unknown. */
export function isCountable(usage: Usage | undefined): usage is Usage {
  if (!usage) return false;
  const { inputTokens, cachedInputTokens, cacheWriteTokens, outputTokens, costUsd = 0 } = usage;
  const counts = [inputTokens, cachedInputTokens, cacheWriteTokens, outputTokens, costUsd];
  return counts.every((count) => Number.isFinite(count) && count >= 0);
}

/** A request's input, and how much of that is an estimate from bytes. */
export interface RequestSize {
  inputTokens: number;
  estimated: number;
}

/** What one attempt has used, and the most that it may yet turn out to have used. */
export class Meter {
  reported: Usage = NO_USAGE;
  /** Requests whose usage has not been reported. */
  private readonly open: RequestSize[] = [];
  private longestRequest = 0;

  constructor(
    private readonly prices: PriceList,
    private readonly model: string | undefined,
    private readonly maxOutputTokens: number,
  ) {}

  /** What is charged if no more usage is reported: open requests with answers of full length. */
  ceiling(): Charge {
    return this.withRequests(this.open.map(({ inputTokens }) => inputTokens));
  }

  /** What the budget must have room for, with any `next` request, should the input be dense. */
  bound(...next: RequestSize[]): Charge {
    const requests = [...this.open, ...next];
    return this.withRequests(requests.map((one) => densestInput(one.inputTokens, one.estimated)));
  }

  begin(request: RequestSize): void {
    this.open.push(request);
    this.longestRequest = Math.max(this.longestRequest, request.inputTokens);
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

  private withRequests(inputs: number[]): Charge {
    return inputs
      .map((input) => this.prices.worstCase(this.model, Math.ceil(input), this.maxOutputTokens))
      .reduce(
        (sum, { usage, costUsd }) => ({
          usage: addUsage(sum.usage, usage),
          costUsd: addCost(sum.costUsd, costUsd),
        }),
        this.charge(this.reported),
      );
  }
}
