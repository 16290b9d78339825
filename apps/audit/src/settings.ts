import { readFileSync } from "node:fs";
import { messageOf, type Suppression, UsageError } from "@audit/contracts";
import { type AuditRequestInput, type ResumeChanges, readUserConfig } from "@audit/workflows";
import type { AuditFlags, ModelFlags } from "./flags.js";

type Settings = Omit<AuditRequestInput, "target">;
type ModelSettings = Pick<Settings, keyof ResumeChanges>;

/** Those that a request takes as they are. */
const PLAIN_FLAGS = [
  "workflow",
  "profile",
  "scope",
  "diff",
  "context",
  "packTokens",
  "fresh",
  "trustConfig",
  "sandbox",
  "failOn",
  "baseline",
] as const;

/** The user's own configuration, overridden by the flags. */
export async function settingsOf(
  flags: AuditFlags,
): Promise<{ settings: Settings; suppressions: Suppression[] }> {
  const { suppressions = [], ...config } = await readUserConfig(flags.config);
  const settings: Settings = {
    ...config,
    ...given(flags, PLAIN_FLAGS),
    exclude: [...(config.exclude ?? []), ...(flags.exclude ?? [])],
    playbooks: [...(config.playbooks ?? []), ...(flags.playbook ?? [])],
    leads: [...(config.leads ?? []), ...(flags.leads ?? [])],
    input: {
      ...config.input,
      ...inputOf(flags.inputJson),
      ...given(flags, ["question", "fileTo", "pullRequests"]),
    },
    ...(await modelSettingsOf(flags, config)),
  };
  if (flags.static) settings.provider = undefined;
  if (!settings.provider && !flags.static && settings.failOn) {
    throw usage(
      "--fail-on with no model would gate on static leads alone. Give --model or --provider, or say --static.",
    );
  }
  if (!settings.provider && settings.sandbox)
    throw usage("--sandbox is for verifiers. Give --model or --provider too.");
  return { settings, suppressions };
}

/** The flags that choose and limit models, laid over a configuration or a stored run. */
export async function modelSettingsOf(
  flags: ModelFlags,
  base: ModelSettings,
): Promise<ModelSettings> {
  const roles = { ...base.roles };
  for (const [role, model] of pairs("--role-model", flags.roleModel))
    roles[role] = { ...roles[role], model };
  for (const [role, effort] of pairs("--role-effort", flags.roleEffort)) {
    roles[role] = { ...roles[role], effort: effort as ModelFlags["effort"] };
  }
  const prices = pairs("--price", flags.price).map(([model, price]) => [model, priceOf(price)]);
  // A standing model was chosen for its own provider.
  const named = flags.provider ?? flags.harness;
  const keepsProvider = !named || named === (base.provider?.name ?? "api");
  const model = flags.model ?? (keepsProvider ? base.model : undefined);
  return {
    model,
    effort: flags.effort ?? base.effort,
    roles,
    prices: { ...base.prices, ...Object.fromEntries(prices) },
    budget: {
      ...base.budget,
      ...given({ ...flags, maxCostUsd: flags.maxCost }, ["maxAgents", "maxTokens", "maxCostUsd"]),
    },
    concurrency: flags.concurrency ?? base.concurrency,
    provider: await providerOf(flags, base, model),
  };
}

async function providerOf(flags: ModelFlags, base: ModelSettings, model: string | undefined) {
  const named = flags.provider ?? flags.harness;
  if (flags.queue) {
    if (named || flags.baseUrl)
      throw usage("With --queue, give --provider and --base-url to each audit worker.");
    const { withoutPassword } = await import("@audit/providers-queue");
    return { name: "queue", baseUrl: withoutPassword(flags.queue) };
  }
  const name = named ?? base.provider?.name ?? (model ? "api" : undefined);
  if (!name && (flags.baseUrl || flags.roleModel || flags.effort))
    throw usage("Name the model too: --model VENDOR/NAME.");
  // A standing address was chosen for its own provider and vendor, and gets no other's key.
  const isSame =
    name === base.provider?.name && (!base.model || vendorOf(model) === vendorOf(base.model));
  const baseUrl =
    flags.baseUrl ?? (isSame || name === "queue" ? base.provider?.baseUrl : undefined);
  return name ? { name, baseUrl } : undefined;
}

function vendorOf(model: string | undefined): string | undefined {
  return model?.split("/")[0];
}

function inputOf(text: string | undefined): Record<string, unknown> {
  if (text === undefined) return {};
  let input: unknown;
  try {
    const isFile = text.startsWith("@");
    input = JSON.parse(
      isFile ? new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(text.slice(1))) : text,
    );
  } catch (error) {
    throw usage(`--input-json takes JSON, or @FILE for a UTF-8 file of it: ${messageOf(error)}`);
  }
  if (typeof input === "object" && input !== null && !Array.isArray(input)) return { ...input };
  throw usage(`--input-json takes an object, such as '{"focus":"sessions"}'.`);
}

function pairs(flag: string, values: string[] = []): [string, string][] {
  return values.map((value) => {
    const [, name, setting] = /^([^=]+)=(.+)$/.exec(value) ?? [];
    if (!name || !setting) throw usage(`${flag} takes NAME=VALUE, not "${value}".`);
    return [name, setting];
  });
}

function priceOf(text: string) {
  if (!/^\d*\.?\d+(,\d*\.?\d+){1,2}$/.test(text)) {
    throw usage(
      "--price takes MODEL=INPUT,OUTPUT[,CACHED] in dollars per million tokens, such as openai/NAME=2,10.",
    );
  }
  const [input, output, cachedInput] = text.split(",").map(Number);
  return { input, output, cachedInput };
}

/** An absent flag must not erase what a configuration says. */
function given<Flags, Name extends keyof Flags>(flags: Flags, names: readonly Name[]) {
  const entries = names
    .map((name) => [name, flags[name]])
    .filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Partial<Pick<Flags, Name>>;
}

function usage(message: string): UsageError {
  return new UsageError("USAGE", message);
}
