import { type Provider, UsageError } from "@audit/contracts";
import { namedModels, PriceList, unknownPriceMessage } from "./budget/prices.js";
import { assertPositive, hasCap } from "./pool.js";
import type { RunOptions } from "./run-options.js";

type Intent = Omit<RunOptions, "provider"> & { provider: Omit<Provider, "run"> };

/** Refuses the limits that `runWorkflow` would refuse, before a provider or a folder is made. */
export async function assertRunnable(options: Intent): Promise<void> {
  await preflight(options);
}

export async function preflight(options: Intent): Promise<PriceList> {
  const { budget, concurrency, stallMs, provider } = options;
  assertPositive({ ...budget, concurrency, stallMs, "provider.concurrency": provider.concurrency });
  const prices = new PriceList(options.prices);
  for (const model of namedModels(options)) await prices.prepare(model);
  if (!options.replayOnly) assertCapsCanBeHeld(options, prices);

  return prices;
}

function assertCapsCanBeHeld(options: Intent, prices: PriceList): void {
  const capsCost = hasCap(options, "maxCostUsd");
  const providers = [options.provider, ...(options.providers ?? [])];
  const blind = providers.find(({ metersTokens }) => metersTokens === false);
  if (blind && (capsCost || hasCap(options, "maxTokens"))) {
    throw new UsageError(
      "UNMETERED_PROVIDER",
      `The provider ${blind.name} cannot see tokens, so it cannot hold a token or dollar cap. Cap agents instead.`,
    );
  }
  const models = namedModels(options);
  const unpriced = models.find((model) => !prices.knows(model));
  if (capsCost && (unpriced !== undefined || models.length === 0)) {
    throw new UsageError("UNKNOWN_PRICE", unknownPriceMessage(unpriced));
  }
}
