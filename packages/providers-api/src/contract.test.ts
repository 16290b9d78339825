import { startMockModel } from "@audit/mock-model";
import { providerContract } from "@audit/providers-fake/contract";
import { describe, it } from "vitest";
import { apiProvider } from "./index.js";
import { KEYS, MODELS } from "./testing/run-job.js";

describe.each([...MODELS, "anthropic/claude-sonnet-4-0", "google/gemini-2.5-pro"])(
  "%s",
  (model) => {
    const cases = providerContract({
      async start(respond) {
        const mock = await startMockModel({ respond });
        const provider = apiProvider({ baseUrl: mock.url, environment: KEYS });
        return { provider, model, stop: mock.close };
      },
    });
    for (const { name, run } of cases) it(name, run);
  },
);
