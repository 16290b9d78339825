import { startMockModel } from "@audit/mock-model";
import { apiProvider } from "@audit/providers-api";
import { providerContract } from "@audit/providers-fake/contract";
import { it } from "vitest";
import { queueProvider, startWorker } from "./index.js";
import { NO_REDIS, startRedis } from "./testing/redis-server.js";

const cases = providerContract({
  async start(respond, tools) {
    const { url } = await startRedis();
    const mock = await startMockModel({ respond });
    const worker = await startWorker({
      url,
      provider: apiProvider({ baseUrl: mock.url, environment: {} }),
      model: "compatible/mock",
      openTools: () => tools,
    });
    const provider = await queueProvider({ url, runId: "run", snapshot: Buffer.from("source") });
    return { provider, stop: () => worker.close().then(mock.close) };
  },
});

for (const { name, run } of cases) it.skipIf(NO_REDIS)(name, run);
