import { type Provider, UsageError } from "@audit/contracts";
import type { AuditRequestInput, ProviderTraits } from "@audit/workflows";

export type ProviderSettings = Pick<
  AuditRequestInput,
  "provider" | "model" | "roles" | "concurrency"
>;

/** What the providers that serve one run need of it. */
export interface RunHandle {
  folder: string;
  id: string;
  snapshotBytes?(): Uint8Array;
}

export interface ProviderChoice extends ProviderTraits {
  /** The caller closes it. */
  connect(run: RunHandle): Promise<Provider>;
}

/** Refuses a missing key or client now, before the target is read or a folder is made. */
export async function chooseProvider(
  settings: ProviderSettings,
  queueUrl?: string,
): Promise<ProviderChoice | undefined> {
  if (!settings.provider) return undefined;
  const { name, baseUrl = "" } = settings.provider;
  if (name === "handoff") {
    const { handoffProvider } = await import("@audit/providers-handoff");
    return {
      name,
      metersTokens: false,
      connect: async ({ folder }) => handoffProvider({ folder }),
    };
  }
  if (name === "queue") {
    const { queueProvider } = await import("@audit/providers-queue");
    const { concurrency } = settings;
    const url = queueUrl ?? baseUrl;
    return {
      name,
      connect: (run) =>
        queueProvider({ url, runId: run.id, snapshot: run.snapshotBytes?.(), concurrency }),
    };
  }
  const trial = await localProvider(settings);
  await trial.close?.();
  return {
    name: trial.name,
    metersTokens: trial.metersTokens,
    connect: () => localProvider(settings),
  };
}

/** A provider that calls its model from this machine. */
export async function localProvider({
  provider,
  model,
  roles = {},
}: ProviderSettings): Promise<Provider> {
  const { name = "api", baseUrl } = provider ?? {};
  if (name === "claude-code")
    return (await import("@audit/providers-claude-code")).claudeCodeProvider({ baseUrl });
  if (name === "codex") return (await import("@audit/providers-codex")).codexProvider({ baseUrl });
  if (name !== "api") {
    throw new UsageError(
      "UNKNOWN_PROVIDER",
      `There is no provider "${name}". Use claude-code, codex or handoff; for a vendor's API, use --model VENDOR/NAME.`,
    );
  }
  if (!model) throw new UsageError("MODEL_NEEDED", "Name the model: --model VENDOR/NAME.");
  const { apiProvider, requireCredentials } = await import("@audit/providers-api");
  const models = [model, ...Object.values(roles).flatMap((role) => role.model ?? [])];
  requireCredentials(models, { baseUrl });
  return apiProvider({ baseUrl, models });
}
