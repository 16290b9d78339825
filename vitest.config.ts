import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const root = fileURLToPath(new URL(".", import.meta.url));

export default defineConfig({
  resolve: {
    // Tests import packages from source. Those of the CLI run the built program.
    alias: [
      { find: "@audit/mock-model", replacement: `${root}tools/mock-model/src/index.ts` },
      { find: /^@audit\/([\w-]+)$/, replacement: `${root}packages/$1/src/index.ts` },
      { find: /^@audit\/([\w-]+)\/([\w-]+)$/, replacement: `${root}packages/$1/src/$2.ts` },
    ],
  },
  test: {
    include: ["{apps,examples,packages,tools}/**/*.test.ts"],
    setupFiles: ["tools/isolate-state.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Tests spend much of their time waiting for processes, so even two cores take two workers.
    maxWorkers: "100%",
  },
});
