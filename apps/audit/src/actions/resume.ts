import {
  isScriptRun,
  readAuditRequest,
  reopenAudit,
  reopenScriptRun,
  trustRun,
} from "@audit/workflows";
import { sandboxFor } from "../conduct.js";
import type { ModelFlags } from "../flags.js";
import { present } from "../present.js";
import { chooseProvider } from "../providers.js";
import { modelSettingsOf } from "../settings.js";

export async function resume(
  folder: string,
  flags: ModelFlags & { trustRun?: boolean },
): Promise<void> {
  if (flags.trustRun) trustRun(folder);
  const { run, provider } = await reopen(folder, flags);
  await present(run, provider, flags);
}

export async function reopen(folder: string, flags: ModelFlags) {
  const isScript = isScriptRun(folder);
  const request = isScript ? reopenScriptRun(folder).request : readAuditRequest(folder);
  const changes = await modelSettingsOf(flags, request);
  const provider = await chooseProvider(changes, flags.queue);
  const run = isScript
    ? reopenScriptRun(folder, changes)
    : await reopenAudit(folder, { changes, sandbox: await sandboxFor(request) });
  return { run, provider };
}
